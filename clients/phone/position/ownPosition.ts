import type { LatLng } from "../../common/wire";
import type { GameProps } from "../props";

/**
 * Where to draw this player. The phone's own fix is seconds fresher than the snapshot's, so it is used while the game
 * accepts it.
 */
export function ownPosition({ phone, view: { setup, world } }: GameProps): LatLng | null {
  const fix = phone.source.fix.value;
  // Without a connection the snapshot is old, and even a rough fix is nearer the truth.
  if (fix && !phone.live) return fix;
  const counts = fix && !world.you.fixProblem && (fix.accuracyMeters ?? 0) <= setup.gps.maxAccuracyMeters;
  return counts || world.recall ? fix : world.you.position;
}
