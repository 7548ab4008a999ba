import { mdiDeleteOutline } from "@mdi/js";
import { ConfirmButton } from "../../common/ui/Dialog";
import type { ConsoleProps } from "../props";
import { goTo } from "../route";
import { ClosingWarnings } from "./ClosingWarnings";

export function CloseSessionButton({ host, view }: ConsoleProps) {
  return (
    <ConfirmButton
      icon={mdiDeleteOutline}
      question={`Close ${host.code}?`}
      warnings={<ClosingWarnings host={host} view={view} />}
      consequence="Every phone is sent back to the join screen, and the record of this session's games is deleted."
      answer="Close and delete"
      onConfirm={async () => (await host.delete()) && goTo(null)}
    >
      Close {host.code}
    </ConfirmButton>
  );
}
