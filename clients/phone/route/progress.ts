/**
 * How far the player has got along the snapshot's route without a signal. It only guides them: the server judges the
 * track and the answers afresh.
 */

import type { PhoneView } from "../../common/game/view";
import { distanceMeters } from "../../common/geo";
import type { LatLng, RouteButton, RouteStage, RouteZone } from "../../common/wire";
import { msBetween, type Stamp } from "../queue/deviceClock";
import type { QueuedAction, QueuedFix, QueuedPhoto } from "../queue/entries";
import { isIn, zonesOf } from "./routeZones";

export interface Progress {
  /** The ids of the zones that were reached or answered, apart from the start and the finish. */
  done: string[];
  /** Those of `done` that the player passed over. */
  skipped?: string[];
  /** A zone of an ordered stage whose photo the host must judge before the route goes on. */
  photoAt?: string;
  started?: Stamp;
  stopped?: Stamp;
  /** The run was stopped by giving up, and not at the finish. */
  gaveUp?: boolean;
}

export const NO_PROGRESS: Progress = { done: [] };

/** A zone that the player may do next. */
export interface OpenZone extends RouteZone {
  id: string;
  stage: RouteStage;
}

/** These follow the server's filter at its defaults, so that the phone seldom beeps for a fix that will not count. */
const MAX_SPEED_MPS = 12;
const MAX_STEP_METERS = 4 * MAX_SPEED_MPS;

/** Whether a fix could follow from one of the few before it. A lone wild fix cannot. */
export function followsFrom(recent: QueuedFix[], { position, stamp }: QueuedFix): boolean {
  return recent.some((earlier) => {
    const seconds = Math.max(1, msBetween(earlier.stamp, stamp) / 1000);
    return distanceMeters(earlier.position, position) <= Math.min(MAX_STEP_METERS, MAX_SPEED_MPS * seconds);
  });
}

export function hasPunched({ world }: PhoneView, { done }: Progress): boolean {
  return done.length > 0 || (world.you.route?.run?.punches ?? 0) > 0;
}

/** Whether an ordered stage waits for the host to judge a photo. */
export function waitsForPhoto({ world: { you } }: PhoneView, { photoAt }: Progress): boolean {
  const sent = you.photos?.filter(({ status }) => status === "waiting").map(({ zoneId }) => zoneId) ?? [];
  return (you.route?.stages ?? []).some(
    ({ ordered, zoneIds }) => ordered && zoneIds.some((id) => id === photoAt || sent.includes(id)),
  );
}

export function openZones(view: PhoneView, progress: Progress): OpenZone[] {
  const { route } = view.world.you;
  if (!route || progress.stopped || waitsForPhoto(view, progress)) return [];
  const [zones, done] = [zonesOf(view), new Set(progress.done)];
  const open: OpenZone[] = [];
  for (const stage of route.stages) {
    if (stage.clock === "start" && (route.run || progress.started)) continue;
    if (stage.clock === "stop" && !hasPunched(view, progress)) continue;
    for (const id of stage.zoneIds) {
      const zone = zones.get(id);
      if (!zone || done.has(id)) continue;
      open.push({ ...zone, id, stage });
      if (stage.ordered) return open;
    }
  }
  return open;
}

export function quitOf({ world }: PhoneView): RouteButton | undefined {
  return world.you.route?.stages.find(({ quit }) => quit)?.quit;
}

export function isAtStart(view: PhoneView, spot: LatLng): boolean {
  const starts = view.world.you.route?.stages.filter(({ clock }) => clock === "start") ?? [];
  const zones = starts.flatMap(({ zoneIds }) => zoneIds.flatMap((id) => zonesOf(view).get(id) ?? []));
  return zones.some((zone) => isIn(zone, spot));
}

/** The progress after a believed fix, and the zones that it newly reached. */
export function afterFix(view: PhoneView, before: Progress, spot: LatLng, stamp: Stamp): [Progress, OpenZone[]] {
  const reached = openZones(view, before).filter((zone) => !zone.stage.verb && isIn(zone, spot));
  let progress = before;
  for (const { id, stage } of reached) {
    if (stage.clock === "stop") progress = { ...progress, stopped: stamp };
    else if (!stage.clock) progress = { ...progress, done: [...progress.done, id] };
  }
  // Until the first punch, the clock goes back to 0 for as long as the runner is at the start.
  if (!hasPunched(view, progress) && isAtStart(view, spot)) progress = { ...progress, started: stamp };
  return [progress, reached];
}

/** The progress after an action or a photo was saved. The phone takes it to be right, since it cannot tell. */
export function afterSaving(view: PhoneView, progress: Progress, entry: QueuedAction | QueuedPhoto): Progress {
  if (entry.kind === "action" && entry.actionId === quitOf(view)?.verb)
    return progress.stopped ? progress : { ...progress, stopped: entry.stamp, gaveUp: true };
  const zone = openZones(view, progress).find(
    ({ id, stage }) =>
      id === entry.zoneId &&
      (entry.kind === "photo" || entry.actionId === stage.verb || entry.actionId === stage.skip?.verb),
  );
  if (!zone) return progress;
  const done = [...progress.done, zone.id];
  if (entry.kind === "action" && entry.actionId === zone.stage.skip?.verb)
    return { ...progress, done, skipped: [...(progress.skipped ?? []), zone.id] };
  const photoAt = entry.kind === "photo" && zone.stage.ordered ? zone.id : undefined;
  return { ...progress, done, photoAt };
}
