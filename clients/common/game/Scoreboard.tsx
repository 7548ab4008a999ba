import { mdiTrophy } from "@mdi/js";
import { formatValue } from "../format";
import { tr, trc } from "../i18n/translate";
import { Badge } from "../ui/Badge";
import { Icon } from "../ui/Icon";
import { playerName, rosterEntryOf, standingText, teamName, type View } from "./view";
import "./game.css";

/** `ownId` is the viewer's row: their id or their team's, as the game scores. */
export function Scoreboard({ view, ownId }: { view: View; ownId?: string | null }) {
  const { scoring } = view.setup;
  const { scoreboard, result } = view.world;
  if (scoreboard.length === 0) return null;
  const byTeam = scoring.by === "team";
  const winners = (byTeam ? result?.teams : result?.winners) ?? [];
  return (
    <table class="scoreboard" aria-label={tr("Scores")}>
      <thead>
        <tr>
          <th scope="col" aria-label={trc("in a ranking", "Place")}>
            #
          </th>
          <th scope="col">{byTeam ? tr("Team") : tr("Player")}</th>
          <th scope="col">{scoring.label}</th>
        </tr>
      </thead>
      <tbody>
        {scoreboard.map(({ id, rank, score, standing }) => (
          <tr key={id} data-own={id === ownId}>
            <td>
              {winners.includes(id) ? <Icon path={mdiTrophy} label={tr("Winner")} /> : standing === "left" ? "–" : rank}
            </td>
            <th scope="row">
              {byTeam ? teamName(view, id) : playerName(view, id)}{" "}
              {id === ownId && <Badge tone="accent">{tr("you")}</Badge>}
              {!byTeam && rosterEntryOf(view, id)?.isBot && <Badge>{tr("bot")}</Badge>}{" "}
              {standing && <Badge>{standingText(standing)}</Badge>}
            </th>
            <td>{formatValue(score, scoring.format)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
