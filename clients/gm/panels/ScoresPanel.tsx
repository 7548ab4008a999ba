import { Scoreboard } from "../../common/game/Scoreboard";
import { endReasonText, winnerText } from "../../common/game/view";
import type { ConsoleProps } from "../props";
import { ReviewButtons } from "../review/ReviewButtons";
import { TruncatedList } from "../ui/TruncatedList";

export function ScoresPanel({ host, view }: ConsoleProps) {
  const { result, scoreboard } = view.world;
  return (
    <>
      {result && (
        <div class="result-summary" role="status">
          <p class="eyebrow">{endReasonText(view)}</p>
          <h3>{winnerText(view)}</h3>
        </div>
      )}
      {result && <ReviewButtons host={host} view={view} />}
      <TruncatedList rows={scoreboard}>
        {(rows) => <Scoreboard view={{ ...view, world: { ...view.world, scoreboard: rows } }} />}
      </TruncatedList>
    </>
  );
}
