import { formatValue } from "../../common/format";
import { tr, trc } from "../../common/i18n/translate";
import { NO_COLOR } from "./replayFrame";
import type { ReplayProps } from "./replayState";
import "../../common/game/game.css";

export function ReplayScores({ replayState }: ReplayProps) {
  const { setup, cast } = replayState.replay;
  const { scoreboard, players } = replayState.frame.value;
  const byTeam = setup.scoring.by === "team";
  const selected = players.find(({ id }) => id === replayState.selectedId.value);
  const nameOf = (id: string) => (byTeam ? setup.teams : cast).find((one) => one.id === id)?.name ?? id;
  const colorOf = (id: string) => (byTeam ? setup.teams : players).find((one) => one.id === id)?.color ?? NO_COLOR;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="replay-scores" aria-label={tr("Scores at this moment")} tabIndex={0}>
      <table class="scoreboard">
        <thead>
          <tr>
            <th scope="col" aria-label={trc("in a ranking", "Place")}>
              #
            </th>
            <th scope="col">{byTeam ? tr("Team") : tr("Player")}</th>
            <th scope="col">{setup.scoring.label}</th>
          </tr>
        </thead>
        <tbody>
          {scoreboard.map(({ id, rank, score }) => (
            <tr key={id} data-own={id === (byTeam ? selected?.teamId : selected?.id)}>
              <td>{rank}</td>
              <th scope="row">
                <span class="color-dot" style={{ color: colorOf(id) }} />
                {nameOf(id)}
              </th>
              <td>{formatValue(score, setup.scoring.format)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
