/** Polygon tests and edits, for selecting a zone by tapping it and for reshaping its outline. */

import { distanceMeters, type Offset, offsetBetween } from "../../../common/geo";
import { contains, type Side, sidesOf } from "../../../common/shapes";
import type { LatLng, Shape } from "../../../common/wire";

/** Whether two shapes intersect: their sides cross, or one has a corner inside the other. */
export function overlap(one: Shape, other: Shape): boolean {
  const origin = one.flat(2)[0];
  if (!origin) return false;
  const reachesInto = (from: Shape, into: Shape) => from.flat(2).some((corner) => contains(into, corner));
  if (reachesInto(one, other) || reachesInto(other, one)) return true;
  const flatSidesOf = (shape: Shape) =>
    shape.flat().flatMap((ring) => sidesOf(ring.map((corner) => offsetBetween(origin, corner))));
  const others = flatSidesOf(other);
  return flatSidesOf(one).some((side) => others.some((next) => separates(side, next) && separates(next, side)));
}

/** Whether the line through one side passes between the ends of another. */
function separates([a, b]: Side<Offset>, [from, to]: Side<Offset>): boolean {
  const isLeft = ({ east, north }: Offset) =>
    (b.east - a.east) * (north - a.north) > (b.north - a.north) * (east - a.east);
  return isLeft(from) !== isLeft(to);
}

/** Inserts a corner in the side that it lengthens least. */
export function withCorner(ring: LatLng[], corner: LatLng): LatLng[] {
  const detours = sidesOf(ring).map(
    ([from, to]) => distanceMeters(from, corner) + distanceMeters(corner, to) - distanceMeters(from, to),
  );
  const after = detours.indexOf(Math.min(...detours)) + 1;
  return [...ring.slice(0, after), corner, ...ring.slice(after)];
}

/** The corners to offer as handles. There are none for a shape with several rings, or with more than `maxCorners`. */
export function cornersOf(shape: Shape, maxCorners: number): LatLng[] {
  const [ring = [], ...others] = shape.flat();
  const corners = sidesOf(ring).flatMap(([from, to]) => (distanceMeters(from, to) > 0.005 ? [from] : []));
  return others.length === 0 && corners.length <= maxCorners ? corners : [];
}
