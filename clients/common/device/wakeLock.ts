import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

/** Whether a wake lock is held. An old browser, or a phone in battery-saving mode, does not grant one. */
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
    const acquire = () => {
      if (lock || document.hidden) return;
      lock = navigator.wakeLock.request("screen").then((sentinel) => {
        awake.value = true;
        sentinel.onrelease = lost;
        return sentinel;
      }, lost);
    };
    acquire();
    document.addEventListener("visibilitychange", acquire, { signal });
    // Safari may grant it only during a tap.
    document.addEventListener("click", acquire, { signal });
    return () => {
      listening.abort();
      lock?.then((sentinel) => sentinel?.release());
    };
  }, [wanted]);
}
