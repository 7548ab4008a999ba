/** Editing a course: what the host has selected and opened, and the commands that change it. */

import { batch, signal } from "@preact/signals";
import { distanceMeters } from "../../../common/geo";
import { trc } from "../../../common/i18n/translate";
import type { GmSetup, LatLng, VenueZone } from "../../../common/wire";
import { locateHost } from "../../locateHost";
import type { ConsoleProps } from "../../props";
import type { HostSession } from "../../session/hostSession";
import { newStep } from "../undoSteps";
import { venueEditorOf } from "../venueEditor";

type Venue = GmSetup["venue"];

export class CourseEditor {
  /** The checkpoint that has its buttons in the list, and its handle on the map. */
  readonly selectedId = signal<string | null>(null);
  /** Whether a tap on the map adds a checkpoint. */
  readonly adding = signal(false);
  readonly dialog = signal<"import" | "print" | null>(null);

  select(id: string | null): void {
    this.selectedId.value = id;
  }

  setAdding(adding: boolean): void {
    batch(() => {
      this.adding.value = adding;
      if (adding) this.select(null);
    });
  }

  open(dialog: "import" | "print" | null): void {
    this.dialog.value = dialog;
  }
}

const courseEditors = new WeakMap<HostSession, CourseEditor>();

/** A session's course editor, created on first use. */
export function courseEditorOf(host: HostSession): CourseEditor {
  if (!courseEditors.has(host)) courseEditors.set(host, new CourseEditor());
  return courseEditors.get(host) as CourseEditor;
}

/** The checkpoints in order, without a start or a finish. */
export const controlsOf = ({ zones }: Venue) => zones.filter(({ checkpoint }) => checkpoint?.role === "control");

export const startMark = () => trc("one letter for a course's start", "S");
export const finishMark = () => trc("one letter for a course's finish", "F");

export interface CourseEntry {
  zone: VenueZone;
  /** Its number in the course, or the letter of the start or the finish. */
  mark: string;
}

/** The start, the checkpoints and the finish. */
export function entriesOf(venue: Venue): CourseEntry[] {
  const ends = (role: string, mark: string) =>
    venue.zones.filter(({ checkpoint }) => checkpoint?.role === role).map((zone) => ({ zone, mark }));
  const controls = controlsOf(venue).map((zone, index) => ({ zone, mark: String(index + 1) }));
  return [...ends("start", startMark()), ...controls, ...ends("finish", finishMark())];
}

/** Whether the checkpoints are only those that the game came with, and are not on the ground. */
export const hasOnlySamples = ({ placement, venue }: GmSetup) => !placement && !venue.prepared;

/** Adds a checkpoint and selects it. The first one of a new course takes the place of the game's samples. */
export async function addCheckpoint({ host, view }: ConsoleProps, { lat, lng }: LatLng): Promise<string | null> {
  const step = newStep();
  if (hasOnlySamples(view.setup) && !(await host.command({ type: "set_course", checkpoints: [], step }))) return null;
  const zoneId = (await host.commandWithReply({ type: "add_checkpoint", lat, lng, step }))?.zoneId ?? null;
  if (zoneId) courseEditorOf(host).select(zoneId);
  return zoneId;
}

/** Adds a checkpoint where the host stands, and opens its form. */
export async function addCheckpointAtHost({ host, view }: ConsoleProps): Promise<void> {
  const here = await locateHost();
  if (typeof here === "string") return host.toaster.show(here, "error");
  // A fix can take seconds, in which a co-host may have begun the course.
  const now = { host, view: host.view.peek() ?? view };
  const zoneId = await addCheckpoint(now, { lat: here.latitude, lng: here.longitude });
  if (zoneId) venueEditorOf(host).edit(zoneId, here.accuracy);
}

/** The course's other visits to the same control, which have its name and its place. */
export function otherVisitsTo(zone: VenueZone, zones: VenueZone[]): VenueZone[] {
  const isThere = ({ placement }: VenueZone) =>
    placement && zone.placement && distanceMeters(placement, zone.placement) < 0.5;
  return zones.filter(
    (other) => other.checkpoint && other.id !== zone.id && other.name === zone.name && isThere(other),
  );
}

/** Moves a checkpoint, and with it the course's other visits to the same control. A redrawn one keeps its outline. */
export async function moveCheckpoint(host: HostSession, zone: VenueZone, { lat, lng }: LatLng, step = newStep()) {
  const zones = host.view.peek()?.setup.venue.zones ?? [];
  for (const { id, checkpoint } of [zone, ...otherVisitsTo(zone, zones)]) {
    const type = checkpoint?.radius ? "set_checkpoint" : "place";
    if (!(await host.command({ type, zoneId: id, lat, lng, step }))) return false;
  }
  return true;
}

/** Gives a checkpoint this index. The command names its neighbour, which stays right if a co-host adds or removes one. */
export function reorderCheckpoint(host: HostSession, venue: Venue, zoneId: string, index: number, step?: number) {
  const others = controlsOf(venue).filter(({ id }) => id !== zoneId);
  return host.command({ type: "order_checkpoint", zoneId, before: others[Math.max(0, index)]?.id, step });
}
