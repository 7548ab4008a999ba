import { afterEach, expect, test } from "vitest";
import {
  formatArea,
  formatDistance,
  formatLongTime,
  formatNames,
  formatPlace,
  formatTime,
  formatValue,
} from "./format";
import { units } from "./units";

afterEach(() => {
  units.value = "metric";
});

test("imperial distances are feet, then miles", () => {
  units.value = "imperial";
  expect([10, 304.8, 400, 1609, 20_000].map(formatDistance)).toEqual(["33 ft", "1000 ft", "0.2 mi", "1 mi", "12 mi"]);
});

test("large areas are hectares or acres", () => {
  expect([7854, 25_000].map(formatArea)).toEqual(["7,854 m²", "2.5 ha"]);
  units.value = "imperial";
  expect([100, 25_000].map(formatArea)).toEqual(["1,076 ft²", "6.2 ac"]);
});

test("times show hours only when there are some", () => {
  expect([999, 65_000, 3_599_000, 3_845_000].map(formatTime)).toEqual(["0:00", "1:05", "59:59", "1:04:05"]);
});

test("a negative time has a sign, unless it rounds to zero", () => {
  expect([-5, -65_000, -3_845_000].map(formatTime)).toEqual(["0:00", "−1:05", "−1:04:05"]);
  expect(formatValue(-30_000, "time")).toBe("−0:30");
});

test("distances turn to kilometres where metres would round to a thousand", () => {
  expect([42.6, 999.4, 999.5, 1260, 12_600].map(formatDistance)).toEqual(["43 m", "999 m", "1 km", "1.3 km", "13 km"]);
});

test("values of every type are readable", () => {
  expect([0.1 + 0.2, true, null, "red"].map((value) => formatValue(value))).toEqual(["0.3", "Yes", "–", "red"]);
  expect([61_000, null, "soon"].map((value) => formatValue(value, "time"))).toEqual(["1:01", "0:00", "soon"]);
});

test("a long list of names is cut short", () => {
  const lists = ["", "A", "AB", "ABC", "ABCD"].map((letters) => formatNames([...letters]));
  expect(lists).toEqual(["", "A", "A and B", "A, B and C", "A, B and 2 others"]);
});

test("ranks get English ordinal suffixes, teens included", () => {
  expect([1, 2, 3, 4, 11, 12, 21, 113].map(formatPlace).join(" ")).toBe("1st 2nd 3rd 4th 11th 12th 21st 113th");
});

test("a time of two days or more is in days and hours", () => {
  expect([172_799_000, 172_800_000, 604_799_000].map(formatLongTime)).toEqual(["47:59:59", "2d 0h", "6d 23h"]);
  expect([172_799_000, 176_645_000].map(formatTime)).toEqual(["47:59:59", "2d 1:04:05"]);
});
