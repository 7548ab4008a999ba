/** What the GM is looking at. It belongs to this screen alone: a co-host has their own. */

import { batch, computed, type Signal, signal } from "@preact/signals";
import type { LatLng } from "../../common/world";
import { leaveReview } from "../route";

export type Tab = "game" | "map" | "people" | "chat" | "log" | "phone";

/** Something that takes over the map's taps. */
export interface MapTool {
  prompt?: string;
  onPick?(position: LatLng): unknown;
  /** With this, the prompt has a Cancel button. */
  onCancel?(): void;
  /** On a phone, the map fills the screen meanwhile. */
  wide?: boolean;
}

export class DeskState {
  readonly tab: Signal<Tab>;
  /** The player whose sheet is open. */
  readonly selected = signal<string | null>(null);
  /** Where the camera has been sent. Without it, the camera keeps the whole game in view. */
  readonly shot = signal<{ positions: LatLng[] } | null>(null);
  readonly standingTool = signal<MapTool | null>(null);
  private readonly question = signal<MapTool | null>(null);
  readonly tool = computed(() => this.question.value ?? this.standingTool.value);

  constructor(tab: Tab) {
    this.tab = signal(tab);
  }

  open(tab: Tab): void {
    batch(() => {
      this.question.peek()?.onCancel?.();
      this.select(null);
      this.tab.value = tab;
    });
  }

  /** Opens a player's sheet, with the map on them if they have a position. Closing it lets the map go. */
  select(playerId: string | null, position?: LatLng | null): void {
    batch(() => {
      // An alert's buttons lead here from above a replay, which would cover what they show.
      leaveReview();
      if (position) this.show([position]);
      else if (!playerId && this.selected.peek()) this.shot.value = null;
      this.selected.value = playerId;
    });
  }

  show(positions: LatLng[]): void {
    this.shot.value = { positions };
  }

  /** Asks for one spot on the map. */
  pick({ prompt, onPick, onCancel }: MapTool): void {
    this.question.value = {
      prompt,
      wide: true,
      onPick: (position) => {
        this.question.value = null;
        onPick?.(position);
      },
      onCancel: () => {
        this.question.value = null;
        onCancel?.();
      },
    };
  }
}
