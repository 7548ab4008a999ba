import { formatTime } from "../format";
import { tr } from "../i18n/translate";
import type { Turn } from "../wire";
import { isShortOfTime } from "./turns";
import "./game.css";

export function StepClock({ turn }: { turn: Turn }) {
  return (
    <span class="step-clock" role="timer" aria-label={tr("Time left in this step")} data-urgent={isShortOfTime(turn)}>
      {formatTime(turn.remainingMs)}
    </span>
  );
}
