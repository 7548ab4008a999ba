import {
  awaitedNames,
  discardedText,
  isDiscarded,
  provisionalText,
  stageOf,
  winnerText,
  withoutWinners,
} from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import type { GameProps } from "../props";
import { EveningStandings, Scores } from "../screens/Scores";
import { Splits } from "../screens/Splits";
import { Card, Page } from "../shell/Page";
import { Roster } from "./Roster";

export function PlayersTab({ phone, view }: GameProps) {
  const stage = stageOf(view);
  const discarded = isDiscarded(phone.evening.value, view);
  return (
    <Page>
      {stage !== "lobby" && view.world.scoreboard.length > 0 && (
        <Card title={discarded ? discardedText() : stage === "ended" ? winnerText(view) : tr("Scores")}>
          {awaitedNames(phone.evening.value, view).length > 0 && <p class="hint">{provisionalText()}</p>}
          {view.setup.scoring.order === "low" && <p class="hint">{tr("The lowest is best.")}</p>}
          <Scores view={discarded ? withoutWinners(view) : view} />
        </Card>
      )}
      <Splits view={view} />
      <Roster view={view} />
      <EveningStandings phone={phone} view={view} />
    </Page>
  );
}
