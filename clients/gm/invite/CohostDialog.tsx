import { useState } from "preact/hooks";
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
    <Dialog title="Add a co-host" onClose={onClose}>
      {warning && <Notice tone="warning">{warning}</Notice>}
      {link ? (
        <SecretLink host={host} link={link} name="co-host link">
          Whoever opens this can run {host.code} as you do, sees where everyone is, and gets every alert. Keep it from
          the players.
        </SecretLink>
      ) : (
        <form class="stack" onSubmit={submit}>
          <Field label="Who is it for?" note="optional">
            <input autofocus maxLength={60} value={name} onInput={(event) => setName(event.currentTarget.value)} />
          </Field>
          <p class="hint">A name helps you find their link, should you want to withdraw it.</p>
          <Button look="primary" submit disabled={making}>
            Make the link
          </Button>
        </form>
      )}
    </Dialog>
  );
}
