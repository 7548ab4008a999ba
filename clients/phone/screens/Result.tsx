import { mdiFlagCheckered, mdiTrophy } from "@mdi/js";
import { formatPlace } from "../../common/format";
import {
  awaitedNames,
  discardedText,
  endReasonText,
  isDiscarded,
  provisionalText,
  takesPositions,
  winnerText,
  withoutWinners,
} from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import { Icon } from "../../common/ui/Icon";
import type { GameProps } from "../props";
import { Page } from "../shell/Page";
import { EveningStandings, Scores, scorerOf } from "./Scores";
import { Splits } from "./Splits";
import "./screens.css";

export function Result({ phone, view: played }: GameProps) {
  const discarded = isDiscarded(phone.evening.value, played);
  const view = discarded ? withoutWinners(played) : played;
  const { you, result, scoreboard } = view.world;
  const won = result?.winners.includes(you.id) ?? false;
  const alone = result?.winners.length === 1 && result.teams.length === 0;
  const tied = (result?.teams.length ?? 0) > 1;
  const provisional = awaitedNames(phone.evening.value, played).length > 0;
  const rank = scoreboard.find(({ id }) => id === scorerOf(view))?.rank;
  return (
    <Page>
      <section class="headline result" data-won={won}>
        <Icon path={won ? mdiTrophy : mdiFlagCheckered} />
        <p class="eyebrow">
          {discarded ? tr("The host discarded it") : provisional ? provisionalText() : endReasonText(view)}
        </p>
        <h2>{discarded ? discardedText() : won ? (tied ? tr("It's a tie!") : tr("You win!")) : winnerText(view)}</h2>
        {won && !alone && <p>{winnerText(view)}</p>}
        {!won && !discarded && rank && rank > 1 && (
          <p>
            {view.setup.scoring.by === "team"
              ? tr("Your team came {place}", { place: formatPlace(rank) })
              : tr("You came {place}", { place: formatPlace(rank) })}
          </p>
        )}
        {provisional && <p>{tr("Some phones had no signal and are still to report, so this may change.")}</p>}
      </section>
      {scoreboard.length > 0 && (
        <section class="card">
          <Scores view={view} />
        </section>
      )}
      <Splits view={view} />
      <EveningStandings phone={phone} view={view} minGames={2} />
      <p class="hint result-next">
        {takesPositions(view) && `${tr("This phone has stopped sharing where you are.")} `}
        {tr("Keep this page open: if your host starts another game, you will be in it.")}
      </p>
    </Page>
  );
}
