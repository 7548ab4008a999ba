/** A shape's bounding box, and the transforms that dragging its handles applies. */

import { formatDistance } from "../../../common/format";
import type { Offset } from "../../../common/geo";
import type { LatLng, Placement, Shape } from "../../../common/wire";
import { moved, offsetBetween } from "./ellipsoid";

/** A bounding box that rotates with its shape, so that its size does not change with rotation. */
export interface BoundingBox {
  center: LatLng;
  width: number;
  height: number;
  rotationDegrees: number;
}

/** Rotate clockwise by `turn` degrees and scale by `grow` about `from`, then translate `from` to `to`. */
export interface Transform {
  from: LatLng;
  to: LatLng;
  turn: number;
  grow: number;
}

/** An offset rotated clockwise, and scaled by `grow`. */
export function rotated({ east, north }: Offset, degrees: number, grow = 1): Offset {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return { east: (east * cos + north * sin) * grow, north: (north * cos - east * sin) * grow };
}

export function boundingBoxOf(positions: LatLng[], placement: Placement): BoundingBox {
  const { rotationDegrees } = placement;
  const upright = (positions.length ? positions : [placement]).map((spot) =>
    rotated(offsetBetween(placement, spot), -rotationDegrees),
  );
  const span = (axis: keyof Offset) => {
    const values = upright.map((offset) => offset[axis]);
    const [min, max] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
    return { middle: (min + max) / 2, length: max - min };
  };
  const [across, along] = [span("east"), span("north")];
  const center = moved(placement, rotated({ east: across.middle, north: along.middle }, rotationDegrees));
  return { center, width: across.length, height: along.length, rotationDegrees };
}

/** A point on the box, with `x` and `y` from -1 to 1: (1, 1) is the top right corner. */
export function pointOnBox({ center, width, height, rotationDegrees }: BoundingBox, x: number, y: number): LatLng {
  return moved(center, rotated({ east: (x * width) / 2, north: (y * height) / 2 }, rotationDegrees));
}

export function transformPoint(spot: LatLng, { from, to, turn, grow }: Transform): LatLng {
  return moved(to, rotated(offsetBetween(from, spot), turn, grow));
}

export function transformShape(shape: Shape, transform: Transform): Shape {
  return shape.map((rings) => rings.map((ring) => ring.map((corner) => transformPoint(corner, transform))));
}

export function placementAfter(placement: Placement, transform: Transform): Placement {
  return {
    ...transformPoint(placement, transform),
    rotationDegrees: (((placement.rotationDegrees + transform.turn) % 360) + 360) % 360,
    scale: placement.scale * transform.grow,
  };
}

/** "240 × 140 m" */
export function formatSize({ width, height }: BoundingBox, grow = 1): string {
  const [across, along] = [formatDistance(width * grow), formatDistance(height * grow)];
  const [number, unit] = across.split(/\s/);
  return `${along.split(/\s/)[1] === unit ? number : across} × ${along}`;
}
