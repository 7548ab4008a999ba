/** A player's code that came in a link, from the phone's own camera. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { tr } from "../../common/i18n/translate";
import type { GameProps } from "../props";
import { showSheet, showTab } from "../shell/navigation";

export const scannedPlayer = signal<string | null>(null);

/** Opens the form with the code filled in. It is not sent unasked, since anyone can send a link. */
export function useScannedPlayer({ phone, view }: GameProps): void {
  const code = phone.live ? scannedPlayer.value : null;
  useEffect(() => {
    if (!code || scannedPlayer.peek() !== code) return;
    scannedPlayer.value = null;
    showTab("game");
    const [offer, ...others] = view.world.you.offers.filter(({ byCode }) => byCode);
    if (!offer) phone.notifications.error(tr("You cannot use a player's code just now. This one is {code}.", { code }));
    else if (others.length > 0)
      phone.notifications.info(tr("Their code is {code}. Choose what to do with it.", { code }));
    else showSheet({ kind: "form", offer, code });
  });
}
