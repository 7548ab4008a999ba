import { mdiLinkVariant } from "@mdi/js";
import { useState } from "preact/hooks";
import { tr } from "../../common/i18n/translate";
import { ConfirmButton, Dialog } from "../../common/ui/Dialog";
import { SecretLink } from "../invite/SecretLink";
import type { SheetProps } from "./PlayerSheet";

/** Replaces a player's personal link, which they may have lost or let someone else see. */
export function PersonalLinkButton({ host, entry: { id: playerId, name } }: SheetProps) {
  const [link, setLink] = useState<string>();
  const renew = async () => setLink((await host.commandWithReply({ type: "personal_link", playerId }))?.url);
  return (
    <>
      <ConfirmButton
        look="plain"
        icon={mdiLinkVariant}
        question={tr("Renew {player}'s personal link?", { player: name })}
        consequence={tr(
          "The old link stops working, and you get a new one to send them. The phone that is playing stays in the game until the new link is opened.",
        )}
        answer={tr("Renew the link")}
        onConfirm={renew}
      >
        {tr("Renew link")}
      </ConfirmButton>
      {link && (
        <Dialog title={tr("{player}'s personal link", { player: name })} onClose={() => setLink(undefined)}>
          <SecretLink host={host} link={link} label={tr("The personal link")}>
            {tr(
              "Send this to {player} alone. Whoever opens it plays as them, in any browser and as often as they like.",
              { player: name },
            )}
          </SecretLink>
        </Dialog>
      )}
    </>
  );
}
