import { expect, test } from "vitest";
import { bearingDegrees, distanceMeters, moved } from "../../common/geo";
import { RUNNING_MPS, stride } from "./movement";

const HERE = { lat: 51.5, lng: -0.16 };

test("a diagonal is no faster than a straight run", () => {
  const there = stride(HERE, ["up", "right"], null, 2);
  expect(distanceMeters(HERE, there)).toBeCloseTo(2 * RUNNING_MPS);
  expect(bearingDegrees(HERE, there)).toBeCloseTo(45);
});

test("opposite keys stand still", () => {
  expect(stride(HERE, ["left", "right", "act"], null, 1)).toBe(HERE);
});

test("a destination is run towards, and stopped at", () => {
  const destination = moved(HERE, { east: -8, north: 0 });
  const halfway = stride(HERE, [], destination, 1);
  expect(distanceMeters(halfway, destination)).toBeCloseTo(8 - RUNNING_MPS);
  expect(stride(halfway, [], destination, 1)).toBe(destination);
});
