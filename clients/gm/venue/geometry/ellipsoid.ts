/** Offsets on the WGS 84 ellipsoid. A sphere is up to 0.6% out, which would show a 140 m field as 141 m. */

import * as sphere from "../../../common/geo";
import type { LatLng } from "../../../common/wire";

const EQUATOR_METERS = 6_378_137;
const SPHERE_METERS = 6_371_009;
const ECCENTRICITY_SQUARED = 0.00669438;

/** The ratio of ellipsoid metres to sphere metres at a latitude, eastwards and northwards. */
function stretchAt({ lat }: LatLng): sphere.Offset {
  const squash = 1 - ECCENTRICITY_SQUARED * Math.sin((lat * Math.PI) / 180) ** 2;
  const east = EQUATOR_METERS / Math.sqrt(squash) / SPHERE_METERS;
  return { east, north: (east * (1 - ECCENTRICITY_SQUARED)) / squash };
}

export function offsetBetween(from: LatLng, to: LatLng): sphere.Offset {
  const [{ east, north }, stretch] = [sphere.offsetBetween(from, to), stretchAt(from)];
  return { east: east * stretch.east, north: north * stretch.north };
}

export function moved(from: LatLng, { east, north }: sphere.Offset): LatLng {
  const stretch = stretchAt(from);
  return sphere.moved(from, { east: east / stretch.east, north: north / stretch.north });
}
