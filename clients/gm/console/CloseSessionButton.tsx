import { mdiDeleteOutline } from "@mdi/js";
import { formatNames } from "../../common/format";
import { ConfirmButton } from "../../common/ui/Dialog";
import { Notice } from "../../common/ui/Notice";
import type { ConsoleProps } from "../props";
import { goTo } from "../route";
import { namesOf } from "../safety/rollCall";

export function CloseSessionButton({ host, view }: ConsoleProps) {
  const calling = host.alerts.activeSos.value.map(({ name }) => name);
  const out = namesOf(host.rollCall.stillOut(view));
  const warnings = (
    <>
      {calling.length > 0 && <Notice tone="danger">An SOS is still open: {formatNames(calling, Infinity)}.</Notice>}
      {out.length > 0 && (
        <Notice tone="warning">
          Still out, as far as you have counted: {formatNames(out, 12)}. Once it is closed you cannot see them or call
          them back, and they cannot send an SOS.
        </Notice>
      )}
    </>
  );
  return (
    <ConfirmButton
      icon={mdiDeleteOutline}
      question={`Close ${host.code}?`}
      warnings={warnings}
      consequence="Every phone is sent back to the join screen, and the record of this session's games is deleted."
      answer="Close and delete"
      onConfirm={async () => (await host.delete()) && goTo(null)}
    >
      Close {host.code}
    </ConfirmButton>
  );
}
