import { mdiExitRun } from "@mdi/js";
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
            ? "Your SOS has not been sent. If you leave, it never will be."
            : "Your SOS is still open. Stay in the game, so that your host can find you."}
        </Notice>
      )}
      {waiting && <Notice tone="danger">Not sent yet: {waiting}. If you leave, that is lost.</Notice>}
      {!phone.live && (
        <Notice tone="warning">No connection, so your host will not be told. They may come looking for you.</Notice>
      )}
    </>
  );
  return (
    <ConfirmButton
      icon={mdiExitRun}
      question="Leave the game?"
      warnings={warnings}
      consequence="You give up your place. Your host will no longer see where you are, and you cannot send an SOS. Tell them if you are going home."
      answer="Leave"
      onConfirm={() => phone.leave()}
    >
      Leave the game
    </ConfirmButton>
  );
}
