import { mdiAlertOctagon, mdiCheckCircle, mdiClose, mdiWifiOff } from "@mdi/js";
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { expectsSilence, takesPositions } from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import { Icon } from "../../common/ui/Icon";
import { Notice } from "../../common/ui/Notice";
import type { PhoneSession } from "../session/phoneSession";
import { HoldButton } from "./HoldButton";
import { SendLocationButton } from "./SendLocationButton";
import "./safety.css";

/** The dialog is apart from its button, so that it stays open when the screen that had the button goes away. */
export const sosDialogOpen = signal(false);

const lacksPosition = ({ view }: PhoneSession) => view.value !== null && !takesPositions(view.value);

function setOpen(open: boolean): void {
  sosDialogOpen.value = open;
}

/** The SOS button, in the same corner of every screen. It only opens a dialog, so an accidental touch sends nothing. */
export function SosButton() {
  return (
    <button type="button" class="sos-button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
      {tr("SOS")}
    </button>
  );
}

export function SosDialog({ phone }: { phone: PhoneSession }) {
  useLayoutEffect(() => () => setOpen(false), []);
  if (!sosDialogOpen.value) return null;
  const raise = () => {
    setOpen(false);
    phone.sos.raise();
  };
  return (
    <Dialog title={tr("Do you need help?")} onClose={() => setOpen(false)}>
      <p>
        {lacksPosition(phone)
          ? tr("If you are hurt, lost or scared, this tells your host. You can then send them your location.")
          : tr("If you are hurt, lost or scared, this tells your host and shows them where you are.")}
      </p>
      <p>
        <strong>{tr("If someone is in danger, phone the emergency number first.")}</strong>{" "}
        {phone.view.value && expectsSilence(phone.view.value)
          ? tr("This only reaches your host, who may not be watching.")
          : tr("This only reaches your host.")}
      </p>
      {!phone.live && (
        <Notice tone="warning" icon={mdiWifiOff}>
          <strong>{tr("No connection.")}</strong>{" "}
          {tr("Your host will not get this until there is one. Shout, or phone someone, if you can.")}
        </Notice>
      )}
      <HoldButton label={tr("Alert my host")} onHeld={raise} />
    </Dialog>
  );
}

const wordsByStatus = () => ({
  sending: [tr("SOS not sent yet"), tr("This phone keeps trying. Shout, or phone someone, if you can.")],
  sent: [tr("SOS sent"), tr("Waiting for your host to see it. Stay where you are, if it is safe.")],
  seen: [tr("Your host has seen your SOS"), tr("Stay where you are, if it is safe. Use Chat to tell them more.")],
});

/** Replaces the usual advice during a recall, so that someone who is hurt is not told both to go and to stay. */
const recallAdvice = () => tr("If you cannot get to the meeting place, stay where you are and say so in Chat.");

/** The title and advice for this player's SOS. Empty while there is none. */
export function sosWords({ sos, view }: PhoneSession): (string | undefined)[] {
  const status = sos.status.value;
  if (!status) return [];
  const [title, usually] = wordsByStatus()[status];
  return [title, view.value?.world.recall && status !== "sending" ? recallAdvice() : usually];
}

export function SosBanner({ phone }: { phone: PhoneSession }) {
  const { sos } = phone;
  const status = sos.status.value;
  if (!status) return null;
  const [title, advice] = sosWords(phone);
  return (
    <section class="sos-banner row" aria-label={tr("SOS")} aria-live="assertive" data-status={status}>
      <Icon path={status === "seen" ? mdiCheckCircle : mdiAlertOctagon} />
      <div class="grow">
        <p>
          <strong>{title}</strong> {advice}
        </p>
        {lacksPosition(phone) && <SendLocationButton phone={phone} />}
      </div>
      {status === "seen" && <Button look="quiet" icon={mdiClose} label={tr("Dismiss")} onClick={() => sos.clear()} />}
    </section>
  );
}
