import { useState } from "preact/hooks";
import { formatTime } from "../../common/format";
import { type GmView, stageOf } from "../../common/game/view";
import { tr, trRich } from "../../common/i18n/translate";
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
      title={tr("Time left")}
      correction={minutes ? { kind: "clock", addMs } : undefined}
      submitLabel={
        minutes > 0
          ? tr("Add {minutes} min", { minutes })
          : minutes < 0
            ? tr("Take off {minutes} min", { minutes: -minutes })
            : tr("Add or take off time")
      }
    >
      <div class="amount">
        <p class="hint">{trRich("Now {value}", { value: <strong>{formatTime(leftMs)}</strong> })}</p>
        <output aria-live="off">{formatTime(Math.max(0, leftMs + addMs))}</output>
        {STEPS.map((by) => (
          <Button
            key={by}
            disabled={by < 0 && leftMs + addMs + by * MINUTE_MS <= 0}
            onClick={() => setMinutes(minutes + by)}
          >
            {by < 0 ? "−" : "+"}
            {tr("{minutes} min", { minutes: Math.abs(by) })}
          </Button>
        ))}
      </div>
      {stageOf(view) === "ended" && <Notice>{tr("More time reopens the game, paused.")}</Notice>}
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
      title={tr("Skip ahead")}
      correction={chosen && { kind: "set_phase", phase: chosen.value }}
      submitLabel={chosen ? tr("Begin: {phase}", { phase: chosen.label }) : tr("This is the last phase")}
    >
      <ChoiceList label={tr("Phase")} {...choice} />
    </CorrectionDialog>
  );
}
