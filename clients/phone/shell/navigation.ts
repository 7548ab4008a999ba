/** The phone's navigation state: the open tab, sheet and panel. */

import { signal } from "@preact/signals";
import type { Offer, ZoneLook } from "../../common/wire";

export type Tab = "game" | "panels" | "chat" | "players" | "inventory" | "settings";

/** A form keeps a copy of its offer, so that GPS drift does not close it over a half-typed answer. */
export type Sheet =
  | { kind: "rules" }
  | { kind: "ownCode" }
  | { kind: "personalLink" }
  | { kind: "targets"; verb: string }
  | { kind: "form"; offer: Offer; targetId?: string; code?: string }
  | { kind: "photo"; offer: Offer; zone: ZoneLook };

export const tab = signal<Tab>("game");
export const sheet = signal<Sheet | null>(null);
/** Which of the game's own panels was last looked at. */
export const panelId = signal<string | null>(null);

export function showPanel(id: string): void {
  panelId.value = id;
}

export function showTab(chosen: Tab): void {
  tab.value = chosen;
}

export function showSheet(chosen: Sheet): void {
  sheet.value = chosen;
}

export function closeSheet(): void {
  sheet.value = null;
}
