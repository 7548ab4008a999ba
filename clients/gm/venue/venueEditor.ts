/** Fitting the map to the ground: what the GM has in hand, and the commands that change it. */

import { batch, signal } from "@preact/signals";
import { formatDistance } from "../../common/format";
import { extentOf, stageOf } from "../../common/game/view";
import type { GmSetup, LatLng, MapZone, Placement, VenueZone } from "../../common/world";
import { locate } from "../locateHost";
import type { DeskProps } from "../props";
import type { Gm } from "../session/hostSession";
import { frameOf, type Gesture, placementAfter } from "./geometry/boundingBox";

/** As the `place` command names it: one zone, one point, or with neither the whole map. */
export interface Choice {
  zoneId?: string;
  pointId?: string;
}

export class Survey {
  readonly choice = signal<Choice | null>(null);
  /** The chosen zone's outline is being drawn. */
  readonly drawing = signal(false);

  choose(choice: Choice | null): void {
    batch(() => {
      this.choice.value = choice;
      this.drawing.value = false;
    });
  }
}

const surveys = new WeakMap<Gm, Survey>();

export function surveyOf(gm: Gm): Survey {
  if (!surveys.has(gm)) surveys.set(gm, new Survey());
  return surveys.get(gm) as Survey;
}

export function isEditable({ view }: DeskProps): boolean {
  return ["lobby", "paused"].includes(stageOf(view));
}

export interface Subject {
  choice: Choice;
  name: string;
  /** Null until it is placed. */
  placement: Placement | null;
  /** All that moves with it. */
  zones: MapZone[];
  /** The corners of its own outline. */
  extent: LatLng[];
  zone?: VenueZone;
}

/** A zone that has gone, as when a co-host removes it, gives way to the whole map. */
export function subjectOf(setup: GmSetup, { zoneId, pointId }: Choice): Subject {
  const { venue, map, placement } = setup;
  const point = venue.points.find(({ id }) => id === pointId);
  if (point) {
    const spot = point.position && { ...point.position, rotationDegrees: 0, scale: 1 };
    return { choice: { pointId }, name: point.name, placement: spot, zones: [], extent: [] };
  }
  const zone = venue.zones.find(({ id }) => id === zoneId);
  if (!zone) return { choice: {}, name: "Whole map", placement, zones: map.zones, extent: extentOf(setup) };
  // Parents are listed before their children.
  const family = new Set([zone.id]);
  for (const { id, parentId } of venue.zones) if (parentId && family.has(parentId)) family.add(id);
  return {
    choice: { zoneId },
    name: zone.name,
    placement: zone.placement,
    zones: map.zones.filter(({ id }) => family.has(id)),
    extent: map.zones.find(({ id }) => id === zoneId)?.shape.flat(2) ?? [],
    zone,
  };
}

/** Whatever is left out of `placement` stays as it was. */
export function place(gm: Gm, choice: Choice, placement: LatLng & Partial<Placement>): Promise<boolean> {
  const { lat, lng } = placement;
  return gm.command({ type: "place", ...choice, ...(choice.pointId ? { lat, lng } : placement) });
}

/** Moves, turns or grows it about its middle. A map's own (0, 0) may lie in a corner, or far outside. */
export async function adjust(
  gm: Gm,
  { choice, placement, extent }: Subject,
  change: Partial<Gesture>,
): Promise<boolean> {
  if (!placement) return change.to !== undefined && place(gm, choice, change.to);
  const { center } = frameOf(extent, placement);
  return place(gm, choice, placementAfter(placement, { from: center, to: center, turn: 0, grow: 1, ...change }));
}

export async function addZone(gm: Gm, zone: { copyOf?: string } & Partial<LatLng>): Promise<void> {
  const reply = await gm.ask({ type: "add_zone", ...zone });
  if (reply) surveyOf(gm).choose({ zoneId: reply.zoneId });
}

/** Where the GM stands. If that is unknown or doubtful, they are told. */
export async function whereAmI({ gm, view }: DeskProps): Promise<LatLng | null> {
  const here = await locate();
  if (typeof here === "string") {
    gm.toaster.say(here, "problem");
    return null;
  }
  if (here.accuracy > view.setup.gps.maxAccuracyMeters) {
    gm.toaster.say(`Your location may be ${formatDistance(here.accuracy)} off. Check it on the map.`);
  }
  return { lat: here.latitude, lng: here.longitude };
}
