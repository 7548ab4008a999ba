/**
 * The console's UI state: the open tab, the selected player and the map tool. It is local, so a co-host has their own.
 */

import { batch, computed, type Signal, signal } from "@preact/signals";
import type { LatLng } from "../../common/wire";
import { leaveReview } from "../route";

export type Tab = "game" | "map" | "people" | "chat" | "log" | "phone";

/** A mode that receives the taps on the map. */
export interface MapTool {
  prompt?: string;
  onPick?(position: LatLng): unknown;
  /** If set, the prompt has a Cancel button. */
  onCancel?(): void;
  /** On a phone, the map fills the screen while this tool is active. */
  wide?: boolean;
}

export class UiState {
  readonly tab: Signal<Tab>;
  /** The player whose sheet is open. */
  readonly selectedPlayerId = signal<string | null>(null);
  /** The positions that the map was last asked to show. While it is null, the camera keeps the whole game in view. */
  readonly flyTo = signal<{ positions: LatLng[]; onlyPan?: boolean } | null>(null);
  readonly activeTool = signal<MapTool | null>(null);
  private readonly pickTool = signal<MapTool | null>(null);
  readonly tool = computed(() => this.pickTool.value ?? this.activeTool.value);

  constructor(tab: Tab) {
    this.tab = signal(tab);
  }

  openTab(tab: Tab): void {
    batch(() => {
      this.pickTool.peek()?.onCancel?.();
      this.select(null);
      this.tab.value = tab;
    });
  }

  /**
   * Opens a player's sheet, and moves the map to `position` if given. Closing the sheet returns the map to the whole
   * game.
   */
  select(playerId: string | null, position?: LatLng | null): void {
    batch(() => {
      // Alerts stay visible above a replay, so close the replay, which would cover the sheet and the map.
      leaveReview();
      if (position) this.flyToPositions([position]);
      else if (!playerId && this.selectedPlayerId.peek()) this.flyTo.value = null;
      this.selectedPlayerId.value = playerId;
    });
  }

  flyToPositions(positions: LatLng[]): void {
    this.flyTo.value = { positions };
  }

  /** Brings one position into view. It zooms only if the map is far out. */
  panTo({ lat, lng }: LatLng): void {
    this.flyTo.value = { positions: [{ lat, lng }], onlyPan: true };
  }

  /** Asks the host to tap one point on the map. Until then, this overrides `activeTool`. */
  pick({ prompt, onPick, onCancel }: MapTool): void {
    this.pickTool.value = {
      prompt,
      wide: true,
      onPick: (position) => {
        this.pickTool.value = null;
        onPick?.(position);
      },
      onCancel: () => {
        this.pickTool.value = null;
        onCancel?.();
      },
    };
  }
}
