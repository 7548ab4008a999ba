/** Who has come back to the meeting place. */

import { distanceMeters } from "../../common/geo";
import type { GmPlayer, LatLng, Setup } from "../../common/wire";

export const ARRIVED_METERS = 30;
/** Hysteresis: well beyond `ARRIVED_METERS`, so that GPS noise does not move someone in and out of the count. */
const LEFT_METERS = 60;

/**
 * Only a fresh and accurate fix changes the answer. A phone that died at the meeting place an hour ago has not
 * arrived, and one that arrived and went into a pocket has not left.
 */
export function hasArrived(before: boolean, fix: GmPlayer["lastFix"], place: LatLng, gps: Setup["gps"]): boolean {
  if (!fix || fix.ageMs > gps.staleMs || fix.accuracyMeters > gps.maxAccuracyMeters) return before;
  return distanceMeters(fix, place) <= (before ? LEFT_METERS : ARRIVED_METERS);
}
