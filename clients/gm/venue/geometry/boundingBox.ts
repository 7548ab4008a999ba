/** The box round a shape, and what dragging its handles does to it. */

import { formatDistance } from "../../../common/format";
import type { Offset } from "../../../common/geo";
import type { LatLng, Placement, Shape } from "../../../common/world";
import { moved, offsetBetween } from "./ellipsoid";

/** A box that is turned as its shape is, so that its size does not change with rotation. */
export interface Frame {
  center: LatLng;
  width: number;
  height: number;
  rotationDegrees: number;
}

/** Turn clockwise and grow about `from`, and then carry that to `to`. */
export interface Gesture {
  from: LatLng;
  to: LatLng;
  turn: number;
  grow: number;
}

export function turned({ east, north }: Offset, degrees: number, grow = 1): Offset {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return { east: (east * cos + north * sin) * grow, north: (north * cos - east * sin) * grow };
}

export function frameOf(spots: LatLng[], placement: Placement): Frame {
  const { rotationDegrees } = placement;
  const upright = (spots.length ? spots : [placement]).map((spot) =>
    turned(offsetBetween(placement, spot), -rotationDegrees),
  );
  const span = (axis: keyof Offset) => {
    const values = upright.map((offset) => offset[axis]);
    const [least, most] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
    return { middle: (least + most) / 2, length: most - least };
  };
  const [across, along] = [span("east"), span("north")];
  const center = moved(placement, turned({ east: across.middle, north: along.middle }, rotationDegrees));
  return { center, width: across.length, height: along.length, rotationDegrees };
}

/** With `x` and `y` from -1 to 1, a spot on the frame: (1, 1) is its top right corner. */
export function spotOn({ center, width, height, rotationDegrees }: Frame, x: number, y: number): LatLng {
  return moved(center, turned({ east: (x * width) / 2, north: (y * height) / 2 }, rotationDegrees));
}

export function carried(spot: LatLng, { from, to, turn, grow }: Gesture): LatLng {
  return moved(to, turned(offsetBetween(from, spot), turn, grow));
}

export function carriedShape(shape: Shape, gesture: Gesture): Shape {
  return shape.map((rings) => rings.map((ring) => ring.map((corner) => carried(corner, gesture))));
}

export function placementAfter(placement: Placement, gesture: Gesture): Placement {
  return {
    ...carried(placement, gesture),
    rotationDegrees: (((placement.rotationDegrees + gesture.turn) % 360) + 360) % 360,
    scale: placement.scale * gesture.grow,
  };
}

/** "240 × 140 m" */
export function formatSize({ width, height }: Frame, grow = 1): string {
  const [across, along] = [formatDistance(width * grow), formatDistance(height * grow)];
  const [number, unit] = across.split(" ");
  return `${along.endsWith(` ${unit}`) ? number : across} × ${along}`;
}
