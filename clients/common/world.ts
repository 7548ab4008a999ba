/** What a viewer is told about a game: its setup, its roster and the snapshot of each second. */

import type { Drawn, Layer, Panel } from "./drawing";
import type { OwnTurn, Round } from "./rounds";

export type Scalar = string | number | boolean | null;
export type StateBag = Record<string, Scalar>;

export interface LatLng {
  lat: number;
  lng: number;
}

/** Polygons, each an outer ring followed by its holes. Leaflet takes this as it is. */
export type Shape = LatLng[][][];

export interface Team {
  id: string;
  name: string;
  color: string;
}

export interface ItemType {
  kind: string;
  label: string;
  icon: { type: "glyph" | "mdi"; value: string; color: string | null };
  useLabel: string | null;
}

export interface Placement extends LatLng {
  rotationDegrees: number;
  scale: number;
}

export interface MapZone {
  id: string;
  name: string;
  color: string;
  playArea: boolean;
  /** Nobody may enter, or it is cut out of its parent. */
  blocked: boolean;
  shape: Shape;
}

export interface Challenge {
  prompt: string;
  answers: string[];
  /** Whether the zone's printed code will do. */
  qr: boolean;
}

/** What the host needs to edit a zone. `placement` is where its centre lies, or null while it is not placed. */
export interface VenueZone {
  id: string;
  name: string;
  parentId: string | null;
  tags: string[];
  placement: Placement | null;
  areaSquareMeters: number;
  removable: boolean;
  redrawn: boolean;
  challenge: (Challenge & { code: string | null }) | null;
}

export interface MapPoint {
  id: string;
  name: string;
  position: LatLng;
}

export type Annotation = { color: string | null } & (
  | { kind: "line" | "arrow"; from: LatLng; to: LatLng }
  | { kind: "text"; position: LatLng; text: string }
  | { kind: "circle"; center: LatLng; radiusMeters: number }
);

export interface Option {
  id: string;
  label: string;
  type: "number" | "boolean" | "choice";
  default: Scalar;
  value: Scalar;
  min: number | null;
  max: number | null;
  step: number | null;
  choices: { value: Scalar; label: string }[];
  /** With `minutes`, divide by `perUnit` to show the value, and multiply to send it. */
  unit: string | null;
  perUnit: number;
}

export interface BotClass {
  id: string;
  name: string;
  description: string;
  minCount: number;
  maxCount: number | null;
  tunable: { key: string; label: string; min: number; max: number; step: number; value: number | null }[];
}

/** What seldom changes. It is sent again whenever it does. */
export interface Setup {
  code: string;
  gameNumber: number;
  name: string;
  abstract: string;
  briefing: string;
  teams: Team[];
  /** Whether a player may `choose_team` in the lobby. */
  teamChoice: boolean;
  itemTypes: ItemType[];
  /** Empty until the host has placed it. Only what this viewer may see. */
  map: { zones: MapZone[]; points: MapPoint[]; annotations: Annotation[] };
  scoring: { label: string; by: "player" | "team"; order: "high" | "low"; format: "time" | null };
  gps: { maxAccuracyMeters: number; staleMs: number };
}

export interface StateLimit {
  type: "number" | "boolean" | "text" | null;
  min: number | null;
  max: number | null;
  choices: Scalar[] | null;
}

/** What this game's corrections can be about. */
export interface Correctable {
  stateLimits: Record<string, StateLimit>;
  verbs: { verb: string; label: string; target: TargetKind; params: Param[] }[];
  phases: { id: string; name: string }[];
  hasClock: boolean;
}

export interface GmSetup extends Setup {
  joinUrl: string;
  /** Where the whole map's (0, 0) lies. */
  placement: Placement | null;
  /** Every zone and point, placed or not. */
  venue: { zones: VenueZone[]; points: { id: string; name: string; position: LatLng | null }[] };
  options: Option[];
  botClasses: BotClass[];
  corrections: Correctable;
  /** The catalog's range, such as "4-30". */
  suggestedPlayers: string | null;
  minPlayers: number;
  maxPlayers: number | null;
}

/** `mistimed`: it is posting, but its fixes are too old or in the future, as when a phone's clock is wrong. */
export type TrackerStatus = "heard" | "mistimed" | "silent";

export interface RosterEntry {
  id: string;
  name: string;
  teamId: string | null;
  isBot: boolean;
  classId: string | null;
  /** Those who share their phone. */
  companions?: string[];
  benched?: boolean;
  /** Host only: whether their phone has a socket open. */
  online?: boolean;
  /** Host only, once their tracker app has posted. */
  tracker?: TrackerStatus;
}

export interface Objective {
  text: string;
  /** Where to go, when there is somewhere that this viewer may know of. */
  navigation: { position: LatLng; distanceMeters: number | null; mode: "suggested" | "required" } | null;
}

export interface HudLine {
  label: string;
  value: Scalar;
  max: number | null;
  /** With `time`, the value is milliseconds. */
  format: "time" | null;
}

