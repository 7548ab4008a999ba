import { expect, test, vi } from "vitest";
import { clockMs } from "./clock";

const HOUR_MS = 3_600_000;

test("the clock counts time asleep, and ignores a calendar that is set back", () => {
  vi.useFakeTimers();
  const start = clockMs();
  vi.advanceTimersByTime(1000);
  expect(clockMs() - start).toBe(1000);
  // As in sleep, this moves `Date.now()` and not `performance.now()`.
  vi.setSystemTime(Date.now() + HOUR_MS);
  expect(clockMs() - start).toBe(1000 + HOUR_MS);
  vi.setSystemTime(Date.now() - 5 * HOUR_MS);
  expect(clockMs() - start).toBe(1000 + HOUR_MS);
  vi.setSystemTime(Date.now() + HOUR_MS);
  expect(clockMs() - start).toBe(1000 + 2 * HOUR_MS);
});
