import { mdiContentCopy } from "@mdi/js";
import type { ComponentChildren } from "preact";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { QrCode } from "../../common/ui/QrCode";
import type { Toaster } from "../../common/ui/toaster";
import { copy } from "../ui/clipboard";

interface Props {
  host: { toaster: Toaster };
  link: string;
  label: string;
  children: ComponentChildren;
}

/** Shows a link that carries a credential, as a QR code and as text to copy. */
export function SecretLink({ host, link, label, children }: Props) {
  const { href } = new URL(link, location.origin);
  return (
    <div class="secret-link stack">
      <p>{children}</p>
      <QrCode text={href} label={tr("QR code of the link")} />
      <div class="row">
        <input readOnly aria-label={label} value={href} onFocus={(event) => event.currentTarget.select()} />
        <Button icon={mdiContentCopy} onClick={() => copy(host, href, tr("The link is copied."))}>
          {tr("Copy")}
        </Button>
      </div>
    </div>
  );
}
