import type { LatLng } from "../../common/world";
import type { GameProps } from "../props";

/** The phone's own fix is seconds fresher than the game's, so it is shown for as long as the game agrees with it. */
export function whereabouts({ phone, view: { setup, world } }: GameProps): LatLng | null {
  const fix = phone.source.fix.value;
  const counts = fix && !world.you.fixProblem && (fix.accuracyMeters ?? 0) <= setup.gps.maxAccuracyMeters;
  return counts || world.recall ? fix : world.you.position;
}
