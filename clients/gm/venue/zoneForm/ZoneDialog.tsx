import { useRef, useState } from "preact/hooks";
import { errorMessage } from "../../../common/connection/http";
import { formatDistance } from "../../../common/format";
import { tr, trc } from "../../../common/i18n/translate";
import { MAX_NAME_UNITS } from "../../../common/names";
import { Button } from "../../../common/ui/Button";
import { ConfirmButton, Dialog } from "../../../common/ui/Dialog";
import { Field } from "../../../common/ui/Field";
import { Notice } from "../../../common/ui/Notice";
import type { VenueZone } from "../../../common/wire";
import { PictureField } from "../../pictures/PictureField";
import type { ConsoleProps } from "../../props";
import { controlsOf } from "../course/courseEditor";
import { newStep } from "../undoSteps";
import { venueEditorOf, zoneDraftName } from "../venueEditor";
import { bound, type FormProps, MAX_TEXT_LENGTH, QuestionFields } from "./QuestionFields";
import { differences, formOf, problemWith, saveCommands, type ZoneForm } from "./zoneForm";
import "./zoneForm.css";

/** The dialog for the zone or checkpoint in `VenueEditor.editing`. */
export function ZoneDialog({ host, view }: ConsoleProps) {
  const { editing } = venueEditorOf(host);
  const { zoneId, accuracy } = editing.value ?? {};
  // If a co-host removes the zone, the dialog stays open with what was typed, and saving says what happened.
  const shown = useRef<VenueZone | undefined>(undefined);
  const zone = view.setup.venue.zones.find(({ id }) => id === zoneId) ?? shown.current;
  shown.current = zone?.id === zoneId ? zone : undefined;
  if (!shown.current) return null;
  const { id, name, checkpoint } = shown.current;
  return (
    <Dialog key={id} title={name} onClose={() => venueEditorOf(host).edit(null)}>
      {accuracy !== undefined && (
        <Notice tone={accuracy > (checkpoint?.radius ?? 0) ? "warning" : "accent"}>
          {tr("Added where you stand, to within {distance}.", { distance: formatDistance(accuracy) })}
          {accuracy > (checkpoint?.radius ?? 0) && ` ${tr("Check its place on the map.")}`}
        </Notice>
      )}
      <Form host={host} view={view} zone={shown.current} />
    </Dialog>
  );
}

