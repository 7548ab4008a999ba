/** What an alert says, and what a host can do about it. */

import { tr } from "../../common/i18n/translate";
import type { Alert } from "../../common/wire";
import type { HostSession } from "../session/hostSession";

export function alertText({ kind, name, resolved }: Alert, gpsStopped = false): string {
  switch (kind) {
    case "sos":
      return tr("SOS from {names}", { names: name });
    case "stale":
      if (gpsStopped && !resolved) return tr("{player}'s GPS has stopped", { player: name });
      return resolved
        ? tr("{player}'s phone was silent, and is back", { player: name })
        : tr("{player}'s phone is silent", { player: name });
    case "out_of_area":
      return resolved
        ? tr("{player} left the area, and is back", { player: name })
        : tr("{player} has left the area", { player: name });
    case "jump":
      return tr("{player}'s position jumped", { player: name });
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
    title: tr("Is {player} safe?", { player: call.name }),
    text: tr("This ends their SOS, on their phone and on every host's console."),
    yes: tr("They are safe"),
    onYes: () => host.markSafe(call.id),
  };
}
