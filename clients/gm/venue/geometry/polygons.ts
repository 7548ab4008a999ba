/** Questions about outlines, for choosing one by a tap and for reshaping it. */

import { distanceMeters, type Offset, offsetBetween } from "../../../common/geo";
import type { LatLng, Shape } from "../../../common/world";

type Side<T> = [from: T, to: T];

const sidesOf = <T>(ring: T[]) => ring.map((from, index): Side<T> => [from, ring[(index + 1) % ring.length] ?? from]);

export function contains(shape: Shape, spot: LatLng): boolean {
  const crossed = shape
    .flat()
    .flatMap(sidesOf)
    .filter(([from, to]) => {
      const [a, b] = [offsetBetween(spot, from), offsetBetween(spot, to)];
      return a.north > 0 !== b.north > 0 && a.east - (a.north * (b.east - a.east)) / (b.north - a.north) > 0;
    });
  return crossed.length % 2 === 1;
}

/** Whether they share any ground: their sides cross, or else one has a corner in the other. */
export function overlap(one: Shape, other: Shape): boolean {
  const origin = one.flat(2)[0];
  if (!origin) return false;
  const reachesInto = (from: Shape, into: Shape) => from.flat(2).some((corner) => contains(into, corner));
  if (reachesInto(one, other) || reachesInto(other, one)) return true;
  const flatSidesOf = (shape: Shape) =>
    shape.flat().flatMap((ring) => sidesOf(ring.map((corner) => offsetBetween(origin, corner))));
  const others = flatSidesOf(other);
  return flatSidesOf(one).some((side) => others.some((next) => parts(side, next) && parts(next, side)));
}

/** Whether the line through one side passes between the ends of another. */
function parts([a, b]: Side<Offset>, [from, to]: Side<Offset>): boolean {
  const isLeft = ({ east, north }: Offset) =>
    (b.east - a.east) * (north - a.north) > (b.north - a.north) * (east - a.east);
  return isLeft(from) !== isLeft(to);
}

/** The new corner goes into the side that it lengthens least. */
export function withCorner(ring: LatLng[], corner: LatLng): LatLng[] {
  const detours = sidesOf(ring).map(
    ([from, to]) => distanceMeters(from, corner) + distanceMeters(corner, to) - distanceMeters(from, to),
  );
  const after = detours.indexOf(Math.min(...detours)) + 1;
  return [...ring.slice(0, after), corner, ...ring.slice(after)];
}

/** The corners to offer as handles. There are none for a shape in several parts, or with more than `most`. */
export function cornersOf(shape: Shape, most: number): LatLng[] {
  const [ring = [], ...others] = shape.flat();
  const corners = sidesOf(ring).flatMap(([from, to]) => (distanceMeters(from, to) > 0.005 ? [from] : []));
  return others.length === 0 && corners.length <= most ? corners : [];
}
