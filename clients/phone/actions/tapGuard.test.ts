import { expect, test } from "vitest";
import { MAX_GUARD_MS, QUIET_MS, TapGuard } from "./tapGuard";

function tapsThatCount(times: number[]): number[] {
  const guard = new TapGuard(0);
  return times.filter((time) => {
    guard.press(time);
    return guard.allowsClick(time + 50, true);
  });
}

test("a tap counts only after a pause", () => {
  expect(tapsThatCount([QUIET_MS])).toEqual([QUIET_MS]);
  expect(tapsThatCount([100, 400, 700, 1000, 1700])).toEqual([1700]);
});

test("someone who keeps tapping is not locked out", () => {
  expect(tapsThatCount([500, 1000, 1500, MAX_GUARD_MS])).toEqual([MAX_GUARD_MS]);
});

test("a finger that went down too soon does not count however late it lifts, and a key does", () => {
  const guard = new TapGuard(0);
  guard.press(100);
  expect([guard.allowsClick(5000, true), guard.allowsClick(100, false), guard.allowsClick(5000, false)]).toEqual([
    false,
    false,
    true,
  ]);
});
