/** What has been left outside the play area, as when its outline is redrawn smaller. */

import { formatNames } from "../../common/format";
import type { MapPoint, MapZone, Setup } from "../../common/world";
import { contains, overlap } from "./geometry/polygons";

const MOST_NAMED = 6;

type GameMap = Setup["map"];

export interface Strays {
  zones: MapZone[];
  points: MapPoint[];
}

/** A snapshot comes every second, and the map seldom changes. */
const known = new WeakMap<GameMap, Strays>();

export const playAreaOf = ({ zones }: GameMap) => zones.find(({ playArea, shape }) => playArea && shape.length > 0);

/** A zone that is partly inside can still be reached, and one that nobody may enter need not be. */
export function straysOn(map: GameMap): Strays {
  const area = playAreaOf(map);
  if (!area) return { zones: [], points: [] };
  const isStray = (zone: MapZone) =>
    zone !== area && !zone.blocked && zone.shape.length > 0 && !overlap(zone.shape, area.shape);
  const strays = known.get(map) ?? {
    zones: map.zones.filter(isStray),
    points: map.points.filter(({ position }) => !contains(area.shape, position)),
  };
  known.set(map, strays);
  return strays;
}

/** "Outside the play area: Jail and Red base", or null when nothing is. The names come last, as they may be cut off. */
export function straysWarning(map: GameMap): string | null {
  const { zones, points } = straysOn(map);
  const names = [...zones, ...points].map(({ name }) => name);
  if (names.length === 0) return null;
  return `Outside the play area: ${formatNames(names, MOST_NAMED)}`;
}
