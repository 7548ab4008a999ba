import { mdiBellOff, mdiClose } from "@mdi/js";
import { useState } from "preact/hooks";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Icon } from "../../common/ui/Icon";
import type { HostSession } from "../session/hostSession";
import { PushDialog } from "./PushDialog";
import { pushStatusOf } from "./pushStatus";

/** A laptop is not carried in a pocket, so it is warned only when notifications that it asked for have failed. */
const isCarried = matchMedia("(pointer: coarse)").matches;

/** Says that an SOS would not reach this phone while it is locked, until the host fixes that or dismisses it. */
export function PushWarning({ host }: { host: HostSession }) {
  const [open, setOpen] = useState(false);
  const [dismissed, setDismissed] = host.drafts.field<string>("push-warning", "");
  const [{ own }, state] = [pushStatusOf(host), host.push.state.value];
  const problem = own === "failing" ? own : own === "off" && isCarried && state !== "unknown" ? state : null;
  const setUp = () => {
    setOpen(true);
    if (state === "off") host.push.turnOn();
  };
  return (
    <>
      {problem && problem !== dismissed && (
        <div class="alert-line row" data-tone="warning">
          <Icon path={mdiBellOff} />
          <p class="grow">
            <strong>{own === "failing" ? tr("Notifications are failing") : tr("Notifications are off")}</strong>{" "}
            {own === "failing" ? tr("An SOS may not ring a locked phone") : tr("An SOS will not ring a locked phone")}
          </p>
          <Button onClick={setUp}>{state === "off" ? tr("Turn on") : tr("Details")}</Button>
          <Button look="quiet" icon={mdiClose} label={tr("Hide this warning")} onClick={() => setDismissed(problem)} />
        </div>
      )}
      {open && <PushDialog host={host} onClose={() => setOpen(false)} />}
    </>
  );
}
