import { formatTime } from "../../common/format";
import { StepClock } from "../../common/game/StepClock";
import { isShortOfTime, waitingForText } from "../../common/game/turns";
import type { PhoneView } from "../../common/game/view";
import { tr, trc } from "../../common/i18n/translate";
import "./turn.css";

/** The round, whose turn it is, the step and the time left. A dialog that covers the bar renders its own copy. */
export function TurnBar({ view }: { view: PhoneView }) {
  const { round, you, recall } = view.world;
  if (!round || recall) return null;
  const own = you.turn;
  const turn = own ?? round.turns[0];
  const whose = own
    ? own.id === you.id
      ? tr("Your turn")
      : tr("Your turn: {team}", { team: own.name })
    : tr("Waiting for {names}", { names: waitingForText(view, round) });
  const left = turn ? turn.remainingMs / (turn.timeoutMs || 1) : 0;
  return (
    <section
      class="turn-bar row"
      aria-label={trc("a player's go", "Turn")}
      data-own={Boolean(own)}
      style={{ "--left": `${100 * left}%` }}
    >
      <div class="grow">
        <p class="turn-whose one-line">{whose}</p>
        <p class="one-line">
          {turn?.stepLabel !== round.name && <span class="turn-round">{turn ? `${round.name} · ` : round.name}</span>}
          <strong>{turn?.stepLabel}</strong>
        </p>
      </div>
      {turn && <StepClock turn={turn} />}
      <p class="visually-hidden" aria-live="assertive">
        {own &&
          (isShortOfTime(own) ? tr("Time is nearly up.") : `${whose}. ${own.stepLabel}, ${formatTime(own.timeoutMs)}.`)}
      </p>
    </section>
  );
}
