import { expect, test } from "vitest";
import { moved } from "../../common/geo";
import { hasArrived } from "./arrivals";

const GATE = { lat: 51.5, lng: -0.16 };
const GPS = { maxAccuracyMeters: 50, staleMs: 30_000 };

test.each([
  ["a fresh fix at the gate arrives", false, 25, 8, 1000, true],
  ["a fix a little beyond the gate has not arrived", false, 35, 8, 1000, false],
  ["a phone that died at the gate has not arrived", false, 0, 8, 600_000, false],
  ["an inaccurate fix at the gate has not arrived", false, 0, 900, 1000, false],
  ["a phone put away after arriving stays", true, 10, 8, 600_000, true],
  ["an arrived phone whose fixes wander stays", true, 50, 8, 1000, true],
  ["an arrived phone with one very inaccurate fix stays", true, 400, 900, 1000, true],
  ["someone who walks off again is out", true, 70, 8, 1000, false],
])("%s", (_, before, east, accuracyMeters, ageMs, after) => {
  const fix = { ...moved(GATE, { east, north: 0 }), accuracyMeters, ageMs };
  expect(hasArrived(before, fix, GATE, GPS)).toBe(after);
});
