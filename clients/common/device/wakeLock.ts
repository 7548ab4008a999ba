// compat-ignore api.Navigator.wakeLock api.WakeLock api.WakeLockSentinel: the apps warn where it is missing

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { ignoresWakeLock, screenLockAdvice } from "./screenLock";

/** While the screen should stay on but may lock, what to do about it. Otherwise null. */
export const wakeLockAdvice = signal<string | null>(null);

/** Keeps the screen on while `wanted`. The browser drops the lock whenever the page is hidden. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => (wanted ? holdWakeLock() : undefined), [wanted]);
}

/** Returns the function that lets go. */
function holdWakeLock(): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let lock: Promise<WakeLockSentinel | null> | null = null;

  const report = (problem: "unsupported" | "refused" | null) => {
    if (!signal.aborted) wakeLockAdvice.value = problem && screenLockAdvice(problem, navigator.userAgent);
  };
  const lost = () => {
    lock = null;
    if (!document.hidden) report("refused");
    return null;
  };
  const acquire = () => {
    if (lock || document.hidden) return;
    lock = navigator.wakeLock.request("screen").then((sentinel) => {
      report(null);
      sentinel.onrelease = lost;
      return sentinel;
    }, lost);
  };

  if ("wakeLock" in navigator && !ignoresWakeLock(navigator)) {
    acquire();
    // Safari may grant it only during a tap.
    for (const event of ["visibilitychange", "click", "touchend"])
      document.addEventListener(event, acquire, { signal });
  } else report("unsupported");

  return () => {
    report(null);
    listening.abort();
    lock?.then((sentinel) => sentinel?.release());
  };
}
