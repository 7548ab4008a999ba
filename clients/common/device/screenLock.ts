/** Which devices cannot keep their screen on, and what their owners can do. */

import { tr } from "../i18n/translate";

/** Whether this is an iPhone's or iPad's home-screen app before iOS 18.4, where a wake lock has no effect. */
export function ignoresWakeLock({ userAgent, standalone }: { userAgent: string; standalone?: boolean }): boolean {
  // An iPad calls itself a Mac, and gives only Safari's version.
  const [, major, minor] =
    /OS (\d+)_(\d+)\S* like Mac/.exec(userAgent) ?? /Version\/(\d+)\.(\d+)/.exec(userAgent) ?? [];
  return standalone === true && Number(major) * 100 + Number(minor) < 1804;
}

export function screenLockAdvice(problem: "unsupported" | "refused", userAgent: string): string {
  const isLasting = problem === "unsupported";
  if (/iPhone|iPad/.test(userAgent))
    return isLasting
      ? tr("Until the game is over, set Auto-Lock to Never in Settings, Display & Brightness.")
      : tr(
          "Tap the page. If this stays, turn off Low Power Mode and set Auto-Lock to Never in Settings, Display & Brightness.",
        );
  if (/Android/.test(userAgent))
    return isLasting
      ? tr("Until the game is over, choose the longest Screen timeout in Settings, Display.")
      : tr(
          "Tap the page. If this stays, turn off battery saving and choose the longest Screen timeout in Settings, Display.",
        );
  return isLasting
    ? tr("Until the game is over, set the screen never to turn off in this device's settings.")
    : tr(
        "Tap the page. If this stays, turn off battery saving and set the screen never to turn off in this device's settings.",
      );
}
