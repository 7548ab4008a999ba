import { mdiAutorenew, mdiShareVariantOutline } from "@mdi/js";
import { playerName } from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { ConfirmButton } from "../../common/ui/Dialog";
import { Notice } from "../../common/ui/Notice";
import { QrCode } from "../../common/ui/QrCode";
import { CopyButton } from "../position/CopyButton";
import type { GameProps } from "../props";
import "./personalLink.css";

/** The ways to save a personal link, and a button that renews it. `link` is null if a host made it. */
export function PersonalLink({ phone, view, link }: GameProps & { link: string | null }) {
  const url = link && new URL(link, location.origin).href;
  const name = playerName(view, view.world.you.id);
  // compat-ignore api.Navigator.share: without it the link can still be copied
  const share = () => url && navigator.share({ title: `${view.setup.name}: ${name}`, url }).catch(() => {});
  return (
    <div class="personal-link stack">
      {url ? (
        <>
          <p>
            {tr(
              "Send this to yourself, or put it in a note. It gets you back in from any phone or browser, as often as you need.",
            )}
          </p>
          <input readOnly aria-label={tr("Your link")} value={url} onFocus={(event) => event.currentTarget.select()} />
          {"share" in navigator && (
            <Button look="primary" icon={mdiShareVariantOutline} onClick={share}>
              {tr("Send it to myself")}
            </Button>
          )}
          <CopyButton key={url} label={tr("Copy the link")} text={url} />
          <details>
            <summary>{tr("Show it as a QR code")}</summary>
            <QrCode text={url} label={tr("Your personal link, as a QR code")} />
          </details>
          <Notice tone="warning">
            {tr("Keep it secret. Whoever opens it plays as {player}, and signs this phone out.", { player: name })}
          </Notice>
        </>
      ) : (
        <p>{tr("Your host has made you a new link, which cannot be shown here. Ask them for it, or make another.")}</p>
      )}
      {phone.live && (
        <ConfirmButton
          look="plain"
          icon={mdiAutorenew}
          question={tr("Make a new link?")}
          consequence={tr("The old link stops working, wherever it was saved. This phone stays in the game.")}
          answer={tr("Replace the link")}
          onConfirm={() => phone.send({ type: "personal_link", renew: true })}
        >
          {tr("Make a new link")}
        </ConfirmButton>
      )}
    </div>
  );
}
