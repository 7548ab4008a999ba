import { expect, test } from "vitest";
import { ignoresWakeLock, screenLockAdvice } from "./screenLock";

const iPhone = (version: string) => `Mozilla/5.0 (iPhone; CPU iPhone OS ${version} like Mac OS X) Mobile/15E148`;
const iPad = (version: string) => `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/${version} Safari/605.1.15`;

test.each([
  [iPhone("16_7_10"), true, true],
  [iPhone("18_3_2"), true, true],
  [iPhone("18_4"), true, false],
  [iPhone("26_0"), true, false],
  [iPhone("17_5"), false, false],
  [iPad("17.6"), true, true],
  [iPad("26.0"), true, false],
])("%s, on the home screen: %s, ignores a wake lock: %s", (userAgent, standalone, ignores) => {
  expect(ignoresWakeLock({ userAgent, standalone })).toBe(ignores);
});

test("the advice names the device's own setting", () => {
  expect(screenLockAdvice("refused", iPhone("17_5"))).toMatch(/Low Power Mode.*Auto-Lock/);
  expect(screenLockAdvice("unsupported", "Mozilla/5.0 (Linux; Android 10; K)")).toContain("Screen timeout");
});
