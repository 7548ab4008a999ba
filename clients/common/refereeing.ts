/** Corrections, undo and redo, as the console sends them and is told of them. */

import type { LatLng, Scalar } from "./world";

export type Selector = { byId: string } | { byTeam: string } | "any";

/** What has state: players, the game, a team itself, or a zone. */
export type Holder = Selector | "game" | { team: string } | { zone: string };

/** An existing item, or a kind: a new item to give or place, or one that `target` holds to remove. */
type WhichItem = { itemId: string } | { itemKind: string };

/** Refused with `invariant` if it would break one of the game's invariants. Every player is told the `reason`. */
export type Correction = { reason?: string } & (
  | { kind: "set_state"; target: Holder; key: string; value: Scalar }
  | { kind: "set_team"; target: Selector; teamId: string }
  | { kind: "put"; target: Selector; position: LatLng }
  | ({ kind: "give_item"; target: Selector } & WhichItem)
  | ({ kind: "place_item" } & WhichItem & ({ position: LatLng } | { target: Selector }))
  | ({ kind: "remove_item"; target?: Selector; position?: LatLng } & WhichItem)
  /** `other` is the id of a player, zone or item, as the verb has it. Left out, it is the nearest that suits. */
  | { kind: "interact"; target: Selector; verb: string; other?: string; params?: Record<string, Scalar> }
  /** Time added to a game that ran out of it reopens the game, paused. */
  | { kind: "clock"; addMs: number }
  | { kind: "set_phase"; phase: string }
  /** Of every turn under way, or of the target's. */
  | { kind: "skip_step"; target?: Selector }
);

/** A correction that an extension adds: its `kind`, and each answer to its form. */
export type AddedCorrection = { kind: string; [field: string]: Scalar | undefined };

export type Refereeing =
  | ({ type: "correct" } & (Correction | AddedCorrection))
  /** With `gameNumber`, it is refused if the session has moved on to another game. */
  | { type: "undo" | "redo"; seq: number; preview?: boolean; gameNumber?: number };

/** One thing that an undo or a redo changes. */
export interface Change {
  /** A player's, team's or zone's name, or "The game". */
  subject: string;
  playerId?: string;
  /** A state key; or "team", "carrying", "status", "winners", "phase", "time left" and the like. */
  what: string;
  before: Scalar;
  after: Scalar;
}

/** A later action or correction that an undo or a redo makes illegal, or legal again. */
export interface Deed {
  seq: number;
  elapsedMs: number;
  text: string;
}

/** What the reply to `undo` and `redo` adds, with `preview` or without. */
export interface Consequences {
  changes: Change[];
  /** No longer legal. */
  skipped: Deed[];
  /** Skipped until now, and legal again. */
  restored: Deed[];
  /** A game that `reopens` is left paused. */
  course: "same" | "ends" | "reopens";
}
