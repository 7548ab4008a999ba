import { mdiDeleteOutline } from "@mdi/js";
import { tr, trc } from "../../common/i18n/translate";
import { ConfirmButton } from "../../common/ui/Dialog";
import type { ConsoleProps } from "../props";
import { goTo } from "../route";
import { ClosingWarnings } from "./ClosingWarnings";

export function CloseSessionButton({ host, view }: ConsoleProps) {
  return (
    <ConfirmButton
      icon={mdiDeleteOutline}
      question={tr("Close {code}?", { code: host.code })}
      warnings={<ClosingWarnings host={host} view={view} />}
      consequence={tr(
        "Every phone is sent back to the join screen, and the record of this session's games is deleted.",
      )}
      answer={tr("Close and delete")}
      onConfirm={async () => (await host.delete()) && goTo(null)}
    >
      {trc("button: delete a session", "Close {code}", { code: host.code })}
    </ConfirmButton>
  );
}
