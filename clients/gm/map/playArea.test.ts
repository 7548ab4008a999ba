import { expect, test } from "vitest";
import { moved } from "../../common/geo";
import type { Shape } from "../../common/wire";
import { isOutsidePlayArea } from "./playArea";

/** On the antimeridian, where comparing longitudes would fail. */
const at = (east: number, north: number) => moved({ lat: -16.8, lng: 179.9999 }, { east, north });
const parkOf = (shape: Shape) => ({
  map: {
    zones: [{ id: "park", name: "", color: "", playArea: true, blocked: false, shape }],
    points: [],
    annotations: [],
  },
});

const ELL = [at(0, 0), at(100, 0), at(100, 40), at(40, 40), at(40, 100), at(0, 100)];
const POND = [at(10, 10), at(30, 10), at(30, 30), at(10, 30)];
const ISLAND = [at(200, 0), at(240, 0), at(220, 40)];

test.each([
  ["in an arm of the park", 90, 20, false],
  ["level with a corner", 20, 40, false],
  ["in the pond", 20, 20, false],
  ["on its second piece", 220, 10, false],
  ["in the crook of the L", 70, 70, true],
  ["between its pieces", 150, 20, true],
  ["to the west", -5, 50, true],
])("%s", (_, east, north, outside) => {
  expect(isOutsidePlayArea(parkOf([[ELL, POND], [ISLAND]]), at(east, north))).toBe(outside);
});

test("nobody is outside a park that has not been placed", () => {
  expect(isOutsidePlayArea(parkOf([]), at(0, 0))).toBe(false);
});
