import { useEffect, useState } from "preact/hooks";
import { errorMessage } from "../../common/connection/http";
import { tr, trc } from "../../common/i18n/translate";
import { Dialog } from "../../common/ui/Dialog";
import { Notice } from "../../common/ui/Notice";
import type { HostSession } from "../session/hostSession";
import { SecretLink } from "./SecretLink";

export function BoardDialog({ host, onClose }: { host: HostSession; onClose(): void }) {
  const [link, setLink] = useState<string>();
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    host.send({ type: "board" }).then(
      ({ url }) => setLink(url),
      (error) => setFailure(errorMessage(error)),
    );
  }, [host]);
  return (
    <Dialog title={trc("scoreboard for a projector", "The board")} onClose={onClose}>
      {failure && <Notice tone="danger">{failure}</Notice>}
      {link && (
        <>
          <SecretLink host={host} link={link} label={tr("The board link")}>
            {tr(
              "For a projector or a second screen. It shows names, scores and the time left, and never where anyone is.",
            )}
          </SecretLink>
          <a class="button" data-look="primary" href={link} target="_blank" rel="noreferrer">
            {tr("Open the board")}
          </a>
        </>
      )}
    </Dialog>
  );
}
