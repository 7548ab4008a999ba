/** Polls the server for the board, and runs the game's clock between its answers. */

import { useEffect, useState } from "preact/hooks";
import { RefusalError, requestJson } from "../common/connection/http";
import type { Board } from "../common/wire";

const POLL_MS = 2000;
const REDRAW_MS = 250;
/** The clock is set again only when it is further out than this, or it would jump back and forth. */
const MAX_DRIFT_MS = 1500;
/** With no answer for this long, the clock stops and the page says so. */
const STALE_MS = 6000;

interface Answer {
  board: Board;
  receivedAt: number;
  /** When game time was 0, by `performance.now()`. */
  zeroAt: number;
}

export interface LiveBoard {
  board?: Board;
  /** How far game time has moved on from the board's own. */
  aheadMs: number;
  isStale: boolean;
  /** Why the server will not show this board. */
  refusal?: RefusalError;
}

export function useBoard(code: string, token: string): LiveBoard {
  const [answer, setAnswer] = useState<Answer>();
  const [refusal, setRefusal] = useState<RefusalError>();
  const [now, setNow] = useState(performance.now());

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const poll = async () => {
      try {
        const board = await requestJson<Board>(`/api/sessions/${encodeURIComponent(code)}/board`, { token });
        const receivedAt = performance.now();
        const zeroAt = receivedAt - board.elapsedMs;
        setAnswer((last) => ({
          board,
          receivedAt,
          zeroAt: last && Math.abs(last.zeroAt - zeroAt) <= MAX_DRIFT_MS ? last.zeroAt : zeroAt,
        }));
        setRefusal(undefined);
      } catch (error) {
        // Polling goes on, since nobody is there to reload the page if the session comes back.
        if (error instanceof RefusalError && ["bad_token", "unknown_session"].includes(error.code)) setRefusal(error);
      }
      timer = setTimeout(poll, POLL_MS);
    };
    if (code && token) poll();
    const redraw = setInterval(() => setNow(performance.now()), REDRAW_MS);
    return () => {
      clearTimeout(timer);
      clearInterval(redraw);
    };
  }, [code, token]);

  if (!answer) return { aheadMs: 0, isStale: false, refusal };
  const { board, receivedAt, zeroAt } = answer;
  const isTicking = board.status === "running" && !board.clockStopped;
  const elapsedMs = Math.floor((Math.min(now, receivedAt + STALE_MS) - zeroAt) / 1000) * 1000;
  return { board, aheadMs: isTicking ? elapsedMs - board.elapsedMs : 0, isStale: now - receivedAt > STALE_MS, refusal };
}
