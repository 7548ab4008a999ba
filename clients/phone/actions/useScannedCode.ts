/** A checkpoint's code that came in a link, from the phone's own camera. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { stageOf } from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import type { GameProps } from "../props";
import { explainCodeRefusal } from "../session/refusalText";
import { closeSheet, showTab } from "../shell/navigation";
import { verbForCode } from "./checkpointCodes";

export const scanned = signal<string | null>(null);

const unusableCodeTexts = () => ({
  lobby: tr("The game has not started. Scan it again once it has."),
  running: tr("That code is of no use to you just now."),
  paused: tr("The game is paused. Scan it again when it goes on."),
  ended: tr("The game is over."),
});

/** Sends the scanned code as soon as the phone is connected, or can queue it. */
export function useScannedCode({ phone, view }: GameProps): void {
  const answer = phone.live || phone.offline.active.value ? scanned.value : null;
  useEffect(() => {
    if (!answer || scanned.peek() !== answer) return;
    scanned.value = null;
    showTab("game");
    closeSheet();
    const challenged = view.world.zones.filter((zone) => zone.challenge).map((zone) => zone.id);
    const verb = verbForCode(view.world.you, challenged);
    if (!verb) return phone.notifications.error(unusableCodeTexts()[stageOf(view)]);
    phone.actions.attempt(verb, { answer }).then((outcome) => {
      if (typeof outcome === "object") phone.notifications.error(explainCodeRefusal(outcome));
      else if (outcome === "accepted") phone.notifications.info(tr("Code accepted."));
    });
  });
}
