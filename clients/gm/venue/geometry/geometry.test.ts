import { expect, test } from "vitest";
import { distanceMeters } from "../../../common/geo";
import { contains } from "../../../common/shapes";
import { boundingBoxOf, formatSize, placementAfter, transformPoint } from "./boundingBox";
import { moved, offsetBetween } from "./ellipsoid";
import { cornersOf, withCorner } from "./polygons";

const ORIGIN = { lat: 47.3667, lng: 8.55, rotationDegrees: 0, scale: 1 };
const at = (east: number, north: number) => moved(ORIGIN, { east, north });
const FIELD = [at(0, 0), at(120, 0), at(120, 90), at(0, 90)];

test("a map whose origin is a corner turns and grows about its middle, and keeps its size when turned", () => {
  const { center } = boundingBoxOf(FIELD, ORIGIN);
  expect(distanceMeters(center, at(60, 45))).toBeLessThan(0.01);

  const transform = { from: center, to: center, turn: -270, grow: 2 };
  const placement = placementAfter(ORIGIN, transform);
  expect(placement).toMatchObject({ rotationDegrees: 90, scale: 2 });
  expect(distanceMeters(placement, at(-30, 165))).toBeLessThan(0.01);

  const after = FIELD.map((corner) => transformPoint(corner, transform));
  expect(formatSize(boundingBoxOf(after, placement))).toBe("240 × 180 m");
});

test.each([
  [0, 1113.19, 1105.74],
  [60, 558, 1114.12],
])("at latitude %d a hundredth of a degree has its WGS 84 length", (lat, east, north) => {
  const offset = offsetBetween({ lat, lng: 0 }, { lat: lat + 0.01, lng: 0.01 });
  expect(offset).toEqual({ east: expect.closeTo(east, 1), north: expect.closeTo(north, 1) });
});

test("a size names both units when they differ", () => {
  expect(formatSize(boundingBoxOf(FIELD, ORIGIN), 10)).toBe("1.2 km × 900 m");
});

test("a hole is not inside its shape", () => {
  const shape = [[FIELD, [at(10, 10), at(30, 10), at(30, 30), at(10, 30)]]];
  expect([at(60, 45), at(20, 20), at(-5, 45)].map((spot) => contains(shape, spot))).toEqual([true, false, false]);
  expect(cornersOf(shape, 100)).toEqual([]);
});

test("a new corner joins the nearest side", () => {
  expect(withCorner(FIELD, at(130, 40))[2]).toEqual(at(130, 40));
  expect(withCorner(FIELD, at(-10, 40))[4]).toEqual(at(-10, 40));
});

test("a ring's closing corner gets no second handle", () => {
  expect(cornersOf([[[...FIELD, at(0, 0)]]], 4)).toEqual(FIELD);
});
