import { Scoreboard } from "../../common/game/Scoreboard";
import { Standings } from "../../common/game/Standings";
import type { PhoneView } from "../../common/game/view";
import { trn } from "../../common/i18n/translate";
import type { GameProps } from "../props";
import { Card } from "../shell/Page";

/** Whose row of the scoreboard is this player's: their own, or their team's. */
export function scorerOf({ setup, world }: PhoneView): string | null {
  return setup.scoring.by === "team" ? world.you.teamId : world.you.id;
}

export function Scores({ view }: { view: PhoneView }) {
  return <Scoreboard view={view} ownId={scorerOf(view)} />;
}

/** The evening's standings, once at least `minGames` games have been played. */
export function EveningStandings({ phone, view, minGames = 1 }: GameProps & { minGames?: number }) {
  const evening = phone.evening.value;
  const counted = evening?.games.filter(({ discarded }) => !discarded).length ?? 0;
  if (!evening || counted < minGames) return null;
  return (
    <Card title={trn("After {count} game", "After {count} games", counted)}>
      <Standings evening={evening} ownId={view.world.you.id} />
    </Card>
  );
}
