/** Tests on a zone's shape that both apps use. */

import { offsetBetween } from "./geo";
import type { LatLng, Shape } from "./wire";

export type Side<T> = [from: T, to: T];

export const sidesOf = <T>(ring: T[]) =>
  ring.map((from, index): Side<T> => [from, ring[(index + 1) % ring.length] ?? from]);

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
