import { mdiFullscreen } from "@mdi/js";
import { useWakeLock } from "../common/device/wakeLock";
import { formatLongTime } from "../common/format";
import { DISCARDED, PROVISIONAL } from "../common/game/view";
import { Button } from "../common/ui/Button";
import { Splash } from "../common/ui/Splash";
import type { Board } from "../common/wire";
import { BoardStandings } from "./BoardStandings";
import { useBoard } from "./useBoard";
import "./board.css";

export function BoardPage({ code, token }: { code: string; token: string }) {
  const { board, aheadMs, isStale, refusal } = useBoard(code, token);
  useWakeLock(board !== undefined);
  if (!code || !token || refusal?.code === "bad_token")
    return (
      <Splash title="This link does not open a board">
        <p>In the console, press More and then Show the board.</p>
      </Splash>
    );
  // The final standings stay up after their session has closed.
  const isFinal = refusal !== undefined && board?.status === "ended";
  if (refusal && !isFinal) return <Splash title="This session has closed" />;
  if (!board) return <Splash title="Connecting to the game…" />;

  const { status, remainingMs, elapsedMs } = board;
  const countsDown = remainingMs !== null && status !== "ended";
  return (
    <main class="board">
      <header>
        <div class="grow">
          <h1 class="one-line">{board.name}</h1>
          <p role="status" data-warning={isStale && !isFinal}>
            {isStale && !isFinal ? "No connection. These are the last standings." : captionOf(board)}
          </p>
        </div>
        {/* compat-ignore api.Document.fullscreenEnabled api.Document.fullscreenElement api.Element.requestFullscreen: the button is left out */}
        {document.fullscreenEnabled && !document.fullscreenElement && (
          <Button
            look="quiet"
            icon={mdiFullscreen}
            label="Full screen"
            onClick={() => document.documentElement.requestFullscreen()}
          />
        )}
        {(countsDown || status !== "lobby") && (
          <p class="board-clock" role="timer">
            <small>{countsDown ? "Time left" : "Time played"}</small>
            {formatLongTime(countsDown ? Math.max(0, remainingMs - aheadMs) : elapsedMs + aheadMs)}
          </p>
        )}
      </header>
      <BoardStandings key={board.gameNumber} board={board} aheadMs={aheadMs} />
    </main>
  );
}

function captionOf({ status, discarded, provisional, clockStopped, scoresHidden, scoring, standings }: Board): string {
  if (status === "lobby") return "Waiting for the start";
  if (status === "paused" || clockStopped) return "Paused";
  if (discarded) return DISCARDED;
  if (scoresHidden) return "The scores are secret until the end";
  const label = standings.some(({ score }) => score !== null) ? ` · ${scoring.label}` : "";
  if (provisional) return `${PROVISIONAL}${label}`;
  return `${status === "ended" ? "Final result" : "Live"}${label}`;
}
