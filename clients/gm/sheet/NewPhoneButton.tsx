import { mdiCellphoneLink } from "@mdi/js";
import { useRef, useState } from "preact/hooks";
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
        New phone
      </Button>
      {link?.url && (
        <Dialog title={`Move ${name} to another phone`} onClose={() => setLink(null)}>
          {isSpent ? (
            <>
              <Notice tone={handoverId ? "warning" : "accent"}>
                {handoverId ? "A newer code has replaced this one." : `${name} is on the new phone.`}
              </Notice>
              <Button look="primary" onClick={() => setLink(null)}>
                Done
              </Button>
              <Button onClick={issue}>Make another code</Button>
            </>
          ) : (
            <SecretLink host={host} link={link.url} name="handover link">
              Scan this with the new phone. It takes over their name, team, score and items, and the old phone is signed
              out. It works once.
            </SecretLink>
          )}
        </Dialog>
      )}
    </>
  );
}
