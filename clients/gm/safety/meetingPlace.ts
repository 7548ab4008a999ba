/** Whether a meeting place looks like a mistake, which would send everyone walking off towards it. */

import { formatDistance } from "../../common/format";
import type { GmView } from "../../common/game/view";
import { distanceMeters } from "../../common/geo";
import type { LatLng } from "../../common/world";
import { isOutside } from "../map/playArea";
import { peopleOf, playerOf } from "../people/players";
import { ARRIVED_METERS } from "./arrivals";

const FAR_METERS = 1000;

/** A sentence for each reason to think again. `accuracyMeters` is that of the GM's own fix, if it gave the place. */
export function doubtsAbout(view: GmView, place: LatLng, accuracyMeters = 0): string[] {
  const [area, players] = [metersFromArea(view, place), metersFromPlayers(view, place)];
  const rough = accuracyMeters > Math.min(ARRIVED_METERS, view.setup.gps.maxAccuracyMeters);
  return [
    rough && `Your location may be ${formatDistance(accuracyMeters)} off.`,
    area > FAR_METERS && `This place is ${formatDistance(area)} from the play area.`,
    players > FAR_METERS && `Most players would have ${formatDistance(players)} or more to go.`,
  ].filter((doubt) => doubt !== false);
}

/** To its nearest corner. A game with no play area is measured by all that is on its map. */
function metersFromArea({ setup }: GmView, place: LatLng): number {
  const { zones, points } = setup.map;
  const areas = zones.filter(({ playArea }) => playArea);
  if (areas.length > 0 && !isOutside(setup, place)) return 0;
  const marks = areas.length
    ? areas.flatMap(({ shape }) => shape.flat(2))
    : [...zones.flatMap(({ shape }) => shape.flat(2)), ...points.map(({ position }) => position)];
  return marks.length ? marks.reduce((least, mark) => Math.min(least, distanceMeters(mark, place)), Infinity) : 0;
}

/** The median, so that neither one stray nor the GM's own phone decides it. */
function metersFromPlayers(view: GmView, place: LatLng): number {
  const meters = peopleOf(view)
    .flatMap(({ id }) => playerOf(view, id)?.lastFix ?? [])
    .map((fix) => distanceMeters(fix, place))
    .sort((a, b) => b - a);
  return meters[Math.floor(meters.length / 2)] ?? 0;
}
