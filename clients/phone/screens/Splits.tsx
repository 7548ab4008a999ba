import { formatTime, formatValue } from "../../common/format";
import type { PhoneView } from "../../common/game/view";
import { tr, trc } from "../../common/i18n/translate";
import { Card } from "../shell/Page";

/** The punches of the player's or their team's run, once it is over. */
export function Splits({ view }: { view: PhoneView }) {
  const { splits } = view.world.you;
  if (!splits) return null;
  const hasPoints = splits.some(({ points }) => points !== 0);
  return (
    <Card title={tr("Your splits")}>
      <table class="scoreboard splits" aria-label={tr("Splits")}>
        <thead>
          <tr>
            <th scope="col">#</th>
            <th scope="col">{tr("Checkpoint")}</th>
            <th scope="col">{trc("time from one checkpoint to the next", "Leg")}</th>
            <th scope="col">{trc("duration", "Time")}</th>
            {hasPoints && <th scope="col">{tr("Points")}</th>}
          </tr>
        </thead>
        <tbody>
          {splits.map(({ name, atMs, points }, index) => (
            <tr key={index}>
              <td>{index + 1}</td>
              <th scope="row">{name}</th>
              <td>{formatTime(atMs - (splits[index - 1]?.atMs ?? 0))}</td>
              <td>{formatTime(atMs)}</td>
              {hasPoints && <td>{formatValue(points)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
