/** Decides when the distance and direction are worth saying, and words them. */

import { bearingDegrees, compassPoint, distanceMeters } from "../../common/geo";
import { language } from "../../common/i18n/language";
import { tr, trc } from "../../common/i18n/translate";
import { METERS_PER_FOOT, units } from "../../common/units";
import type { LatLng } from "../../common/wire";
import { inWords } from "./spokenText";

export const MIN_BETWEEN_MS = 12_000;
/** On a long leg, a player who is moving hears the way at least this often. */
const REMINDER_MS = 60_000;
/** The distance must change by this share of what was last said, and by more than GPS wanders. */
const MIN_CHANGE_SHARE = 1 / 3;
const MIN_CHANGE_METERS = 25;
/** Nearer than this, GPS cannot give a direction. */
const NEAR_METERS = 15;
/** A destination that moves this far at once is another destination. */
const JUMP_METERS = 30;
/** The player's course is that of their last stretch of this length, if it took no longer than `MAX_COURSE_MS`. */
const COURSE_METERS = 15;
const MAX_COURSE_MS = 15_000;

const sides = () => [
  tr("straight ahead"),
  tr("ahead on your right"),
  tr("to your right"),
  tr("behind you"),
  tr("behind you"),
  tr("behind you"),
  tr("to your left"),
  tr("ahead on your left"),
];

/** Rounded as a person would say it, with the unit in full. */
export function spokenDistance(meters: number): string {
  const [amount, unit, perLarge, largeUnit] =
    units.peek() === "metric" ? [meters, "meter", 1000, "kilometer"] : [meters / METERS_PER_FOOT, "foot", 5280, "mile"];
  const step = amount < 200 ? 10 : amount < 1000 ? 50 : 100;
  const rounded = Math.round(amount / step) * step;
  if (rounded < perLarge) return inWords(rounded, unit, language);
  return inWords(Number((amount / perLarge).toFixed(1)), largeUnit, language);
}

export class Directions {
  private track: { at: number; position: LatLng }[] = [];
  private destination: LatLng | null = null;
  private said: { at: number; meters: number; from: LatLng } | null = null;
  private isNewDestination = false;

  /** Makes the next call of `next` give the way, as after a new objective. */
  repeat(): void {
    this.said = null;
  }

  /** Call it about once a second, also while something else is being said. */
  follow(now: number, from: LatLng | null, to: LatLng | null): void {
    this.track = from ? [{ at: now, position: from }, ...this.track.filter(({ at }) => now - at <= MAX_COURSE_MS)] : [];
    if (to && (!this.destination || distanceMeters(this.destination, to) > JUMP_METERS)) this.isNewDestination = true;
    this.destination = to;
  }

  /** What to say now, if anything. */
  next(now: number): string | null {
    const [from, to] = [this.track[0]?.position, this.destination];
    if (!from || !to) return null;
    const meters = distanceMeters(from, to);
    if (!this.isDue(now, from, meters)) return null;
    this.said = { at: now, meters, from };
    this.isNewDestination = false;
    if (meters < NEAR_METERS) return tr("Very close.");

    const bearing = bearingDegrees(from, to);
    const way = { distance: spokenDistance(meters), compassPoint: compassPoint(bearing) };
    // In a pocket the compass points anywhere, so left and right come from the way that the player is going.
    const earlier = this.track.find(({ position }) => distanceMeters(position, from) >= COURSE_METERS);
    if (!earlier) return trc("spoken direction", "{distance} {compassPoint}.", way);
    const turn = (bearing - bearingDegrees(earlier.position, from) + 360) % 360;
    return trc("spoken direction", "{distance} {compassPoint}, {side}.", {
      ...way,
      side: sides()[Math.round(turn / 45) % 8] as string,
    });
  }

  private isDue(now: number, from: LatLng, meters: number): boolean {
    const { said } = this;
    if (!said) return true;
    // Arriving is said at once, or a runner would be past the place.
    if (meters < NEAR_METERS && said.meters >= NEAR_METERS) return true;
    if (now - said.at < MIN_BETWEEN_MS) return false;
    if (this.isNewDestination) return true;
    if (meters < NEAR_METERS) return false;
    if (Math.abs(meters - said.meters) >= Math.max(MIN_CHANGE_METERS, said.meters * MIN_CHANGE_SHARE)) return true;
    return now - said.at >= REMINDER_MS && distanceMeters(said.from, from) >= 2 * MIN_CHANGE_METERS;
  }
}
