import { mdiPlus } from "@mdi/js";
import { useState } from "preact/hooks";
import { errorMessage } from "../../common/connection/http";
import { MAX_NAME_UNITS } from "../../common/names";
import { Button } from "../../common/ui/Button";
import { ConfirmButton, Dialog } from "../../common/ui/Dialog";
import { Field } from "../../common/ui/Field";
import { Notice } from "../../common/ui/Notice";
import type { VenueZone } from "../../common/wire";
import type { ConsoleProps } from "../props";
import { zoneDraftName } from "./venueEditor";

interface ZoneForm {
  name: string;
  hasClue: boolean;
  prompt: string;
  lines: string;
  qr: boolean;
}

/** Edits a zone's name and its clue. Closing the dialog keeps what was typed as a draft. */
export function ZoneDialog({ host, view, zone, onClose }: ConsoleProps & { zone: VenueZone; onClose(): void }) {
  const { challenge } = zone;
  const saved: ZoneForm = {
    name: zone.name,
    hasClue: challenge !== null,
    prompt: challenge?.prompt ?? "",
    lines: challenge?.answers.join("\n") ?? "",
    qr: challenge?.qr ?? false,
  };
  // The draft has only the fields that were changed, so that the others follow a co-host's edits.
  const [draft, setDraft] = host.drafts.field<Partial<ZoneForm>>(zoneDraftName(view.setup, "clue", zone.id), {});
  const { name, hasClue, prompt, lines, qr } = { ...saved, ...draft };
  const change = (fields: Partial<ZoneForm>) => {
    const entries = Object.entries({ ...draft, ...fields });
    setDraft(Object.fromEntries(entries.filter(([key, value]) => value !== saved[key as keyof ZoneForm])));
  };
  const isChanged = Object.keys(draft).length > 0;
  const [wasReopened] = useState(isChanged);
  const finish = () => {
    setDraft(null);
    onClose();
  };
  const [error, setError] = useState<string | null>(null);

  const submit = (event: Event) => {
    event.preventDefault();
    if (!isChanged) return onClose();
    const answers = lines.split("\n").flatMap((line) => line.trim() || []);
    if (hasClue && answers.length === 0 && !qr) return setError("Give an answer, or take the printed code.");
    if (hasClue && answers.length > 0 && !prompt.trim()) return setError("Write the question for these answers.");
    const clue = hasClue ? { prompt: prompt.trim(), answers, qr } : null;
    // A toast would be hidden behind this dialog.
    host
      .send({ type: "set_zone", zoneId: zone.id, name, challenge: clue })
      .then(finish, (refusal) => setError(errorMessage(refusal)));
  };
  return (
    <Dialog title={zone.name} onClose={onClose}>
      <form class="stack zone-form" onSubmit={submit} onInput={() => setError(null)}>
        {wasReopened && isChanged && (
          <div class="row">
            <p class="grow hint">Your draft, not yet saved.</p>
            <ConfirmButton
              look="plain"
              question="Discard the draft?"
              consequence="The name and the clue go back to how they were last saved."
              answer="Discard the draft"
              onConfirm={() => setDraft(null)}
            >
              Discard
            </ConfirmButton>
          </div>
        )}
        <Field label="Name">
          <input
            required
            maxLength={MAX_NAME_UNITS}
            value={name}
            onInput={(event) => change({ name: event.currentTarget.value })}
          />
        </Field>
        {hasClue && (
          <>
            <Field label="Question">
              <textarea rows={2} value={prompt} onInput={(event) => change({ prompt: event.currentTarget.value })} />
            </Field>
            <Field label="Right answers" note="one on each line">
              <textarea
                rows={Math.min(6, lines.split("\n").length + 1)}
                value={lines}
                onInput={(event) => change({ lines: event.currentTarget.value })}
              />
            </Field>
            <p class="hint">Any one will do. Capitals, spaces and accents do not matter.</p>
            <label class="row">
              <input type="checkbox" checked={qr} onChange={(event) => change({ qr: event.currentTarget.checked })} />
              <span class="grow">Accept a printed code</span>
              {qr && challenge?.code && <code>{challenge.code}</code>}
            </label>
            {!challenge && <p class="hint">A clue counts only in a game where players do something in this zone.</p>}
          </>
        )}
        {error && <Notice tone="danger">{error}</Notice>}
        <div class="dialog-answers">
          <Button toggles={hasClue} icon={hasClue ? undefined : mdiPlus} onClick={() => change({ hasClue: !hasClue })}>
            {hasClue ? "Remove the clue" : "Add a clue"}
          </Button>
          <Button look="primary" submit>
            Save
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
