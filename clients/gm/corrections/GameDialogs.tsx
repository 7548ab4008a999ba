import { useState } from "preact/hooks";
import { formatTime } from "../../common/format";
import { type GmView, stageOf } from "../../common/game/view";
import { Button } from "../../common/ui/Button";
import { Notice } from "../../common/ui/Notice";
import { ChoiceList, useChoices } from "./ChoiceList";
import { CorrectionDialog } from "./CorrectionDialog";
import type { CorrectionProps } from "./props";

const MINUTE_MS = 60_000;
const STEPS = [-5, -1, 1, 5];

export function ClockDialog({ host, view }: CorrectionProps<"clock">) {
  const [minutes, setMinutes] = useState(0);
  const leftMs = view.world.remainingMs ?? 0;
  const addMs = minutes * MINUTE_MS;
  return (
    <CorrectionDialog
      host={host}
      title="Time left"
      correction={minutes ? { kind: "clock", addMs } : undefined}
      submitLabel={minutes ? `${minutes > 0 ? "Add" : "Take off"} ${Math.abs(minutes)} min` : "Add or take off time"}
    >
      <div class="amount">
        <p class="hint">
          Now <strong>{formatTime(leftMs)}</strong>
        </p>
        <output aria-live="off">{formatTime(Math.max(0, leftMs + addMs))}</output>
        {STEPS.map((by) => (
          <Button
            key={by}
            disabled={by < 0 && leftMs + addMs + by * MINUTE_MS <= 0}
            onClick={() => setMinutes(minutes + by)}
          >
            {by < 0 ? "−" : "+"}
            {Math.abs(by)} min
          </Button>
        ))}
      </div>
      {stageOf(view) === "ended" && <Notice>More time reopens the game, paused.</Notice>}
    </CorrectionDialog>
  );
}

export function laterPhases({ setup, world }: GmView) {
  const { phases } = setup.corrections;
  return phases.slice(phases.findIndex(({ id }) => id === world.phase) + 1);
}

export function PhaseDialog({ host, view }: CorrectionProps<"phase">) {
  const choice = useChoices(() => laterPhases(view).map(({ id, name }) => ({ value: id, label: name })), true);
  const { chosen } = choice;
  return (
    <CorrectionDialog
      host={host}
      title="Skip ahead"
      correction={chosen && { kind: "set_phase", phase: chosen.value }}
      submitLabel={chosen ? `Begin: ${chosen.label}` : "This is the last phase"}
    >
      <ChoiceList label="Phase" {...choice} />
    </CorrectionDialog>
  );
}
