import { useEffect, useState } from "preact/hooks";
import { cue } from "../../common/device/cues";
import type { Notifications } from "../session/notifications";

const COUNTDOWN_CUE_SECONDS = 5;

/** The big "3, 2, 1" that a rule asks for. */
export function Countdown({ notifications }: { notifications: Notifications }) {
  const countdown = notifications.countdown.value;
  const [left, setLeft] = useState(0);
  useEffect(() => {
    setLeft(countdown?.from ?? 0);
    if (!countdown) return;
    // Count from the wall clock, since a hidden page's timers are throttled.
    const endsAt = Date.now() + countdown.from * 1000;
    const timer = setInterval(() => {
      const seconds = Math.round((endsAt - Date.now()) / 1000);
      setLeft(seconds);
      if (seconds <= 0) notifications.countdown.value = null;
      if (seconds >= 0 && seconds <= COUNTDOWN_CUE_SECONDS) cue(seconds ? "tick" : "info");
    }, 1000);
    return () => clearInterval(timer);
  }, [countdown, notifications]);
  return left > 0 ? (
    <p key={left} class="countdown" aria-live="assertive">
      {left}
    </p>
  ) : null;
}
