import { useMemo } from "preact/hooks";
import type { ConsoleProps } from "../props";
import { openReview } from "../route";
import { ReviewLoader } from "./ReviewLoader";
import { sessionSource } from "./source";

/** A replay or results page that covers all of the console but its alerts. The console stays connected underneath. */
export function SessionReview(session: ConsoleProps) {
  const { code, token } = session.host;
  const at = openReview.value;
  const game = at?.game;
  const source = useMemo(() => typeof game === "number" && sessionSource(code, token, game), [code, token, game]);
  return at && source ? <ReviewLoader source={source} at={at} session={session} /> : null;
}
