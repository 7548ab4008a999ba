/** Whether a meeting place looks like a mistake, which would send everyone walking off towards it. */

import { formatDistance } from "../../common/format";
import type { GmView } from "../../common/game/view";
import { distanceMeters } from "../../common/geo";
import { tr } from "../../common/i18n/translate";
import type { LatLng } from "../../common/wire";
import { isOutsidePlayArea } from "../map/playArea";
import { peopleOf, playerOf } from "../people/players";

const FAR_METERS = 1000;
/** The server counts a phone as back within this distance. */
export const ARRIVED_METERS = 30;

/**
 * A warning for each reason to doubt the place. `accuracyMeters` is that of the host's fix, if the place came from it.
 */
export function meetingPlaceWarnings(view: GmView, place: LatLng, accuracyMeters = 0): string[] {
  const [area, players] = [metersFromArea(view, place), metersFromPlayers(view, place)];
  const rough = accuracyMeters > Math.min(ARRIVED_METERS, view.setup.gps.maxAccuracyMeters);
  return [
    rough && tr("Your location may be {distance} off.", { distance: formatDistance(accuracyMeters) }),
    area > FAR_METERS && tr("This place is {distance} from the play area.", { distance: formatDistance(area) }),
    players > FAR_METERS &&
      tr("Most players would have {distance} or more to go.", { distance: formatDistance(players) }),
  ].filter((warning) => warning !== false);
}

/** The distance to the play area's nearest corner. With no play area, every zone and point counts. */
function metersFromArea({ setup }: GmView, place: LatLng): number {
  const { zones, points } = setup.map;
  const areas = zones.filter(({ playArea }) => playArea);
  if (areas.length > 0 && !isOutsidePlayArea(setup, place)) return 0;
  const marks = areas.length
    ? areas.flatMap(({ shape }) => shape.flat(2))
    : [...zones.flatMap(({ shape }) => shape.flat(2)), ...points.map(({ position }) => position)];
  return marks.length ? marks.reduce((min, mark) => Math.min(min, distanceMeters(mark, place)), Infinity) : 0;
}

/** The median distance, so that neither one distant player nor the host's own phone decides it. */
function metersFromPlayers(view: GmView, place: LatLng): number {
  const meters = peopleOf(view)
    .flatMap(({ id }) => playerOf(view, id)?.lastFix ?? [])
    .map((fix) => distanceMeters(fix, place))
    .sort((a, b) => b - a);
  return meters[Math.floor(meters.length / 2)] ?? 0;
}
