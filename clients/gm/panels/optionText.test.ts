import { afterEach, expect, test } from "vitest";
import { setCatalog } from "../../common/i18n/translate";
import type { Option } from "../../common/wire";
import { allowedValuesText, unitText } from "./optionText";

const option = (parts: Partial<Option>) => ({ min: null, max: null, unit: null, perUnit: 1, ...parts }) as Option;

afterEach(() => setCatalog(null));

test.each<[Partial<Option>, string]>([
  [{ min: 30_000, max: 600_000, unit: "minutes", perUnit: 60_000 }, "Give at least 0.5 and at most 10 minutes."],
  [{ min: 0, whole: true }, "Give a whole number, at least 0."],
  [{ max: 50, unit: "m" }, "Give at most 50 m."],
  [{ unit: "m" }, "Give a number."],
])("the limits %j are put in words", (parts, text) => {
  expect(allowedValuesText(option(parts))).toBe(text);
});

test("a unit of time is translated, and a game's own unit is not", () => {
  setCatalog({ "": {}, "the unit of an option\u0004minutes": ["Minuten", ""] });
  expect(["minutes", "lives", null].map((unit) => unitText(option({ unit })))).toEqual(["Minuten", "lives", ""]);
});
