import { tr, trc } from "../i18n/translate";
import { Badge } from "../ui/Badge";
import type { Evening } from "../wire";
import "./game.css";

/** Each person's record over the evening's games. `ownId` is the viewer's row. */
export function Standings({ evening, ownId }: { evening: Evening; ownId?: string }) {
  if (evening.standings.length === 0) return null;
  return (
    <table class="scoreboard standings" aria-label={tr("Standings")}>
      <thead>
        <tr>
          <th scope="col">{trc("in a ranking", "Place")}</th>
          <th scope="col">{tr("Player")}</th>
          <th scope="col">{trc("number of games", "Played")}</th>
          <th scope="col">{trc("number of games", "Won")}</th>
        </tr>
      </thead>
      <tbody>
        {evening.standings.map(({ id, name, played, wins, rank }) => (
          <tr key={id} data-own={id === ownId}>
            <td>{rank}</td>
            <th scope="row">
              {name} {id === ownId && <Badge tone="accent">{tr("you")}</Badge>}
            </th>
            <td>{played}</td>
            <td>{wins}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
