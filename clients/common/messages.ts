/** The websocket's messages and the HTTP API's bodies. */

import type { Consequences, Refereeing } from "./refereeing";
import type {
  Challenge,
  GameEvent,
  GmSetup,
  GmWorld,
  LatLng,
  Option,
  Placement,
  RosterEntry,
  Scalar,
  Setup,
  Shape,
  TrackerStatus,
  World,
} from "./world";

export interface Fix extends LatLng {
  accuracyMeters?: number;
  headingDegrees?: number;
}

export interface ActionPayload {
  targetId?: string;
  claimId?: string;
  answer?: string;
  params?: Record<string, Scalar>;
}

export type ToServer =
  /** To resume, send `token`, and `lastEvent` to be sent the events after that number again. */
  | {
      type: "join";
      sessionId: string;
      name?: string;
      token?: string;
      invite?: string;
      teamId?: string;
      companions?: string[];
      /** Random, and the same on each try, so that a join whose `welcome` was lost finds its player again. */
      joinId?: string;
      lastEvent?: number;
    }
  | { type: "spectate"; sessionId: string; token: string }
  | { type: "location"; position: Fix }
  | { type: "action"; actionId: string; payload?: ActionPayload; id?: string }
  | { type: "choose_team"; teamId: string }
  | { type: "companions"; names: string[] }
  /** With an `id`, as an action has, it is acknowledged, and can be sent again without being said twice. */
  | { type: "chat"; text: string; channel?: Channel; id?: string }
  | { type: "sos"; position?: Fix; id?: string }
  /** From a console: also be sent `seen_by` each second, or with null no longer. */
  | { type: "see_as"; playerId: string | null }
  /** Ask for a `TrackerSetup`. */
  | { type: "tracker" }
  | { type: "ping" }
  | { type: "leave" };

export interface Refusal {
  code: string;
  message: string;
  details: Record<string, unknown>;
}

/** Why the server is about to close a socket that should not be opened again. */
export type Goodbye = "replaced" | "left" | "kicked" | "declined" | "handed_over" | "session_closed";

/** `gm` is between one player and the host. The host reads every channel. */
export type Channel = "all" | "team" | "gm";

export interface ChatMessage {
  number: number;
  /** A player's id, or "gm". */
  from: string;
  name: string;
  text: string;
  channel: Channel;
  /** On the `team` channel. */
  teamId?: string;
  /** On the `gm` channel: the player, whichever way the message goes. */
  playerId?: string;
  /** Milliseconds since 1970. */
  sentAt: number;
}

/** The finished games, and each person's record over them, best first. Equal records share a rank. */
export interface Evening {
  games: { number: number; name: string; winners: string[]; winnerNames: string[] }[];
  standings: { id: string; name: string; played: number; wins: number; rank: number }[];
}

export type Admission = "open" | "approve" | "locked";

/** What belongs to the group and outlasts a game. */
export interface Group {
  /** As it stands now. Until the host sets it, it is `open` in a lobby or after the end, and else `approve`. */
  admission: Admission;
  admissionIsSet: boolean;
  teamChoice: boolean;
  waiting: { id: string; name: string; companions: string[] }[];
  /** ISO 8601. */
  keepUntil: string | null;
  /** `journal`: it is written to disk. `keepDays`: how long finished games outlast a session that goes idle. */
  keeping: { journal: boolean; keepDays: number; idleMinutes: number };
  /** After a restart of the server, for as long as the clock is stopped. */
  waitingForPhones: { back: number; needed: number; secondsLeft: number } | null;
  /** False while the game waits for the server's storage. */
  canSave: boolean;
}

export interface Alert {
  id: string;
  kind: "sos" | "stale" | "out_of_area" | "jump";
  playerId: string;
  name: string;
  /** Where their phone last said they were. */
  position: Fix | null;
  /** Milliseconds since 1970. */
  raisedAt: number;
  /** The phone is reporting again, or the player is back in the area. The alert still has to be acknowledged. */
  resolved: boolean;
}

export interface AppLink {
  /** Opens the app and gives it its settings. */
  link: string;
  /** The link's QR code, black on white, as an SVG data URI. */
  qr: string;
}

