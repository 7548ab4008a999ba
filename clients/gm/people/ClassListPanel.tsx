import { mdiClipboardListOutline, mdiPencilOutline } from "@mdi/js";
import { useState } from "preact/hooks";
import { tr, trn } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { ConfirmButton } from "../../common/ui/Dialog";
import type { ConsoleProps } from "../props";
import { ClassListDialog } from "./ClassListDialog";
import { ListedNames } from "./ListedNames";

/** Who on the class list has yet to join, and the buttons that set the list. */
export function ClassListPanel({ host, view }: ConsoleProps) {
  const [editing, setEditing] = useState(false);
  const listed = host.group.value?.classList ?? [];
  const missing = listed.filter(({ joined }) => !joined);
  return (
    <>
      {listed.length === 0 ? (
        <>
          <p class="hint">{tr("Players pick their name from your list, and you see who has not joined.")}</p>
          <Button icon={mdiClipboardListOutline} onClick={() => setEditing(true)}>
            {tr("Paste a class list")}
          </Button>
        </>
      ) : (
        <>
          <p role="status">
            <strong>
              {trn(
                "{count} of {total} have joined.",
                "{count} of {total} have joined.",
                listed.length - missing.length,
                { total: listed.length },
              )}
            </strong>{" "}
            {missing.length > 0 && tr("Not here yet:")}
          </p>
          <ListedNames label={tr("Not joined")} names={missing} />
          <div class="dialog-answers">
            <Button icon={mdiPencilOutline} onClick={() => setEditing(true)}>
              {tr("Edit the list")}
            </Button>
            <ConfirmButton
              question={tr("Remove the class list?")}
              consequence={tr("Those who have joined stay, in their teams. Anyone else types their name.")}
              answer={tr("Remove")}
              onConfirm={() => host.command({ type: "set_class_list", text: "" })}
            >
              {tr("Remove the list")}
            </ConfirmButton>
          </div>
        </>
      )}
      {editing && <ClassListDialog host={host} view={view} onClose={() => setEditing(false)} />}
    </>
  );
}
