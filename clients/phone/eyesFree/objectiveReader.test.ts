import { expect, test } from "vitest";
import { ObjectiveReader } from "./objectiveReader";

function heard(seconds: number, textAt: (second: number) => string): string[] {
  const reader = new ObjectiveReader();
  return Array.from({ length: seconds }, (_, second) => {
    reader.follow(second * 1000, textAt(second));
    return reader.next(second * 1000);
  }).filter((line) => line !== null);
}

test("each objective is said once, also when only its number is new", () => {
  expect(heard(180, (second) => `Go to control ${Math.floor(second / 60) + 1}`)).toEqual([
    "Go to control 1",
    "Go to control 2",
    "Go to control 3",
  ]);
});

test("an objective that counts seconds is said once", () => {
  expect(heard(120, (second) => `Hold the hill for ${120 - second} s`)).toEqual(["Hold the hill for 118 s"]);
});

test("an objective that flickers is not said, and one that flips is said at most every 20 seconds", () => {
  expect(heard(60, (second) => (second === 30 ? "Chase Bob" : "Chase Ann"))).toEqual(["Chase Ann"]);
  const flips = heard(60, (second) => (second % 8 < 4 ? "Chase Ann" : "Chase Bob"));
  expect(flips.filter((line) => line === "Chase Ann")).toHaveLength(3);
});
