import { mdiDebugStepOver } from "@mdi/js";
import { StepClock } from "../../common/game/StepClock";
import { turnName } from "../../common/game/turns";
import { tr, trn } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import type { ConsoleProps } from "../props";

/** Lists the turns that the round is waiting for, with buttons to skip them. */
export function TurnsPanel({ host, view }: ConsoleProps) {
  const { round } = view.world;
  if (!round) return null;
  const { turns, waitingFor } = round;
  const skip = (turn?: (typeof turns)[number]) => () =>
    host.pendingCorrection.open({ about: "step", round: round.number, turn });
  return (
    <>
      <p class="hint">{round.name}</p>
      <ul class="turns" aria-label={tr("Turns")}>
        {turns.map((turn) => (
          <li key={turn.id} class="row">
            <div class="grow">
              <strong>{turnName(view, turn)}</strong> <p class="hint">{turn.stepLabel}</p>
            </div>
            <StepClock turn={turn} />
            {waitingFor > 1 && (
              <Button
                icon={mdiDebugStepOver}
                label={tr("Skip this step for {name}", { name: turn.name })}
                onClick={skip(turn)}
              />
            )}
          </li>
        ))}
      </ul>
      {waitingFor > turns.length && (
        <p class="hint">{trn("And {count} more.", "And {count} more.", waitingFor - turns.length)}</p>
      )}
      {turns.length > 0 && (
        <Button icon={mdiDebugStepOver} onClick={skip(waitingFor === 1 ? turns[0] : undefined)}>
          {waitingFor === 1 ? tr("Skip this step") : tr("Skip this step for everyone")}
        </Button>
      )}
    </>
  );
}
