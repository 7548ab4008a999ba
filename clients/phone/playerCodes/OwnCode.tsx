import { mdiQrcode } from "@mdi/js";
import { useEffect, useState } from "preact/hooks";
import { playerName } from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import type { GameProps } from "../props";
import { closeSheet, showSheet } from "../shell/navigation";
import "./playerCodes.css";

/** The code is behind a button, so that nobody reads it over a shoulder. */
export function OwnCodeButton({ view }: Pick<GameProps, "view">) {
  if (!view.world.you.code) return null;
  return (
    <div class="own-code-button">
      <Button icon={mdiQrcode} onClick={() => showSheet({ kind: "ownCode" })}>
        {tr("My code")}
      </Button>
    </div>
  );
}

export function OwnCodeDialog({ view }: GameProps) {
  const { id, code } = view.world.you;
  // The encoder is left out of the first load. If it cannot be fetched, the letters are enough.
  const [qr, setQr] = useState<typeof import("../../common/ui/QrCode")>();
  useEffect(() => void import("../../common/ui/QrCode").then(setQr, () => {}), []);
  if (!code) return null;
  return (
    <Dialog title={tr("{player}'s code", { player: playerName(view, id) })} onClose={closeSheet}>
      <div class="own-code stack">
        <div class="own-code-qr">
          {qr && <qr.QrCode text={`${location.origin}/#player=${code}`} label={tr("Your code, as a QR code")} />}
        </div>
        <code>{code}</code>
        <p class="hint">{tr("Show it only when the rules say that you must. Anyone who has seen it can use it.")}</p>
      </div>
    </Dialog>
  );
}
