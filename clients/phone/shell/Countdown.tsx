import { useEffect, useState } from "preact/hooks";
import { cue } from "../../common/device/cues";
import type { News } from "../session/notifications";

const TICKING_FROM = 5;

/** The big "3, 2, 1" that a rule asks for. */
export function Countdown({ news }: { news: News }) {
  const countdown = news.countdown.value;
  const [left, setLeft] = useState(0);
  useEffect(() => {
    setLeft(countdown?.from ?? 0);
    if (!countdown) return;
    // By the clock, since a page in a pocket misses its timers.
    const endsAt = Date.now() + countdown.from * 1000;
    const timer = setInterval(() => {
      const seconds = Math.round((endsAt - Date.now()) / 1000);
      setLeft(seconds);
      if (seconds <= 0) news.countdown.value = null;
      if (seconds >= 0 && seconds <= TICKING_FROM) cue(seconds ? "tick" : "news");
    }, 1000);
    return () => clearInterval(timer);
  }, [countdown, news]);
  return left > 0 ? (
    <p key={left} class="countdown" aria-live="assertive">
      {left}
    </p>
  ) : null;
}
