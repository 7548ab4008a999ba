import { useMemo } from "preact/hooks";
import type { Evening } from "../../common/wire";
import type { ConsoleProps } from "../props";
import { openReview } from "../route";
import { ReviewLoader } from "./ReviewLoader";
import { sessionSource } from "./source";

/** A game's number among those that were played. A lobby that never started has a `gameNumber` too. */
function ordinalOf(evening: Evening | null, gameNumber: number): number {
  const last = evening?.games.filter(({ number }) => number <= gameNumber).at(-1);
  if (!last) return evening?.games.length ? gameNumber : 1;
  return (last.ordinal ?? last.number) + (last.number < gameNumber ? 1 : 0);
}

/** A replay or results page that covers all of the console but its alerts. The console stays connected underneath. */
export function SessionReview(session: ConsoleProps) {
  const { code, token } = session.host;
  const at = openReview.value;
  const game = at?.game;
  const ordinal = ordinalOf(session.host.evening.value, Number(game));
  const source = useMemo(
    () => typeof game === "number" && sessionSource(code, token, game, ordinal),
    [code, token, game, ordinal],
  );
  return at && source ? <ReviewLoader source={source} at={at} session={session} /> : null;
}
