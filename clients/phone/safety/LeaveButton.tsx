import { mdiExitRun } from "@mdi/js";
import { tr } from "../../common/i18n/translate";
import { ConfirmButton } from "../../common/ui/Dialog";
import { Notice } from "../../common/ui/Notice";
import { describeEntries } from "../queue/entries";
import type { PhoneSession } from "../session/phoneSession";

export function LeaveButton({ phone }: { phone: PhoneSession }) {
  const sos = phone.sos.status.value;
  const waiting = describeEntries([
    ...(phone.uploader.caughtUp.value ? [] : phone.uploader.backlog),
    ...phone.chat.unsent.value,
  ]);
  const warnings = (
    <>
      {sos && (
        <Notice tone="danger">
          {sos === "sending"
            ? tr("Your SOS has not been sent. If you leave, it never will be.")
            : tr("Your SOS is still open. Stay in the game, so that your host can find you.")}
        </Notice>
      )}
      {waiting && (
        <Notice tone="danger">{tr("Not sent yet: {things}. If you leave, that is lost.", { things: waiting })}</Notice>
      )}
      {!phone.live && (
        <Notice tone="warning">
          {tr("No connection, so your host will not be told. They may come looking for you.")}
        </Notice>
      )}
    </>
  );
  return (
    <ConfirmButton
      icon={mdiExitRun}
      question={tr("Leave the game?")}
      warnings={warnings}
      consequence={tr(
        "You give up your place. Your host will no longer see where you are, and you cannot send an SOS. Tell them if you are going home.",
      )}
      answer={tr("Leave")}
      onConfirm={() => phone.leave()}
    >
      {tr("Leave the game")}
    </ConfirmButton>
  );
}
