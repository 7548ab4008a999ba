/** What an alert says, and what a GM can do about it. */

import type { Alert } from "../../common/messages";
import type { Gm } from "../session/hostSession";

export function describe({ kind, name, resolved }: Alert): string {
  switch (kind) {
    case "sos":
      return `SOS from ${name}`;
    case "stale":
      return resolved ? `${name}'s phone was silent, and is back` : `${name}'s phone is silent`;
    case "out_of_area":
      return resolved ? `${name} left the area, and is back` : `${name} has left the area`;
    case "jump":
      return `${name}'s position jumped`;
  }
}

export function showOnMap(gm: Gm, { playerId, position }: Alert): void {
  for (const dialog of document.querySelectorAll<HTMLDialogElement>(".dialog")) dialog.close();
  gm.lookAt(playerId, position);
}

/** One at a time, and no further than the first that fails. */
export async function acknowledge(gm: Gm, alerts: Alert[]): Promise<void> {
  for (const { id } of alerts) if (!(await gm.acknowledge(id))) return;
}

/** It asks, because its button appears under the thumb that has just pressed "I'm on it". */
export function markSafe(gm: Gm, call: Alert): void {
  gm.question.value = {
    title: `Is ${call.name} safe?`,
    text: "Their SOS mark leaves your map and your lists.",
    yes: "They are safe",
    onYes: () => gm.alerts.markSafe(call),
  };
}
