import { expect, test } from "vitest";
import { type Label, overlap, placeLabels } from "./labelPlacement";

const FRAME = { x: 0, y: 0, width: 400, height: 400 };
const name = (x: number, y: number): Label => ({ x, y, width: 50, height: 18, centred: false });

test("a lone name sits under its marker, and moves above it at the foot of the map", () => {
  const labels = [name(0, 0), name(0, 190)];
  expect(placeLabels(labels, labels, FRAME).map((place) => place?.shift.y)).toEqual([25, -25]);
});

test("a name at the map's edge slides in until all of it shows", () => {
  expect(placeLabels([name(-195, 0)], [name(-195, 0)], FRAME)[0]?.shift).toEqual({ x: 20, y: 25 });
});

test("an essential name is shown even when markers hem it in", () => {
  const markers = [name(0, 25), name(0, -25), name(40, 0), name(-40, 0)];
  expect(placeLabels([name(0, 0)], markers, FRAME)).toEqual([null]);
  expect(placeLabels([{ ...name(0, 0), essential: true }], markers, FRAME)[0]?.shift.y).toBe(25);
});

test("in a crowd no two names overlap, and the first are the ones shown", () => {
  const labels = Array.from({ length: 30 }, (_, index) => name(index % 3, index % 2));
  const places = placeLabels(labels, labels, FRAME);
  const boxes = labels.flatMap((label, index) => {
    const shift = places[index]?.shift;
    return shift ? [{ ...label, x: label.x + shift.x, y: label.y + shift.y }] : [];
  });
  expect(places[0]).not.toBeNull();
  expect(boxes).toHaveLength(4);
  expect(boxes.filter((box) => boxes.some((other) => other !== box && overlap(box, other)))).toEqual([]);
});
