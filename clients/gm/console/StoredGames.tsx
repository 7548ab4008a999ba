import { useMemo } from "preact/hooks";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Splash } from "../../common/ui/Splash";
import { ReviewLoader } from "../review/ReviewLoader";
import { sessionSource } from "../review/source";
import { goTo, goToReview, openReview } from "../route";

interface Props {
  code: string;
  token: string;
  /** Why the server cannot load the session. */
  reason: string;
  games: number;
}

/** Replaces the console for a session that the server cannot load, and links to its games' results and journals. */
export function StoredGames({ code, token, reason, games }: Props) {
  const at = openReview.value;
  const game = at?.game;
  const source = useMemo(() => typeof game === "number" && sessionSource(code, token, game), [code, token, game]);
  if (at && source) {
    return (
      <div class="reviewing">
        <ReviewLoader source={source} at={at} />
      </div>
    );
  }
  return (
    <Splash title={tr("{code} cannot be played on", { code })}>
      <p>{reason}</p>
      {Array.from({ length: games }, (_, index) => (
        <Button key={index} look="primary" onClick={() => goToReview({ page: "results", game: index + 1 })}>
          {tr("Results of game {number}", { number: index + 1 })}
        </Button>
      ))}
      <Button onClick={() => goTo(null)}>{tr("Back to all games")}</Button>
    </Splash>
  );
}