export interface Param {
  id: string;
  label: string;
  type: "number" | "choice" | "text";
  min: number | null;
  max: number | null;
  step: number | null;
  /** A `picture` is drawn beside its label, at whatever scale fits. */
  choices: { value: Scalar; label: string; picture?: Drawn[] }[];
  default: Scalar;
}

export type TargetKind = "player" | "worldItem" | "heldItem" | "zone" | "self";

/** A verb that would be accepted now. `targets` is nearest first. */
export interface Offer {
  verb: string;
  label: string;
  target: TargetKind;
  targets: string[];
  params?: Param[];
}

/** A verb that is this player's to use, but not this instant. `code` is the refusal it would get. */
export interface Prospect {
  verb: string;
  label: string;
  code: "cooldown" | "busy" | "no_position" | "inventory_full" | "no_target";
  readyInMs?: number;
  rangeMeters?: number;
  /** The nearest one in sight that the verb might be tried on. */
  nearestId?: string;
  params?: Param[];
  /** A zone's printed code would do from here: send it as the `answer`. */
  scan?: boolean;
}

/** A mutual claim that is waiting for its target's answer. Both sides see it. */
export interface Claim {
  id: string;
  verb: string;
  label: string;
  initiatorId: string;
  targetId: string;
  remainingMs: number;
}

export interface Item {
  id: string;
  kind: string;
}

/** Worse than `gps.maxAccuracyMeters`; too far from the last fix to be true; or beyond a wall. */
export type FixProblem = "inaccurate" | "jump" | "wall";

export interface You {
  id: string;
  teamId: string | null;
  position: LatLng | null;
  /** Present while the game is not using this phone's latest fix, with the reason. */
  fixProblem?: FixProblem;
  state: StateBag;
  color: string;
  objective: Objective | null;
  hud: HudLine[];
  inventory: Item[];
  offers: Offer[];
  prospects: Prospect[];
  claims: Claim[];
  /** In a game with rounds; null while it is not theirs. */
  turn?: OwnTurn | null;
}

export interface SeenPlayer {
  id: string;
  position: LatLng;
  color: string;
  heading?: number;
  stale?: boolean;
  /** Present when the position is that of a timed reveal. */
  ageMs?: number;
  state?: StateBag;
}

export interface GmPlayer extends Omit<SeenPlayer, "position"> {
  position: LatLng | null;
  state: StateBag;
  inventory: Item[];
  fixProblem?: FixProblem;
  /** A bot's own values of its class's tunables. */
  tuning?: Record<string, number | null>;
  /** What the phone last said, before the filter and walls. */
  lastFix: (LatLng & { accuracyMeters: number; ageMs: number }) | null;
}

/** A zone as it looks this second. `shape` is present while rules have moved or resized it. */
export interface ZoneLook {
  id: string;
  color: string;
  label: string;
  shape?: Shape;
  prompt?: string;
  /** What a `zone` action here needs as its `answer`: an answer to the prompt, or the printed code alone. */
  challenge?: "answer" | "code";
  /** Its printed code will do. */
  scan?: boolean;
  /** Host only. */
  state?: StateBag;
}

/** `id` is a player's or a team's, as `scoring.by` says. Equal scores share a rank. */
export interface Score {
  id: string;
  score: number;
  rank: number;
}

export interface Result {
  reason: string;
  winners: string[];
  teams: string[];
}

interface Snapshot {
  tick: number;
  /** `stopped` is the lobby, or with `paused` a pause. */
  status: "stopped" | "started" | "ended";
  paused: boolean;
  elapsedMs: number;
  remainingMs: number | null;
  phase: string | null;
  /** The current phase's name and status lines, in a game that has phases. */
  phaseInfo?: { name: string; status: string[] };
  result: Result | null;
  /** After the end: the names of those in the result or the scoreboard who have since left. */
  departed?: Record<string, string>;
  items: (Item & { position: LatLng })[];
  zones: ZoneLook[];
  /**
   * The host has called everyone back. Phones send fixes meanwhile, even after the end, and only the host sees them.
   */
  recall?: { position: LatLng; text: string };
  /** Empty in a game that keeps no score. */
  scoreboard: Score[];
  /** In a game with rounds; null before the start and after the end. */
  round?: Round | null;
  /** In a game with extensions. */
  layers?: Layer[];
  panels?: Panel[];
}

export interface World extends Snapshot {
  you: You;
  players: SeenPlayer[];
}

export interface GmWorld extends Snapshot {
  players: GmPlayer[];
  state: StateBag;
  teamStates: Record<string, StateBag>;
  /** Why the game cannot start yet. */
  problems: { code: string; message: string }[];
  /** The `seq` of each action or correction that is undone, and of each that an undo has made illegal. */
  undone: number[];
  skipped: number[];
  /** The corrections that extensions add. Send `correct` with the `kind`, and each answer as a field. */
  rulings?: { kind: string; label: string; params: Param[] }[];
}

/** Rules may send any event; these are the ones that phones know. */
export type GameEvent =
  /** With `correction`, it tells of something that the host has corrected or undone. */
  | { type: "toast"; text: string; correction?: true }
  | { type: "countdown"; from: number }
  /** From the host. It stays on the screen until it is dismissed. */
  | { type: "announcement"; text: string };
