import { mdiAccountMultiplePlus } from "@mdi/js";
import { useEffect, useState } from "preact/hooks";
import { formatNames } from "../../common/format";
import { rosterEntryOf } from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import { Field } from "../../common/ui/Field";
import { Notice } from "../../common/ui/Notice";
import type { GameProps } from "../props";

/** Edits the names of those who share this phone, so that the host's head count is right. */
export function Companions({ phone, view }: GameProps) {
  const companions = rosterEntryOf(view, view.world.you.id)?.companions ?? [];
  const [open, setOpen] = useState(false);
  // The draft stays until the server has the names, so that any which it refuses need not be typed again.
  const [typed, setTyped] = phone.drafts.field("companions", companions.join(", "));
  const names = typed.split(/[,、，،]/).flatMap((name) => name.trim() || []);
  const isSaved = !open && names.join() === companions.join();
  useEffect(() => void (isSaved && phone.drafts.write("companions", null)), [phone, isSaved]);
  const save = (event: Event) => {
    event.preventDefault();
    if (phone.send({ type: "companions", names })) setOpen(false);
  };
  return (
    <>
      <Button icon={mdiAccountMultiplePlus} onClick={() => setOpen(true)}>
        <span class="one-line">
          {companions.length > 0 ? tr("With {names}", { names: formatNames(companions) }) : tr("Sharing this phone?")}
        </span>
      </Button>
      {open && (
        <Dialog title={tr("Who is with you?")} onClose={() => setOpen(false)}>
          <form class="stack" onSubmit={save}>
            <p>{tr("You play as one and stay together. Your host sees their names, so nobody is left behind.")}</p>
            <Field label={tr("Their names")} note={tr("with commas between")}>
              <input
                value={typed}
                onInput={(event) => setTyped(event.currentTarget.value)}
                autocapitalize="words"
                autocomplete="off"
              />
            </Field>
            {!phone.live && <Notice tone="warning">{tr("No connection. Try again in a moment.")}</Notice>}
            <Button look="primary" large submit>
              {tr("Save")}
            </Button>
          </form>
        </Dialog>
      )}
    </>
  );
}
