import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

/** Whether the screen is being kept on. An old browser, or a phone that is saving its battery, refuses. */
export const awake = signal(false);

/** Keeps the screen on while `wanted`. The browser drops the lock whenever the page is hidden. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !("wakeLock" in navigator)) return;
    const listening = new AbortController();
    const { signal } = listening;
    let lock: Promise<WakeLockSentinel | null> | null = null;

    const lost = () => {
      lock = null;
      awake.value = false;
      return null;
    };
    const take = () => {
      if (lock || document.hidden) return;
      lock = navigator.wakeLock.request("screen").then((sentinel) => {
        awake.value = true;
        sentinel.onrelease = lost;
        return sentinel;
      }, lost);
    };
    take();
    document.addEventListener("visibilitychange", take, { signal });
    // Safari may grant it only during a tap.
    document.addEventListener("click", take, { signal });
    return () => {
      listening.abort();
      lock?.then((sentinel) => sentinel?.release());
    };
  }, [wanted]);
}
