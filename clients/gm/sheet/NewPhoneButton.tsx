import { mdiCellphoneLink } from "@mdi/js";
import { useRef, useState } from "preact/hooks";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import { Notice } from "../../common/ui/Notice";
import type { CommandReply } from "../../common/wire";
import { SecretLink } from "../invite/SecretLink";
import type { SheetProps } from "./PlayerSheet";

/** Shows a code that moves a player to another phone, for as long as that code works. */
export function NewPhoneButton({ host, entry: { id: playerId, name, handoverId } }: SheetProps) {
  const [link, setLink] = useState<CommandReply | null>(null);
  // The reply may come before the roster does, so a link is spent only once the roster has had it and lost it.
  const listed = useRef(new Set<string | undefined>());
  if (handoverId) listed.current.add(handoverId);
  const isSpent = listed.current.has(link?.handoverId) && handoverId !== link?.handoverId;
  const issue = async () => setLink(await host.commandWithReply({ type: "handover", playerId }));
  return (
    <>
      <Button icon={mdiCellphoneLink} onClick={issue}>
        {tr("New phone")}
      </Button>
      {link?.url && (
        <Dialog title={tr("Move {player} to another phone", { player: name })} onClose={() => setLink(null)}>
          {isSpent ? (
            <>
              <Notice tone={handoverId ? "warning" : "accent"}>
                {handoverId
                  ? tr("A newer code has replaced this one.")
                  : tr("{player} is on the new phone.", { player: name })}
              </Notice>
              <Button look="primary" onClick={() => setLink(null)}>
                {tr("Done")}
              </Button>
              <Button onClick={issue}>{tr("Make another code")}</Button>
            </>
          ) : (
            <SecretLink host={host} link={link.url} label={tr("The handover link")}>
              {tr(
                "Scan this with the new phone. It takes over their name, team, score and items, and the old phone is signed out. It works once.",
              )}
            </SecretLink>
          )}
        </Dialog>
      )}
    </>
  );
}
