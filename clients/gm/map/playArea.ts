import { offsetBetween } from "../../common/geo";
import type { LatLng, Setup } from "../../common/wire";

/** Point in polygon by ray casting: counts the ring's edges that lie due east of the point. */
function encloses(ring: LatLng[], spot: LatLng): boolean {
  const corners = ring.map((corner) => offsetBetween(spot, corner));
  const crossings = corners.filter((from, index) => {
    const to = corners.at(index - 1) ?? from;
    if (from.north > 0 === to.north > 0) return false;
    return from.east - (from.north * (to.east - from.east)) / (to.north - from.north) > 0;
  });
  return crossings.length % 2 === 1;
}

/**
 * Whether a point is beyond the play area's outer edge. A hole, such as a pond, is not outside. With no play area,
 * nothing is.
 */
export function isOutsidePlayArea({ map }: Pick<Setup, "map">, spot: LatLng): boolean {
  const pieces = map.zones.filter(({ playArea }) => playArea).flatMap(({ shape }) => shape);
  return pieces.length > 0 && !pieces.some(([outline = []]) => encloses(outline, spot));
}
