import { useState } from "preact/hooks";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import { Field } from "../../common/ui/Field";
import { Notice } from "../../common/ui/Notice";
import type { HostSession } from "../session/hostSession";
import { hostLinkWarning } from "./linkWarnings";
import { SecretLink } from "./SecretLink";

export function CohostDialog({ host, onClose }: { host: HostSession; onClose(): void }) {
  const [name, setName] = host.drafts.field("co-host name", "");
  const [link, setLink] = useState<string>();
  const [making, setMaking] = useState(false);
  const submit = async (event: Event) => {
    event.preventDefault();
    setMaking(true);
    const reply = await host.commandWithReply({ type: "cohost", name });
    setMaking(false);
    if (reply) setName(null);
    setLink(reply?.url);
  };
  const warning = link && hostLinkWarning(new URL(link, location.origin));
  return (
    <Dialog title={tr("Add a co-host")} onClose={onClose}>
      {warning && <Notice tone="warning">{warning}</Notice>}
      {link ? (
        <SecretLink host={host} link={link} label={tr("The co-host link")}>
          {tr(
            "Whoever opens this can run {code} as you do, sees where everyone is, and gets every alert. Keep it from the players.",
            { code: host.code },
          )}
        </SecretLink>
      ) : (
        <form class="stack" onSubmit={submit}>
          <Field label={tr("Who is it for?")} note={tr("optional")}>
            <input autofocus maxLength={60} value={name} onInput={(event) => setName(event.currentTarget.value)} />
          </Field>
          <p class="hint">{tr("A name helps you find their link, should you want to withdraw it.")}</p>
          <Button look="primary" submit disabled={making}>
            {tr("Make the link")}
          </Button>
        </form>
      )}
    </Dialog>
  );
}