/** How to point a tracker app at this player. It is the same each time, until they leave or are handed over. */
export interface TrackerSetup {
  token: string;
  /** Where OwnTracks and Traccar Client post. */
  url: string;
  owntracks: AppLink;
  /** Present when the server has an MQTT broker that phones can reach. */
  owntracksMqtt?: AppLink;
  traccar: AppLink;
  /** OsmAnd's "Web address", with its `{0}` placeholders, to be pasted as it is. */
  osmandUrl: string;
}

type ToAnyone<S, W> =
  | { type: "setup"; setup: S }
  | { type: "roster"; roster: RosterEntry[] }
  | { type: "world"; world: W }
  | ({ type: "error"; id?: string } & Refusal)
  | { type: "goodbye"; reason: Goodbye; message: string }
  | { type: "chat"; message: ChatMessage }
  /** After `welcome`. */
  | { type: "chat_history"; messages: ChatMessage[] }
  /** After `chat_history` once a game has finished, and whenever another does. */
  | { type: "evening"; evening: Evening }
  | { type: "pong" };

export type ToPhone =
  | ToAnyone<Setup, World>
  | { type: "welcome"; playerId: string; token: string; setup: Setup; roster: RosterEntry[]; world: World }
  | { type: "event"; number: number; event: GameEvent }
  /** The host has yet to let this phone in. A `welcome` or a `goodbye` follows. Joining again keeps its place. */
  | { type: "waiting" }
  /** This player's SOS has reached the server, or the host has acknowledged it. The latest is sent after `welcome`. */
  | { type: "sos"; status: "sent" | "seen"; id?: string }
  | ({ type: "tracker" } & TrackerSetup)
  /** Once this player's tracker has posted: after `welcome`, and whenever it changes. */
  | { type: "tracker_status"; status: TrackerStatus }
  | { type: "ack"; id: string; seq: number };

export interface LogLine {
  seq?: number;
  /** The line tells of the action or correction `seq`, which `undo` takes. */
  undoable?: true;
  elapsedMs: number;
  text: string;
  playerIds: string[];
}

/** After `welcome` the current game's latest log lines are sent again. */
export type ToConsole =
  | ToAnyone<GmSetup, GmWorld>
  /** `answered` has the ids of the calls for help that a host has acknowledged. */
  | { type: "welcome"; setup: GmSetup; roster: RosterEntry[]; world: GmWorld; answered: string[] }
  | ({ type: "log" } & LogLine)
  /** After `welcome`, and whenever it changes. */
  | { type: "group"; group: Group }
  /** After `welcome`, when it changes, and every few seconds until `alert_acked`. */
  | ({ type: "alert" } & Alert)
  | { type: "alert_acked"; id: string }
  /** `setup` comes with the first, and when it changes. */
  | { type: "seen_by"; playerId: string; setup?: Setup; world: World };

export type PlacementRequest = LatLng & Partial<Placement>;

