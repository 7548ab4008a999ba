import { formatValue } from "../../common/format";
import { NO_COLOR } from "./replayFrame";
import type { ScreeningProps } from "./replayState";
import "../../common/game/game.css";

export function ReplayScores({ screening }: ScreeningProps) {
  const { setup, cast } = screening.replay;
  const { scoreboard, players } = screening.moment.value;
  const byTeam = setup.scoring.by === "team";
  const picked = players.find(({ id }) => id === screening.picked.value);
  const nameOf = (id: string) => (byTeam ? setup.teams : cast).find((one) => one.id === id)?.name ?? id;
  const colorOf = (id: string) => (byTeam ? setup.teams : players).find((one) => one.id === id)?.color ?? NO_COLOR;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="replay-scores" aria-label="Scores at this moment" tabIndex={0}>
      <table class="scoreboard">
        <thead>
          <tr>
            <th scope="col" aria-label="Place">
              #
            </th>
            <th scope="col">{byTeam ? "Team" : "Player"}</th>
            <th scope="col">{setup.scoring.label}</th>
          </tr>
        </thead>
        <tbody>
          {scoreboard.map(({ id, rank, score }) => (
            <tr key={id} data-own={id === (byTeam ? picked?.teamId : picked?.id)}>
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
