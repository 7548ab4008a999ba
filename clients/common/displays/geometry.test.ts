import { expect, test } from "vitest";
import { offsetBetween } from "../geo";
import type { Drawn, Layer } from "../wire";
import { colorOr, cornersOf, drawingOf, overlayOf, type Point } from "./geometry";

const dot: Drawn = { kind: "circle", at: [0, 10], radius: 1, fill: "red" };
const layerOf = (shapes: Drawn[], rotationDegrees = 0, scale = 1): Layer => ({
  id: "board",
  placement: { lat: 47, lng: 8, rotationDegrees, scale },
  shapes,
});

test("a layer is scaled, turned clockwise and put at its placement", () => {
  const layer = layerOf([dot], 90, 2);
  const offsets = cornersOf([layer]).map((corner) => offsetBetween(layer.placement, corner));
  expect(offsets).toEqual([
    { east: expect.closeTo(18), north: expect.closeTo(2) },
    { east: expect.closeTo(22), north: expect.closeTo(-2) },
  ]);
});

test("a label moves and grows with its layer, and keeps its text as it is", () => {
  const drawing = drawingOf([{ kind: "label", at: [10, 0], text: "<b>", size: 3 }], 90, 2);
  expect(drawing?.svgShapes).toMatchObject([{ text: "<b>", x: expect.closeTo(0), y: 20, size: 6, fill: "#111111" }]);
  expect(drawing?.box.width).toBeGreaterThan(drawing?.box.height ?? Infinity);
});

test.each([
  [2, "M0,0L1,-1"],
  [3, "M0,0Q1,-1 2,0"],
  [4, "M0,0C1,-1 2,0 3,-1"],
  [5, "M0,0Q1,-1 1.5,-0.5Q2,0 2.5,-0.5Q3,-1 4,0"],
])("a curve of %i points runs from the first to the last", (count, path) => {
  const points = Array.from({ length: count }, (_, east): Point => [east, east % 2]);
  expect(drawingOf([{ kind: "line", points, stroke: "red", curved: true }])?.svgShapes).toMatchObject([{ path }]);
});

test.each([
  { kind: "circle", at: [Number.NaN, 0], radius: 1 },
  { kind: "circle", at: [null, 0], radius: 1 },
  { kind: "circle", at: [0, 0], radius: -1 },
  { kind: "polygon", points: [] },
  { kind: "polygon" },
  { kind: "line", points: [[1e300, 0]], stroke: "red" },
  { kind: "label", at: [0, 0], text: "x", size: null },
  { kind: "star", at: [0, 0], radius: 1 },
])("%j is left out, and the rest is drawn", (bad) => {
  expect(drawingOf([bad as Drawn, dot])).toEqual(drawingOf([dot]));
  expect(cornersOf([layerOf([bad as Drawn])])).toEqual([]);
});

test("a fill or stroke that is not a plain colour is dropped", () => {
  for (const color of ["#c22", "#cc222280", "teal", "rgb(1, 2, 3)"]) expect(colorOr(color, "none")).toBe(color);
  for (const other of ["url(#a)", "red;x:y", "var(--ink)", "", 7]) expect(colorOr(other, "none")).toBe("none");
  const drawn = drawingOf([{ ...dot, fill: "url(/a.svg#b)", stroke: "url(#c)" }]);
  expect(drawn?.svgShapes).toMatchObject([{ fill: "none", stroke: "none" }]);
});

test("a layer's overlay is cached by object identity", () => {
  const layer = layerOf([dot]);
  expect(overlayOf(layer)).toBe(overlayOf(layer));
  expect(overlayOf({ ...layer })).not.toBe(overlayOf(layer));
});
