import { formatLongTime } from "../format";
import { tr } from "../i18n/translate";
import { stageOf, type View } from "./view";
import "./game.css";

const URGENT_BELOW_MS = 10_000;

/** Counts down in a game with a time limit, and up in any other. */
export function Clock({ view }: { view: View }) {
  const { remainingMs, elapsedMs } = view.world;
  const urgent = stageOf(view) === "running" && remainingMs !== null && remainingMs <= URGENT_BELOW_MS;
  return (
    <span
      class="clock"
      role="timer"
      aria-label={remainingMs === null ? tr("Time played") : tr("Time left")}
      data-urgent={urgent}
    >
      {formatLongTime(remainingMs ?? elapsedMs)}
    </span>
  );
}
