/** What the GM is about to rule on. It outlives the sheet or the panel that raised it, as the game goes on meanwhile. */

import { signal } from "@preact/signals";
import type { LogLine } from "../../common/messages";
import type { Round } from "../../common/rounds";
import type { Correctable, GmWorld, Item, LatLng } from "../../common/world";
import type { Keeper } from "./stateOwners";

export type Matter =
  | { about: "state"; keeper: Keeper; key: string }
  | { about: "team"; playerId: string }
  | { about: "position"; playerId: string; position: LatLng }
  | { about: "action"; playerId: string; verb: Correctable["verbs"][number] }
  | { about: "giving"; playerId: string }
  | { about: "taking"; playerId: string; item: Item }
  | { about: "placing"; position: LatLng }
  | { about: "removing"; position: LatLng }
  | { about: "clock" }
  | { about: "phase" }
  /** Without a `turn`, of everyone whom the round is waiting for. */
  | { about: "step"; round: number; turn?: Round["turns"][number] }
  | { about: "added"; ruling: NonNullable<GmWorld["rulings"]>[number] }
  | { about: "line"; way: "undo" | "redo"; seq: number; line: LogLine };

export class Referee {
  readonly matter = signal<Matter | null>(null);

  raise(matter: Matter): void {
    this.matter.value = matter;
  }

  /** Closes its dialog, unless the GM has gone on to another. */
  settle(matter: Matter | null): void {
    if (this.matter.peek() === matter) this.drop();
  }

  drop(): void {
    this.matter.value = null;
  }
}
