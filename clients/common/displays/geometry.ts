/** Converts a ruleset's shapes to SVG. The shapes are untrusted: an invalid one is skipped, and the rest are drawn. */

import { moved } from "../geo";
import type { Drawn, LatLng, Layer } from "../wire";

/** Metres east and north. */
export type Point = [number, number];

/** Shapes past this many are not drawn. */
const MAX_SHAPES = 5000;
const MAX_METERS = 100_000;
const COLOR = /^(#[\da-f]{3,8}|[a-z]{3,24}|(rgb|hsl)a?\([\d.,%/ ]+\))$/i;
/** A generous estimate of a letter's width, as a fraction of the font size. */
const LETTER_WIDTH = 0.62;

/** A path or a text in SVG coordinates, where y increases southwards. */
export type SvgShape = { fill: string; stroke: string; width: number } & (
  | { path: string; opacity: number; dashed: boolean }
  | { text: string; x: number; y: number; size: number; bold: boolean }
);

export interface Drawing {
  svgShapes: SvgShape[];
  /** The bounding box of all the shapes. */
  box: { x: number; y: number; width: number; height: number };
}

/** Returns `color` if it is a plain colour. An SVG paint could also be `url(…)`, which the browser would fetch. */
export function colorOr(color: unknown, fallback: string): string {
  return typeof color === "string" && COLOR.test(color) ? color : fallback;
}

const isLength = (value: unknown): value is number => typeof value === "number" && Math.abs(value) <= MAX_METERS;
const isPoint = (point: unknown) => Array.isArray(point) && isLength(point[0]) && isLength(point[1]);
const sizeOr = (value: unknown, fallback: number) => (isLength(value) && value >= 0 ? value : fallback);
const round = (value: number) => Number(value.toPrecision(7));
const halfway = ([x, y]: Point, [toX, toY]: Point): Point => [round((x + toX) / 2), round((y + toY) / 2)];

function curve([first, ...rest]: Point[]): string {
  if (rest.length <= 3) return `M${first}${["", "L", "Q", "C"][rest.length]}${rest.join(" ")}`;
  const bends = rest.slice(0, -1).map((point, index) => {
    const next = rest[index + 1] as Point;
    return `Q${point} ${index === rest.length - 2 ? next : halfway(point, next)}`;
  });
  return `M${first}${bends.join("")}`;
}

/** Converts one shape. `reach` is how far it extends beyond its points, horizontally and vertically. */
function toSvgShape(shape: Drawn, points: Point[], scale: number): { svgShape: SvgShape; reach: Point } | null {
  const [x, y] = points[0] as Point;
  if (shape.kind === "label") {
    const [text, size] = [String(shape.text), sizeOr(shape.size, 0) * scale];
    const paint = { fill: colorOr(shape.fill, "#111111"), stroke: colorOr(shape.halo, "none"), width: size / 4 };
    const svgShape = { ...paint, text, x, y, size, bold: shape.bold === true };
    return size ? { svgShape, reach: [(text.length * size * LETTER_WIDTH) / 2, size * 0.7] } : null;
  }
  const [stroke, width] = [colorOr(shape.stroke, "none"), sizeOr(shape.width, 1) * scale];
  const edge = stroke === "none" ? 0 : width / 2;
  if (shape.kind === "line") {
    const path = shape.curved ? curve(points) : `M${points.join("L")}`;
    return { svgShape: { path, fill: "none", stroke, width, opacity: 1, dashed: !!shape.dashed }, reach: [edge, edge] };
  }
  const paint = { fill: colorOr(shape.fill, "none"), stroke, width, opacity: sizeOr(shape.opacity, 1), dashed: false };
  if (shape.kind === "polygon") return { svgShape: { ...paint, path: `M${points.join("L")}Z` }, reach: [edge, edge] };
  const radius = shape.kind === "circle" && round(sizeOr(shape.radius, 0) * scale);
  if (!radius) return null;
  const half = (across: number) => `a${radius},${radius} 0 1 0 ${across},0`;
  const path = `M${round(x - radius)},${y}${half(2 * radius)}${half(-2 * radius)}Z`;
  return { svgShape: { ...paint, path }, reach: [radius + edge, radius + edge] };
}

/** Rotates and scales each point and not the whole SVG, so that labels stay upright. Null if nothing is drawable. */
export function drawingOf(shapes: Drawn[], rotationDegrees = 0, scale = 1): Drawing | null {
  const angle = (rotationDegrees * Math.PI) / 180;
  const [cos, sin] = [scale * Math.cos(angle), scale * Math.sin(angle)];
  const placed = ([east, north]: Point): Point => [round(east * cos + north * sin), round(east * sin - north * cos)];
  const svgShapes: SvgShape[] = [];
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const shape of shapes.slice(0, MAX_SHAPES)) {
    const given = "at" in shape ? [shape.at] : shape.points;
    if (!Array.isArray(given) || given.length === 0 || !given.every(isPoint)) continue;
    const points = given.map(placed);
    const made = toSvgShape(shape, points, scale);
    if (!made) continue;
    svgShapes.push(made.svgShape);
    const [across, up] = made.reach;
    for (const [x, y] of points) {
      [left, right] = [Math.min(left, x - across), Math.max(right, x + across)];
      [top, bottom] = [Math.min(top, y - up), Math.max(bottom, y + up)];
    }
  }
  const box = { x: left, y: top, width: right - left, height: bottom - top };
  return box.width > 0 && box.height > 0 ? { svgShapes, box } : null;
}

export interface Overlay extends Drawing {
  corners: [northWest: LatLng, southEast: LatLng];
}

const overlays = new WeakMap<Layer, Overlay | null>();

/** A layer's drawing and its corners on the map. Cached by identity, since snapshots share an unchanged layer. */
export function overlayOf(layer: Layer): Overlay | null {
  if (!overlays.has(layer)) {
    const { placement } = layer;
    const drawing = drawingOf(layer.shapes, placement.rotationDegrees, placement.scale);
    const corner = ({ box }: Drawing, far: number) =>
      moved(placement, { east: box.x + far * box.width, north: -box.y - far * box.height });
    overlays.set(layer, drawing && { ...drawing, corners: [corner(drawing, 0), corner(drawing, 1)] });
  }
  return overlays.get(layer) ?? null;
}

/** The corners of all the layers, for a camera to fit into view. */
export function cornersOf(layers: Layer[] = []): LatLng[] {
  return layers.flatMap((layer) => overlayOf(layer)?.corners ?? []);
}
