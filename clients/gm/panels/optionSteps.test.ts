import { expect, test } from "vitest";
import type { Option } from "../../common/wire";
import { stepped } from "./optionSteps";

function presses(from: number, direction: 1 | -1, count: number, parts: Partial<Option>): number[] {
  const option = { min: null, max: null, step: null, perUnit: 1, default: from, ...parts } as Option;
  const values = [from];
  while (values.length <= count) values.push(stepped(values.at(-1) as number, direction, option));
  return values.slice(1);
}

test("stepping stops at a default and limits that are not multiples of the step", () => {
  const option = { min: 10, max: 200, step: 60, default: 90 };
  expect(presses(10, 1, 6, option)).toEqual([60, 90, 120, 180, 200, 200]);
  expect(presses(200, -1, 6, option)).toEqual([180, 120, 90, 60, 10, 10]);
});

test("fractional steps have no rounding error, even through zero", () => {
  expect(presses(0.3, -1, 4, { step: 0.1 })).toEqual([0.2, 0.1, 0, -0.1]);
});

test("with no step, a press is one of the unit that is shown", () => {
  expect(presses(120_000, 1, 1, { perUnit: 60_000 })).toEqual([180_000]);
});
