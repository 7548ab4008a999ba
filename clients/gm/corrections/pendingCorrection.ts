/**
 * The correction whose dialog is open. It is kept here because the sheet or panel that opened it may unmount as the
 * game goes on.
 */

import { signal } from "@preact/signals";
import type { Card, Correctable, GmWorld, Item, LatLng, LogLine, Round } from "../../common/wire";
import type { StateOwner } from "./stateOwners";

export type CorrectionRequest =
  | { about: "state"; owner: StateOwner; key: string }
  | { about: "team"; playerId: string }
  | { about: "position"; playerId: string; position: LatLng }
  | { about: "action"; playerId: string; verb: Correctable["verbs"][number] }
  | { about: "giving"; playerId: string }
  | { about: "taking"; playerId: string; item: Item }
  | { about: "dealing"; playerId: string }
  | { about: "discarding"; playerId: string; deckId: string; card: Card }
  | { about: "placing"; position: LatLng }
  | { about: "removing"; position: LatLng }
  | { about: "clock" }
  | { about: "phase" }
  /** Without a `turn`, skips the step of everyone whom the round is waiting for. */
  | { about: "step"; round: number; turn?: Round["turns"][number] }
  | { about: "added"; ruling: NonNullable<GmWorld["rulings"]>[number] }
  | { about: "line"; direction: "undo" | "redo"; seq: number; line: LogLine };

export class PendingCorrection {
  readonly request = signal<CorrectionRequest | null>(null);

  open(request: CorrectionRequest): void {
    this.request.value = request;
  }

  /** Closes the dialog of `request`, unless the host has since opened another. */
  closeIfCurrent(request: CorrectionRequest | null): void {
    if (this.request.peek() === request) this.close();
  }

  close(): void {
    this.request.value = null;
  }
}
