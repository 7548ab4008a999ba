import { mdiPlus } from "@mdi/js";
import { useState } from "preact/hooks";
import { errorMessage } from "../../common/connection/http";
import { MAX_NAME_UNITS } from "../../common/names";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import { Field } from "../../common/ui/Field";
import { Notice } from "../../common/ui/Notice";
import type { VenueZone } from "../../common/wire";
import type { ConsoleProps } from "../props";
import { sendCommand } from "../session/api";

/** Edits a zone's name and its clue. */
export function ZoneDialog({ host, zone, onClose }: ConsoleProps & { zone: VenueZone; onClose(): void }) {
  const { challenge } = zone;
  const [name, setName] = useState(zone.name);
  const [hasClue, setHasClue] = useState(challenge !== null);
  const [prompt, setPrompt] = useState(challenge?.prompt ?? "");
  const [lines, setLines] = useState(challenge?.answers.join("\n") ?? "");
  const [qr, setQr] = useState(challenge?.qr ?? false);
  const [error, setError] = useState<string | null>(null);

  const submit = (event: Event) => {
    event.preventDefault();
    const answers = lines.split("\n").flatMap((line) => line.trim() || []);
    if (hasClue && answers.length === 0 && !qr) return setError("Give an answer, or take the printed code.");
    if (hasClue && answers.length > 0 && !prompt.trim()) return setError("Write the question for these answers.");
    const clue = hasClue ? { prompt: prompt.trim(), answers, qr } : null;
    // A toast would be hidden behind this dialog.
    sendCommand(host.code, host.token, { type: "set_zone", zoneId: zone.id, name, challenge: clue }).then(
      onClose,
      (refusal) => setError(errorMessage(refusal)),
    );
  };
  return (
    <Dialog title={zone.name} onClose={onClose}>
      <form class="stack zone-form" onSubmit={submit} onInput={() => setError(null)}>
        <Field label="Name">
          <input
            required
            maxLength={MAX_NAME_UNITS}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </Field>
        {hasClue && (
          <>
            <Field label="Question">
              <textarea rows={2} value={prompt} onInput={(event) => setPrompt(event.currentTarget.value)} />
            </Field>
            <Field label="Right answers" note="one on each line">
              <textarea
                rows={Math.min(6, lines.split("\n").length + 1)}
                value={lines}
                onInput={(event) => setLines(event.currentTarget.value)}
              />
            </Field>
            <p class="hint">Any one will do. Capitals, spaces and accents do not matter.</p>
            <label class="row">
              <input type="checkbox" checked={qr} onChange={(event) => setQr(event.currentTarget.checked)} />
              <span class="grow">Accept a printed code</span>
              {qr && challenge?.code && <code>{challenge.code}</code>}
            </label>
            {!challenge && <p class="hint">A clue counts only in a game where players do something in this zone.</p>}
          </>
        )}
        {error && <Notice tone="danger">{error}</Notice>}
        <div class="dialog-answers">
          <Button toggles={hasClue} icon={hasClue ? undefined : mdiPlus} onClick={() => setHasClue(!hasClue)}>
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
