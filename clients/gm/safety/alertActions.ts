/** What an alert says, and what a host can do about it. */

import type { Alert } from "../../common/wire";
import type { HostSession } from "../session/hostSession";

export function alertText({ kind, name, resolved }: Alert, gpsStopped = false): string {
  switch (kind) {
    case "sos":
      return `SOS from ${name}`;
    case "stale":
      if (gpsStopped && !resolved) return `${name}'s GPS has stopped`;
      return resolved ? `${name}'s phone was silent, and is back` : `${name}'s phone is silent`;
    case "out_of_area":
      return resolved ? `${name} left the area, and is back` : `${name} has left the area`;
    case "jump":
      return `${name}'s position jumped`;
  }
}

export function showOnMap(host: HostSession, { playerId, position }: Pick<Alert, "playerId" | "position">): void {
  for (const dialog of document.querySelectorAll<HTMLDialogElement>(".dialog")) dialog.close();
  host.showPlayer(playerId, position);
}

/** Acknowledges the alerts one at a time, and stops at the first failure. */
export async function acknowledge(host: HostSession, alerts: Alert[]): Promise<void> {
  for (const { id } of alerts) if (!(await host.acknowledge(id))) return;
}

/** Asks for confirmation, because this button replaces "I'm on it" and a double tap would press both. */
export function markSafe(host: HostSession, call: Alert): void {
  host.confirmation.value = {
    title: `Is ${call.name} safe?`,
    text: "This ends their SOS, on their phone and on every host's console.",
    yes: "They are safe",
    onYes: () => host.markSafe(call.id),
  };
}
