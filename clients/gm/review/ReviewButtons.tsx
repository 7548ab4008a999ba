import { mdiMoviePlayOutline, mdiPodium } from "@mdi/js";
import { stageOf } from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import type { ConsoleProps } from "../props";
import { goToReview } from "../route";

/** Buttons that open the current game's replay and results. */
export function ReviewButtons({ view }: ConsoleProps) {
  const game = view.setup.gameNumber;
  const ended = stageOf(view) === "ended";
  return (
    <div class="review-buttons">
      <Button icon={mdiMoviePlayOutline} onClick={() => goToReview({ page: "replay", game })}>
        {ended ? tr("Watch the replay") : tr("Replay the game so far")}
      </Button>
      {ended && (
        <Button icon={mdiPodium} onClick={() => goToReview({ page: "results", game })}>
          {tr("Results and downloads")}
        </Button>
      )}
    </div>
  );
}
