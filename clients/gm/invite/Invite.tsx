import { mdiContentCopy } from "@mdi/js";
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
        <QrCode text={url.href} label="QR code of the join link" />
        <div>
          <p class="hint">
            Scan, or enter this code at{" "}
            <a href={url.href} target="_blank" rel="noreferrer">
              {url.host}
            </a>
          </p>
          <p class="invite-code">{view.setup.code}</p>
          <Button icon={mdiContentCopy} onClick={() => copy(host, url.href, "The join link")}>
            Copy link
          </Button>
        </div>
      </div>
    </>
  );
}
