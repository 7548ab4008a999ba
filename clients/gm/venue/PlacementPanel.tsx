import { mdiArrowRight, mdiCrosshairsGps, mdiCursorMove } from "@mdi/js";
import { useState } from "preact/hooks";
import { tr, trc } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Field, useDraft } from "../../common/ui/Field";
import { Notice } from "../../common/ui/Notice";
import type { ConsoleProps } from "../props";
import { boundingBoxOf, formatSize } from "./geometry/boundingBox";
import { coordinatesAdvice, coordinatesDoubt, readCoordinates } from "./geometry/coordinates";
import { UndoButtons } from "./UndoButtons";
import { gestureStep } from "./undoSteps";
import { adjust, editTargetOf, hostPosition, moveTo, venueEditorOf } from "./venueEditor";
import "./venue.css";

export function PlacementPanel({ host, view }: ConsoleProps) {
  const map = editTargetOf(view.setup, {});
  const { placement, extent } = map;
  const venueEditor = venueEditorOf(host);
  const [typed, setTyped] = host.drafts.field("coordinates", "");
  const [advice, setAdvice] = useState<string | null>(null);
  const [doubt, setDoubt] = useState<string | null>(null);

  const moveToHost = async () => {
    const here = await hostPosition({ host, view });
    if (here) await moveTo({ host, view }, map, here);
  };
  const submit = async (event: Event) => {
    event.preventDefault();
    const position = readCoordinates(typed, navigator.languages);
    const note = position ? coordinatesDoubt(typed, navigator.languages) : null;
    setAdvice(position ? null : coordinatesAdvice(typed));
    setDoubt(note);
    if (position) await moveTo({ host, view }, map, position, () => note || setTyped(""));
  };

  const { undo, redo, takesCourse } = view.setup.venue;
  const arranging = venueEditor.selection.value !== null;
  return (
    <>
      <div class="venue-buttons">
        <Button look={placement || takesCourse ? "plain" : "primary"} icon={mdiCrosshairsGps} onClick={moveToHost}>
          {tr("Use my location")}
        </Button>
        {placement && (
          <Button icon={mdiCursorMove} pressed={arranging} onClick={() => venueEditor.select(arranging ? null : {})}>
            {trc("the map", "Arrange")}
          </Button>
        )}
      </div>
      <form class="row" onSubmit={submit}>
        <input
          aria-label={tr("Coordinates")}
          placeholder={tr("Paste coordinates or a map link")}
          autocomplete="off"
          value={typed}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setAdvice(null);
          }}
        />
        <Button submit icon={mdiArrowRight} label={tr("Place it there")} />
      </form>
      {advice && <Notice tone="danger">{advice}</Notice>}
      {doubt && <Notice tone="warning">{doubt}</Notice>}
      {placement && extent.length > 1 && (
        <div class="venue-sliders">
          <Slider
            label={tr("Rotation")}
            value={Math.round(placement.rotationDegrees)}
            range={[0, 359, 1]}
            show={(degrees) => `${degrees}°`}
            onSet={(degrees) =>
              adjust(host, map, { turn: degrees - placement.rotationDegrees }, gestureStep("rotation"))
            }
          />
          <Slider
            label={tr("Size")}
            value={placement.scale}
            range={[0.25, 3, 0.05]}
            show={(scale) => formatSize(boundingBoxOf(extent, placement), scale / placement.scale)}
            onSet={(scale) => adjust(host, map, { grow: scale / placement.scale }, gestureStep("size"))}
          />
        </div>
      )}
      {!arranging && !takesCourse && (undo || redo) && <UndoButtons host={host} view={view} />}
    </>
  );
}

interface SliderProps {
  label: string;
  value: number;
  range: [min: number, max: number, step: number];
  show(value: number): string;
  onSet(value: number): Promise<boolean>;
}

function Slider({ label, value, range: [min, max, step], show, onSet }: SliderProps) {
  // Quick key presses run ahead of the server. Its answers to the earlier ones must not move the slider back.
  const [sent, setSent] = useState<number[]>([]);
  const reached = sent.findIndex((one) => Math.abs(one - value) < step / 2);
  if (reached >= 0 && reached === sent.length - 1) setSent([]);
  const [shown, setDraft] = useDraft(reached >= 0 ? (sent.at(-1) ?? value) : value);
  const send = async (next: number) => {
    setSent([...sent.filter((one) => one !== next), next]);
    if (await onSet(next)) return;
    setSent([]);
    setDraft(null);
  };
  return (
    <Field label={label} note={show(shown)}>
      <input
        type="range"
        min={min}
        max={max}
        step={step}
        value={shown}
        aria-valuetext={show(shown)}
        onInput={(event) => setDraft(event.currentTarget.valueAsNumber)}
        onChange={(event) => send(event.currentTarget.valueAsNumber)}
      />
    </Field>
  );
}
