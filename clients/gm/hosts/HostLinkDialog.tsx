import { useState } from "preact/hooks";
import { tr } from "../../common/i18n/translate";
import { Dialog } from "../../common/ui/Dialog";
import { Notice } from "../../common/ui/Notice";
import { Toasts } from "../../common/ui/Toasts";
import { Toaster } from "../../common/ui/toaster";
import type { HostWithKey } from "../../common/wire";
import { hostLinkWarning } from "../invite/linkWarnings";
import { SecretLink } from "../invite/SecretLink";

/** A host's new link. It is shown only once, so a stray tap on the backdrop does not close it. */
export function HostLinkDialog({ host, onClose }: { host: HostWithKey; onClose(): void }) {
  const [toaster] = useState(() => new Toaster());
  const warning = hostLinkWarning(new URL(host.url, location.origin));
  return (
    <Dialog title={tr("The link for {name}", { name: host.name })} onClose={onClose} ignoreBackdrop>
      {warning && <Notice tone="warning">{warning}</Notice>}
      <SecretLink host={{ toaster }} link={host.url} label={tr("The host link")}>
        {tr(
          "Send it now: it cannot be shown again. Whoever opens it hosts as {name}, and sees where their players are. To try it without signing out, use a private window.",
          { name: host.name },
        )}
      </SecretLink>
      <Toasts toaster={toaster} />
    </Dialog>
  );
}
