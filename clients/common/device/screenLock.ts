/** Which devices cannot keep their screen on, and what their owners can do. */

/** Whether this is an iPhone's or iPad's home-screen app before iOS 18.4, where a wake lock has no effect. */
export function ignoresWakeLock({ userAgent, standalone }: { userAgent: string; standalone?: boolean }): boolean {
  // An iPad calls itself a Mac, and gives only Safari's version.
  const [, major, minor] =
    /OS (\d+)_(\d+)\S* like Mac/.exec(userAgent) ?? /Version\/(\d+)\.(\d+)/.exec(userAgent) ?? [];
  return standalone === true && Number(major) * 100 + Number(minor) < 1804;
}

export function screenLockAdvice(problem: "unsupported" | "refused", userAgent: string): string {
  const iPhone = /iPhone|iPad/.test(userAgent);
  const setting = iPhone
    ? "set Auto-Lock to Never in Settings, Display & Brightness"
    : /Android/.test(userAgent)
      ? "choose the longest Screen timeout in Settings, Display"
      : "set the screen never to turn off in this device's settings";
  return problem === "unsupported"
    ? `Until the game is over, ${setting}.`
    : `Tap the page. If this stays, turn off ${iPhone ? "Low Power Mode" : "battery saving"} and ${setting}.`;
}