/** Closing the dialog keeps what was typed as a draft. */
function Form({ host, view, zone }: ConsoleProps & { zone: VenueZone }) {
  const { challenge, checkpoint } = zone;
  const saved = formOf(zone);
  // The draft has only the fields that were changed, so that the others follow a co-host's edits.
  const [draft, setDraft] = host.drafts.field<Partial<ZoneForm>>(zoneDraftName(view.setup, "clue", zone.id), {});
  const form = { ...saved, ...draft };
  const props: FormProps = { form, change: (fields) => setDraft(differences({ ...draft, ...fields }, saved)) };
  const isChanged = Object.keys(draft).length > 0;
  const [wasReopened] = useState(isChanged);
  const [error, setError] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  const element = useRef<HTMLFormElement>(null);

  const controls = controlsOf(view.setup.venue);
  const next = checkpoint?.role === "control" ? controls[controls.findIndex(({ id }) => id === zone.id) + 1] : null;
  const saveAndOpen = async (other: VenueZone | null) => {
    if (busy || !element.current?.reportValidity()) return;
    const problem = isChanged ? problemWith(form) : null;
    if (problem) return setError(problem);
    setBusy(true);
    try {
      const step = newStep();
      for (const command of isChanged ? saveCommands(zone, form, view.setup.venue.zones) : [])
        await host.send({ ...command, step });
      setDraft(null);
      venueEditorOf(host).edit(other?.id ?? null);
    } catch (refusal) {
      // A toast would be hidden behind this dialog.
      setError(errorMessage(refusal));
    }
    setBusy(false);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    saveAndOpen(null);
  };

  const isEnd = checkpoint !== undefined && checkpoint.role !== "control" && !challenge;
  const hasClues = !isEnd && (checkpoint || challenge || form.task !== "visit" || form.qr);
  return (
    <form ref={element} class="stack zone-form" onSubmit={submit} onInput={() => setError(null)}>
      {wasReopened && isChanged && (
        <div class="row">
          <p class="grow hint">{tr("Your draft, not yet saved.")}</p>
          <ConfirmButton
            look="plain"
            question={tr("Discard the draft?")}
            consequence={tr("Every field goes back to how it was last saved.")}
            answer={tr("Discard the draft")}
            onConfirm={() => setDraft(null)}
          >
            {tr("Discard")}
          </ConfirmButton>
        </div>
      )}
      <Field label={tr("Name")}>
        <input required dir="auto" maxLength={MAX_NAME_UNITS} {...bound(props, "name")} />
      </Field>
      {!isEnd && <QuestionFields {...props} />}
      {hasClues && (
        <>
          <PictureField
            host={host}
            value={form.picture}
            onChange={(picture) => props.change({ picture })}
            onBusy={setBusy}
          />
          <Field label={trc("leads to a checkpoint", "Clue")} note={tr("shown on the way there")}>
            <textarea dir="auto" rows={rowsFor(form.clue)} maxLength={MAX_TEXT_LENGTH} {...bound(props, "clue")} />
          </Field>
          <Field label={trc("helps with a question", "Hint")} note={tr("shown to a team that asks for it")}>
            <textarea dir="auto" rows={rowsFor(form.hint)} maxLength={MAX_TEXT_LENGTH} {...bound(props, "hint")} />
          </Field>
        </>
      )}
      <Numbers {...props} zone={zone} />
      {!isEnd && (
        <label class="row">
          <input
            type="checkbox"
            checked={form.qr}
            onChange={(event) => props.change({ qr: event.currentTarget.checked })}
          />
          <span class="grow">{tr("Accept a printed code")}</span>
          {form.qr && challenge?.code && <code>{challenge.code}</code>}
        </label>
      )}
      {hasClues && !checkpoint && !challenge && (
        <p class="hint">{tr("A question counts only in a game where players do something in this zone.")}</p>
      )}
      <div class="dialog-foot stack">
        {error && <Notice tone="danger">{error}</Notice>}
        <div class="venue-buttons">
          {next && (
            <Button disabled={busy} onClick={() => saveAndOpen(next)}>
              {isChanged ? tr("Save and next") : trc("checkpoint", "Next")}
            </Button>
          )}
          <Button look="primary" submit disabled={busy}>
            {tr("Save")}
          </Button>
        </div>
      </div>
    </form>
  );
}

const rowsFor = (text: string) => Math.min(4, 1 + Math.floor(text.length / 36));

function Numbers({ zone, ...props }: FormProps & { zone: VenueZone }) {
  const { checkpoint, placement } = zone;
  const hasAttempts = props.form.task !== "visit";
  if (!checkpoint && !hasAttempts) return null;
  return (
    <div class="zone-form-columns">
      {checkpoint?.role === "control" && (
        <Field label={trc("score", "Points")}>
          <input
            type="number"
            min={0}
            max={1e6}
            placeholder={trc("number of points", "Usual")}
            {...bound(props, "points")}
          />
        </Field>
      )}
      {hasAttempts && (
        <Field label={tr("Attempts")}>
          <input
            type="number"
            min={1}
            max={1e6}
            placeholder={trc("number of attempts", "Any")}
            {...bound(props, "attempts")}
          />
        </Field>
      )}
      {checkpoint && placement && (
        <Field label={tr("Radius")} note="m">
          <input
            type="number"
            min={0.01}
            max={10_000}
            step="any"
            required={checkpoint.radius !== null}
            placeholder={trc("radius", "Drawn")}
            {...bound(props, "radius")}
          />
        </Field>
      )}
    </div>
  );
}
