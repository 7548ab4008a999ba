import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Toaster } from "./toaster";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a correction's toast outlasts the toasts that follow it", () => {
  const toaster = new Toaster();
  const shown = () => toaster.shown.value.map(({ text }) => text);
  toaster.show("Counted", "correction");
  for (const text of ["one", "two", "three"]) toaster.show(text);
  expect(shown()).toEqual(["Counted", "two", "three"]);
  vi.advanceTimersByTime(10_000);
  expect(shown()).toEqual(["Counted"]);
  vi.advanceTimersByTime(5000);
  expect(shown()).toEqual([]);
});

test("when only corrections are shown, the oldest is removed first", () => {
  const toaster = new Toaster();
  for (const text of ["one", "two", "three", "four"]) toaster.show(text, "correction");
  expect(toaster.shown.value.map(({ text }) => text)).toEqual(["two", "three", "four"]);
});
