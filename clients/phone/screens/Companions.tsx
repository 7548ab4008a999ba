import { mdiAccountMultiplePlus } from "@mdi/js";
import { useState } from "preact/hooks";
import { formatNames } from "../../common/format";
import { rosterEntryOf } from "../../common/game/view";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import { Field } from "../../common/ui/Field";
import { Notice } from "../../common/ui/Notice";
import type { GameProps } from "../props";

/** Edits the names of those who share this phone, so that the host's head count is right. */
export function Companions({ phone, view }: GameProps) {
  const companions = rosterEntryOf(view, view.world.you.id)?.companions ?? [];
  const [open, setOpen] = useState(false);
  // The text outlives the dialog, so that names which the server refuses need not be typed again.
  const [typed, setTyped] = useState(companions.join(", "));
  const save = (event: Event) => {
    event.preventDefault();
    const names = typed.split(/[,、，،]/).map((name) => name.trim());
    if (phone.send({ type: "companions", names: names.filter(Boolean) })) setOpen(false);
  };
  return (
    <>
      <Button icon={mdiAccountMultiplePlus} onClick={() => setOpen(true)}>
        <span class="one-line">
          {companions.length > 0 ? `With ${formatNames(companions)}` : "Sharing this phone?"}
        </span>
      </Button>
      {open && (
        <Dialog title="Who is with you?" onClose={() => setOpen(false)}>
          <form class="stack" onSubmit={save}>
            <p>You play as one and stay together. Your host sees their names, so nobody is left behind.</p>
            <Field label="Their names" note="with commas between">
              <input
                value={typed}
                onInput={(event) => setTyped(event.currentTarget.value)}
                autocapitalize="words"
                autocomplete="off"
              />
            </Field>
            {!phone.live && <Notice tone="warning">No connection. Try again in a moment.</Notice>}
            <Button look="primary" large submit>
              Save
            </Button>
          </form>
        </Dialog>
      )}
    </>
  );
}
