import { Scoreboard } from "../../common/game/Scoreboard";
import {
  awaitedNames,
  discardedText,
  endReasonText,
  isDiscarded,
  provisionalText,
  winnerText,
  withoutWinners,
} from "../../common/game/view";
import { DiscardButton } from "../evening/DiscardButton";
import { ProvisionalNotice } from "../evening/ProvisionalNotice";
import type { ConsoleProps } from "../props";
import { ReviewButtons } from "../review/ReviewButtons";
import { TruncatedList } from "../ui/TruncatedList";

export function ScoresPanel({ host, view: played }: ConsoleProps) {
  const discarded = isDiscarded(host.evening.value, played);
  const view = discarded ? withoutWinners(played) : played;
  const { result, scoreboard } = view.world;
  return (
    <>
      {result && (
        <div class="result-summary" role="status">
          <p class="eyebrow">
            {awaitedNames(host.evening.value, view).length > 0 ? provisionalText() : endReasonText(view)}
          </p>
          <h3>{discarded ? discardedText() : winnerText(view)}</h3>
        </div>
      )}
      <ProvisionalNotice host={host} view={view} />
      {result && <ReviewButtons host={host} view={view} />}
      <TruncatedList rows={scoreboard}>
        {(rows) => <Scoreboard view={{ ...view, world: { ...view.world, scoreboard: rows } }} />}
      </TruncatedList>
      {result && <DiscardButton host={host} gameNumber={view.setup.gameNumber} discarded={discarded} />}
    </>
  );
}
