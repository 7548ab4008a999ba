import { distanceMeters, moved, offsetBetween } from "../../common/geo";
import type { Control } from "../../common/practice";
import type { LatLng } from "../../common/world";

/** A good run, and well under the speed at which the server holds a fix back as a jump. */
export const RUNNING_MPS = 5.5;

/** Where a runner is after `seconds`. Held keys win over a destination, which is reached and not overshot. */
export function stride(from: LatLng, held: Control[], destination: LatLng | null, seconds: number): LatLng {
  const meters = RUNNING_MPS * seconds;
  const axis = (plus: Control, minus: Control) => Number(held.includes(plus)) - Number(held.includes(minus));
  let way = { east: axis("right", "left"), north: axis("up", "down") };
  if (!way.east && !way.north) {
    if (!destination) return from;
    if (distanceMeters(from, destination) <= meters) return destination;
    way = offsetBetween(from, destination);
  }
  const share = meters / Math.hypot(way.east, way.north);
  return moved(from, { east: way.east * share, north: way.north * share });
}
