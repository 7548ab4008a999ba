/** Finds the zones and points outside the play area, as after its outline is redrawn smaller. */

import { formatNames } from "../../common/format";
import { tr } from "../../common/i18n/translate";
import { contains } from "../../common/shapes";
import type { MapPoint, MapZone, Setup } from "../../common/wire";
import { overlap } from "./geometry/polygons";

const MAX_NAMED = 6;

type GameMap = Setup["map"];

export interface OutsideFeatures {
  zones: MapZone[];
  points: MapPoint[];
}

/** Cached, since a snapshot comes every second and the map seldom changes. */
const cache = new WeakMap<GameMap, OutsideFeatures>();

export const playAreaOf = ({ zones }: GameMap) => zones.find(({ playArea, shape }) => playArea && shape.length > 0);

/**
 * The zones and points outside the play area. A zone that is partly inside is reachable and a blocked one need not be,
 * so neither counts.
 */
export function outsidePlayArea(map: GameMap): OutsideFeatures {
  const area = playAreaOf(map);
  if (!area) return { zones: [], points: [] };
  const isOutside = (zone: MapZone) =>
    zone !== area && !zone.blocked && zone.shape.length > 0 && !overlap(zone.shape, area.shape);
  const outside = cache.get(map) ?? {
    zones: map.zones.filter(isOutside),
    points: map.points.filter(({ position }) => !contains(area.shape, position)),
  };
  cache.set(map, outside);
  return outside;
}

/** "Outside the play area: Jail and Red base", or null when nothing is. The names come last, as they may be cut off. */
export function outsideWarning(map: GameMap): string | null {
  const { zones, points } = outsidePlayArea(map);
  const names = [...zones, ...points].map(({ name }) => name);
  if (names.length === 0) return null;
  return tr("Outside the play area: {names}", { names: formatNames(names, MAX_NAMED) });
}
