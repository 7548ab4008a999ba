/** Editing the venue: the host's selection, and the commands that change it. */

import { batch, signal } from "@preact/signals";
import { formatDistance } from "../../common/format";
import { extentOf, stageOf } from "../../common/game/view";
import { distanceMeters } from "../../common/geo";
import { tr } from "../../common/i18n/translate";
import type { GmSetup, LatLng, MapZone, Placement, VenueZone } from "../../common/wire";
import { locateHost } from "../locateHost";
import type { ConsoleProps } from "../props";
import type { HostSession } from "../session/hostSession";
import { boundingBoxOf, placementAfter, type Transform } from "./geometry/boundingBox";

/** What is selected, in the `place` command's terms: one zone, one point or, if neither is set, the whole map. */
export interface VenueSelection {
  zoneId?: string;
  pointId?: string;
}

export class VenueEditor {
  readonly selection = signal<VenueSelection | null>(null);
  /** Whether the selected zone's outline is being edited. */
  readonly drawing = signal(false);
  /** The zone whose form is open. `accuracy` is that of the fix, in metres, if it was just added at the host's position. */
  readonly editing = signal<{ zoneId: string; accuracy?: number } | null>(null);

  edit(zoneId: string | null, accuracy?: number): void {
    this.editing.value = zoneId === null ? null : { zoneId, accuracy };
  }

  select(selection: VenueSelection | null): void {
    batch(() => {
      this.selection.value = selection;
      this.drawing.value = false;
    });
  }

  draw(zoneId: string): void {
    batch(() => {
      this.selection.value = { zoneId };
      this.drawing.value = true;
    });
  }
}

const venueEditors = new WeakMap<HostSession, VenueEditor>();

/** A session's venue editor, created on first use. */
export function venueEditorOf(host: HostSession): VenueEditor {
  if (!venueEditors.has(host)) venueEditors.set(host, new VenueEditor());
  return venueEditors.get(host) as VenueEditor;
}

/** The name of a zone's unsent clue or outline among the host's drafts. */
export const zoneDraftName = ({ gameNumber }: GmSetup, part: "clue" | "outline", zoneId: string) =>
  `${part} ${gameNumber} ${zoneId}`;

export function zonesWithDraft({ host, view: { setup } }: ConsoleProps, part: "clue" | "outline"): VenueZone[] {
  return setup.venue.zones.filter(({ id }) => host.drafts.read(zoneDraftName(setup, part, id)) !== null);
}

export function isEditable({ view }: ConsoleProps): boolean {
  return ["lobby", "paused"].includes(stageOf(view));
}

/** A selection with the geometry that the tools need to edit it. */
export interface EditTarget {
  selection: VenueSelection;
  name: string;
  /** Null until the target has been placed. */
  placement: Placement | null;
  /** The zones that move with the target: itself and its descendants. */
  zones: MapZone[];
  /** The corners of the target's own outline, without its descendants. */
  extent: LatLng[];
  zone?: VenueZone;
}

/** Resolves a selection. If its zone no longer exists, as when a co-host removes it, the target is the whole map. */
export function editTargetOf(setup: GmSetup, { zoneId, pointId }: VenueSelection): EditTarget {
  const { venue, map, placement } = setup;
  const point = venue.points.find(({ id }) => id === pointId);
  if (point) {
    const spot = point.position && { ...point.position, rotationDegrees: 0, scale: 1 };
    return { selection: { pointId }, name: point.name, placement: spot, zones: [], extent: [] };
  }
  const zone = venue.zones.find(({ id }) => id === zoneId);
  if (!zone) return { selection: {}, name: tr("Whole map"), placement, zones: map.zones, extent: extentOf(setup) };
  // Parents are listed before their children.
  const family = new Set([zone.id]);
  for (const { id, parentId } of venue.zones) if (parentId && family.has(parentId)) family.add(id);
  return {
    selection: { zoneId },
    name: zone.name,
    placement: zone.placement,
    zones: map.zones.filter(({ id }) => family.has(id)),
    extent: map.zones.find(({ id }) => id === zoneId)?.shape.flat(2) ?? [],
    zone,
  };
}

/** Sends a `place` command. Fields left out of `placement` keep their values. */
export function place(
  host: HostSession,
  selection: VenueSelection,
  placement: LatLng & Partial<Placement>,
  step?: number,
): Promise<boolean> {
  const { lat, lng } = placement;
  return host.command({ type: "place", step, ...selection, ...(selection.pointId ? { lat, lng } : placement) });
}

/** Moves, rotates or scales the target about its centre, since a map's own origin may be in a corner or far outside. */
export async function adjust(
  host: HostSession,
  { selection, placement, extent }: EditTarget,
  change: Partial<Transform>,
  step?: number,
): Promise<boolean> {
  if (!placement) return change.to !== undefined && place(host, selection, change.to);
  const { center } = boundingBoxOf(extent, placement);
  return place(
    host,
    selection,
    placementAfter(placement, { from: center, to: center, turn: 0, grow: 1, ...change }),
    step,
  );
}

/** Moves the target's centre to a spot. For the whole of a prepared venue, it asks the host first. */
export async function moveTo(
  { host, view }: ConsoleProps,
  target: EditTarget,
  to: LatLng,
  onMoved?: () => unknown,
): Promise<void> {
  const { selection, placement, extent } = target;
  const move = async () => (await adjust(host, target, { to })) && onMoved?.();
  if (!placement || selection.zoneId || selection.pointId || !view.setup.venue.prepared) return void (await move());
  const meters = distanceMeters(boundingBoxOf(extent, placement).center, to);
  host.confirmation.value = {
    title: tr("Move the whole map {distance}?", { distance: formatDistance(meters) }),
    text: tr(
      "It was prepared for the place where it lies. Every zone and checkpoint would leave its spot on the ground.",
    ),
    yes: tr("Move it"),
    onYes: move,
  };
}

export async function addZone(host: HostSession, zone: { copyOf?: string } & Partial<LatLng>): Promise<void> {
  const reply = await host.commandWithReply({ type: "add_zone", ...zone });
  if (reply) venueEditorOf(host).select({ zoneId: reply.zoneId });
}

/** The host's position. A toast tells them if it is unknown or inaccurate. */
export async function hostPosition({ host, view }: ConsoleProps): Promise<LatLng | null> {
  const here = await locateHost();
  if (typeof here === "string") {
    host.toaster.show(here, "error");
    return null;
  }
  if (here.accuracy > view.setup.gps.maxAccuracyMeters) {
    host.toaster.show(
      tr("Your location may be {distance} off. Check it on the map.", { distance: formatDistance(here.accuracy) }),
    );
  }
  return { lat: here.latitude, lng: here.longitude };
}