/** `POST /api/sessions/{code}/commands` */
export type Command =
  | ({ type: "place"; zoneId?: string; pointId?: string } & PlacementRequest)
  | { type: "set_options"; options: Record<string, Scalar> }
  | { type: "add_bots"; classId: string; count: number }
  | { type: "remove_bot" | "kick"; playerId: string }
  | { type: "start" | "pause" | "resume" | "end" }
  /** `outline: null` goes back to the ruleset's shape, and `challenge: null` takes the challenge away. */
  | { type: "set_zone"; zoneId: string; name?: string; outline?: LatLng[] | Shape | null; challenge?: Challenge | null }
  /** A copy has the tags, state and shape of the original. */
  | ({ type: "add_zone"; copyOf?: string; name?: string } & Partial<LatLng>)
  | { type: "remove_zone"; zoneId: string }
  /** Needs the host key. Refused with `exists` unless `replace`. */
  | { type: "save_as"; id: string; name?: string; replace?: boolean }
  /** `auto` goes back to the default. */
  | { type: "admission"; mode: Admission | "auto" }
  | { type: "team_choice"; on: boolean }
  /** With a waiting id; without one, everyone who waits. `kick` turns one away. */
  | { type: "admit"; playerId?: string }
  | { type: "rename"; playerId: string; name: string }
  | { type: "assign"; playerIds: string[]; teamId: string }
  /** Deal everyone out to the teams afresh, evenly. In the lobby. */
  | { type: "shuffle_teams" }
  | { type: "handover"; playerId: string }
  | { type: "bench"; playerId: string; on: boolean }
  | { type: "cohost" }
  | { type: "keep"; until: string | null }
  | ({ type: "tune"; key: string; value: number } & ({ classId: string } | { playerId: string }))
  /** At a position, into a player's hands, or scattered over a zone (by default the play area). */
  | { type: "spawn_items"; kind: string; count?: number; position?: LatLng; zoneId?: string; playerId?: string }
  /** To everyone, a team or one player. An announcement also takes over their screens. */
  | { type: "chat" | "announce"; text: string; teamId?: string; playerId?: string }
  | { type: "ack_alert"; id: string }
  /** Pauses a running game. It lasts until `close`, or until a game starts or resumes. */
  | ({ type: "recall"; text?: string } & LatLng)
  | { type: "close" }
  | Refereeing
  | { type: "next_game"; ruleset?: string; options?: Record<string, Scalar>; teams?: "keep" | "shuffle" | "swap" };

export interface CommandReply extends Partial<Consequences> {
  seq: number;
  gameNumber: number;
  /** From `add_zone`. */
  zoneId?: string;
  /** From `handover`, `/j/CODE#token=TOKEN`, which works once; from `cohost`, a `gmUrl`. */
  url?: string;
}

/** `GET /api/config` */
export interface Config {
  tileUrl: string;
  tileAttribution: string;
}

/** `GET /api/rulesets` */
export interface RulesetCard {
  id: string;
  name: string;
  abstract: string;
  players: string | null;
  /** `saved` ones, made by `save_as` or the editor, can be replaced and deleted. */
  origin: "bundled" | "folder" | "saved";
  /** Its map is tied to one place on Earth. */
  placed: boolean;
  teams: string[];
  teamChoice: boolean;
  hasBots: boolean;
  options: Option[];
}

/** With the host key: `GET` and `PUT /api/rulesets/{id}` (which takes `replace?` too); `DELETE` for a saved one. */
export interface RulesetSource {
  source: string;
}

export interface Problem {
  file: string;
  line: number;
  column: number;
  message: string;
  severity: "error" | "warning";
}

/** `POST /api/sessions/{code}/import`, with the file itself as the body. Notes and reasons end a sentence about the name. */
export interface Imported {
  outlines: { name: string; shape: Shape; areaSquareMeters: number; notes: string[] }[];
  points: { name: string; position: LatLng }[];
  skipped: { name: string; reason: string }[];
}

/** `POST /api/check` with a `RulesetSource` and the host key. Without errors, `preview` is the game at its origin or at 0, 0. */
export interface Checked {
  problems: Problem[];
  preview: Omit<GmSetup, "code" | "gameNumber" | "joinUrl"> | null;
}

/** `POST /api/sessions` */
export type SessionRequest = ({ ruleset: string } | { source: string }) & {
  options?: Record<string, Scalar>;
  seed?: number;
  placement?: PlacementRequest;
  /** ISO 8601, at most 7 days off. */
  keepUntil?: string;
};

/** `joinUrl` is `/j/CODE#invite=KEY`, and `gmUrl` is `/gm#code=CODE&token=TOKEN`. */
export interface SessionCreated {
  code: string;
  gmToken: string;
  joinUrl: string;
  gmUrl: string;
}

/** `GET /api/sessions` */
export interface SessionCard {
  code: string;
  name: string;
  status: World["status"];
  paused: boolean;
  players: number;
  /** The players, and those who share their phones. */
  people: number;
  /** Those not yet acknowledged, of which `sos` are calls for help. */
  alerts: number;
  sos: number;
  keepUntil: string | null;
  /** Why its journal cannot be read. Then only `code` and perhaps `name` are known. */
  unreadable: string | null;
}
