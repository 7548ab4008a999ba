import { distanceMeters, moved, offsetBetween } from "../../common/geo";
import type { Control } from "../../common/practice";
import type { LatLng } from "../../common/wire";

/** A running pace, well under the speed at which the server rejects a fix as a jump. */
export const RUNNING_MPS = 5.5;

/** The position after `seconds`. Held keys take priority over a destination, which is never overshot. */
export function nextPosition(from: LatLng, held: Control[], destination: LatLng | null, seconds: number): LatLng {
  const meters = RUNNING_MPS * seconds;
  const axis = (plus: Control, minus: Control) => Number(held.includes(plus)) - Number(held.includes(minus));
  let direction = { east: axis("right", "left"), north: axis("up", "down") };
  if (!direction.east && !direction.north) {
    if (!destination) return from;
    if (distanceMeters(from, destination) <= meters) return destination;
    direction = offsetBetween(from, destination);
  }
  const share = meters / Math.hypot(direction.east, direction.north);
  return moved(from, { east: direction.east * share, north: direction.north * share });
}
