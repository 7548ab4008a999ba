import { mdiClipboardListOutline, mdiPencilOutline } from "@mdi/js";
import { useState } from "preact/hooks";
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
          <p class="hint">Players pick their name from your list, and you see who has not joined.</p>
          <Button icon={mdiClipboardListOutline} onClick={() => setEditing(true)}>
            Paste a class list
          </Button>
        </>
      ) : (
        <>
          <p role="status">
            <strong>
              {listed.length - missing.length} of {listed.length} have joined.
            </strong>{" "}
            {missing.length > 0 && "Not here yet:"}
          </p>
          <ListedNames label="Not joined" names={missing} />
          <div class="dialog-answers">
            <Button icon={mdiPencilOutline} onClick={() => setEditing(true)}>
              Edit the list
            </Button>
            <ConfirmButton
              question="Remove the class list?"
              consequence="Those who have joined stay, in their teams. Anyone else types their name."
              answer="Remove"
              onConfirm={() => host.command({ type: "set_class_list", text: "" })}
            >
              Remove the list
            </ConfirmButton>
          </div>
        </>
      )}
      {editing && <ClassListDialog host={host} view={view} onClose={() => setEditing(false)} />}
    </>
  );
}
