import { mdiContentCopy } from "@mdi/js";
import { tr, trRich } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { QrCode } from "../../common/ui/QrCode";
import type { ConsoleProps } from "../props";
import { copy } from "../ui/clipboard";
import { LinkWarning } from "./LinkWarning";

export function Invite({ host, view, large }: ConsoleProps & { large?: boolean }) {
  const url = new URL(view.setup.joinUrl, location.origin);
  return (
    <>
      <LinkWarning url={url} />
      <div class="invite" data-large={large}>
        <QrCode text={url.href} label={tr("QR code of the join link")} />
        <div>
          <p class="hint">
            {trRich("Scan, or enter this code at {address}", {
              address: (
                <a href={url.href} target="_blank" rel="noreferrer">
                  {url.host}
                </a>
              ),
            })}
          </p>
          <p class="invite-code">{view.setup.code}</p>
          <Button icon={mdiContentCopy} onClick={() => copy(host, url.href, tr("The join link is copied."))}>
            {tr("Copy link")}
          </Button>
        </div>
      </div>
    </>
  );
}
