import { expect, test } from "vitest";
import { bearingDegrees, distanceMeters, moved } from "../../common/geo";
import { nextPosition, RUNNING_MPS } from "./movement";

const HERE = { lat: 51.5, lng: -0.16 };

test("a diagonal is no faster than a straight run", () => {
  const there = nextPosition(HERE, ["up", "right"], null, 2);
  expect(distanceMeters(HERE, there)).toBeCloseTo(2 * RUNNING_MPS);
  expect(bearingDegrees(HERE, there)).toBeCloseTo(45);
});

test("opposite keys stand still", () => {
  expect(nextPosition(HERE, ["left", "right", "act"], null, 1)).toBe(HERE);
});

test("a destination is run towards, and stopped at", () => {
  const destination = moved(HERE, { east: -8, north: 0 });
  const halfway = nextPosition(HERE, [], destination, 1);
  expect(distanceMeters(halfway, destination)).toBeCloseTo(8 - RUNNING_MPS);
  expect(nextPosition(halfway, [], destination, 1)).toBe(destination);
});
