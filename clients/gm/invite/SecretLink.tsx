import { mdiContentCopy } from "@mdi/js";
import type { ComponentChildren } from "preact";
import { Button } from "../../common/ui/Button";
import type { Gm } from "../session/hostSession";
import { copy } from "../ui/clipboard";
import { QrCode } from "./QrCode";

interface Props {
  gm: Gm;
  link: string;
  name: string;
  children: ComponentChildren;
}

/** A link for one other person, to scan or to be sent. */
export function SecretLink({ gm, link, name, children }: Props) {
  const { href } = new URL(link, location.origin);
  return (
    <div class="secret-link stack">
      <p>{children}</p>
      <QrCode text={href} label={`QR code of the ${name}`} />
      <div class="row">
        <input readOnly aria-label={`The ${name}`} value={href} onFocus={(event) => event.currentTarget.select()} />
        <Button icon={mdiContentCopy} onClick={() => copy(gm, href, `The ${name}`)}>
          Copy
        </Button>
      </div>
    </div>
  );
}
