/** A game to watch again, and its results. Both are made from a journal, with undone actions left out. */

import type { Layer, Panel } from "./drawing";
import type { LogLine } from "./messages";
import type { Result, Score, Setup, Shape } from "./world";

/**
 * Something that changes now and then: `[tick, value]` in rising order of tick, each holding until the next.
 * Before the first there is no value. A tick is one second of game time, and tick 0 is the start.
 */
export type Timeline<T> = [tick: number, value: T][];

/** `[lat, lng]` in millionths of a degree. */
export type Microdegrees = [lat: number, lng: number];

/**
 * Where someone was at each tick from `from`, without a gap: `[lat, lng, dLat, dLng, dLat, dLng, …]` in
 * millionths of a degree, each pair after the first added to the one before. A new stint begins after a gap,
 * and where a correction put them elsewhere, so draw no trail from one to the next.
 */
export interface Stint {
  from: number;
  steps: number[];
}

/** A person or a bot who was in the game at some time after its start. */
export interface CastMember {
  id: string;
  /** The last that they had. */
  name: string;
  isBot: boolean;
  track: Stint[];
  color: Timeline<string>;
  teamId: Timeline<string | null>;
  /** The keys of their state that are `true`, such as "it". */
  marks: Timeline<string[]>;
  /** `stale`: their phone was silent. */
  standing: Timeline<"playing" | "stale" | "benched" | "left">;
}

export interface ReplayItem {
  id: string;
  kind: string;
  /** Where it lies, the id of whoever holds it, or null once it is gone. */
  place: Timeline<Microdegrees | string | null>;
}

export interface ReplayZone {
  id: string;
  color: Timeline<string>;
  label: Timeline<string>;
  /** While there is no value, or it is null, the zone has its shape in `setup.map`. */
  shape: Timeline<Shape | null>;
}

/** `skipped`: an undo of something earlier made it illegal. */
export type Fate = "played" | "undone" | "skipped";

export interface ReplayLine extends LogLine {
  /** On a line that tells of an action or a correction. */
  fate?: Fate;
  /** Marks a game event or a correction, as opposed to a player's action. */
  main?: true;
}

/** Why less than the whole journal is shown. A finished game's result and standings are shown whole. */
export interface Flaw {
  /**
   * `torn`: a crash cut the last write short, and nothing that was acknowledged is missing.
   * `unplayable`: nothing could be replayed, so there are no distances, times or events.
   */
  kind: "damage" | "divergence" | "torn" | "unplayable";
  message: string;
  byte?: number;
  tick?: number;
}

/** A player or a team, as `scoring.by` says. */
export interface Standing extends Score {
  name: string;
  won: boolean;
}

export interface PlayerResult {
  id: string;
  name: string;
  /** Those who shared their phone. An exported journal does not tell. */
  companions: string[];
  isBot: boolean;
  teamId: string | null;
  standing: "playing" | "benched" | "left";
  won: boolean;
  /** Their own, or their team's. Null in a game that keeps no score. */
  score: number | null;
  rank: number | null;
  distanceMeters: number;
  /** Game time for which they were in play. */
  playedMs: number;
  /** How many of their actions stand, by the verb's label. */
  actions: Record<string, number>;
  /** The log's lines about them, less what was undone or skipped. */
  events: { elapsedMs: number; text: string }[];
}

/**
 * `GET /api/sessions/{code}/results?game=N` (host), for the latest game if `game` is left out.
 *
 * - `format=csv`, `gpx` or `geojson` gives a file to download, named in `Content-Disposition`.
 * - `game=all` gives `{games: Results[]}`, or one file of every game that started.
 * - `anonymous=true` replaces names and typed text, and moves the venue.
 *
 * `GET /api/sessions/{code}/journal` takes `game` and `anonymous` too, and `all` is a zip.
 */
export interface Results {
  /** The ruleset's. */
  name: string;
  /** Null for an uploaded journal. */
  gameNumber: number | null;
  /** In ISO 8601, UTC. Null if the game never started, is anonymised or is `unplayable`. */
  startedAt: string | null;
  status: "lobby" | "running" | "paused" | "ended";
  elapsedMs: number;
  result: Result | null;
  scoring: Setup["scoring"];
  teams: Setup["teams"];
  /** Best first. Empty in a game that keeps no score. */
  standings: Standing[];
  /** Winners first, then by rank, then in the order of joining. */
  players: PlayerResult[];
  flaw: Flaw | null;
}

/**
 * - `GET /api/sessions/{code}/replay?game=N` (host): a session's game, as far as it has got.
 * - `POST /api/replay` (host key) or `POST /api/sessions/{code}/replay` (host): the body is a journal's bytes,
 *   of up to `MAX_JOURNAL_BYTES`. It is not kept.
 * - `POST /api/results` and `POST /api/sessions/{code}/results` take the same body, with `format` and `anonymous`.
 *
 * A long game takes several seconds. A refusal's message is fit to show: 413 `too_large`; 422 `bad_journal`,
 * `newer_journal`, `not_anonymous` or `too_demanding`; 404 `unknown_game`; 429 `busy`.
 */
export interface Replay {
  setup: Pick<Setup, "name" | "teams" | "itemTypes" | "map" | "scoring">;
  /** The last tick. 0, with nobody in `cast`, for a game that never started. */
  ticks: number;
  cast: CastMember[];
  items: ReplayItem[];
  zones: ReplayZone[];
  /** By the id of a player or team: null while they are off the scoreboard. Rank by `setup.scoring.order`. */
  scores: Record<string, Timeline<number | null>>;
  /** The phase's name. */
  phase: Timeline<string | null>;
  /** The `elapsedMs` at which time runs out, or null with no clock. */
  deadlineMs: Timeline<number | null>;
  /** In a game with rounds, such as "Bidding · Ann: Bid". */
  turn?: Timeline<string | null>;
  /** In a game with extensions, as the host saw them. */
  layers?: Timeline<Layer[]>;
  panels?: Timeline<Panel[]>;
  log: ReplayLine[];
  results: Results;
}

export const MAX_JOURNAL_BYTES = 20 * 1024 * 1024;
