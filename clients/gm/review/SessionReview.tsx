import { useMemo } from "preact/hooks";
import type { DeskProps } from "../props";
import { reviewing } from "../route";
import { ReviewLoader } from "./ReviewLoader";
import { sessionGame } from "./source";

/** It covers all of the desk but its alerts. The desk goes on listening underneath. */
export function SessionReview(session: DeskProps) {
  const { code, token } = session.gm;
  const at = reviewing.value;
  const game = at?.game;
  const source = useMemo(() => typeof game === "number" && sessionGame(code, token, game), [code, token, game]);
  return at && source ? <ReviewLoader source={source} at={at} session={session} /> : null;
}
