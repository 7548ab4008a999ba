import { mdiDeleteOutline } from "@mdi/js";
import { stageOf } from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import { ConfirmButton } from "../../common/ui/Dialog";
import { ClosingWarnings } from "../console/ClosingWarnings";
import { DownloadPhotosButton } from "../pictures/DownloadPhotosButton";
import type { ConsoleProps } from "../props";
import { goTo } from "../route";
import { retentionText } from "./retentionText";

export function RetentionPanel({ host, view }: ConsoleProps) {
  const group = host.group.value;
  return (
    <>
      {group && <p class="hint">{retentionText(group, stageOf(view))}</p>}
      {group?.photos && !view.world.photos && <DownloadPhotosButton host={host} />}
      <ConfirmButton
        icon={mdiDeleteOutline}
        question={tr("Delete everything now?")}
        warnings={<ClosingWarnings host={host} view={view} />}
        consequence={tr(
          "This closes {code} for everyone, and deletes its names, chat, results and replays from the server for good. Files that you have downloaded stay with you.",
          { code: host.code },
        )}
        answer={tr("Delete it all")}
        onConfirm={async () => (await host.delete()) && goTo(null)}
      >
        {tr("Delete everything now")}
      </ConfirmButton>
    </>
  );
}
