import { mdiFullscreen } from "@mdi/js";
import { useWakeLock } from "../common/device/wakeLock";
import { formatLongTime } from "../common/format";
import { discardedText, provisionalText } from "../common/game/view";
import { tr, trc } from "../common/i18n/translate";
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
      <Splash title={tr("This link does not open a board")}>
        <p>{tr("In the console, press More and then Show the board.")}</p>
      </Splash>
    );
  // The final standings stay up after their session has closed.
  const isFinal = refusal !== undefined && board?.status === "ended";
  if (refusal && !isFinal) return <Splash title={tr("This session has closed")} />;
  if (!board) return <Splash title={tr("Connecting to the game…")} />;

  const { status, remainingMs, elapsedMs } = board;
  const countsDown = remainingMs !== null && status !== "ended";
  return (
    <main class="board">
      <header>
        <div class="grow">
          <h1 class="one-line">{board.name}</h1>
          <p role="status" data-warning={isStale && !isFinal}>
            {isStale && !isFinal ? tr("No connection. These are the last standings.") : captionOf(board)}
          </p>
        </div>
        {/* compat-ignore api.Document.fullscreenEnabled api.Document.fullscreenElement api.Element.requestFullscreen: the button is left out */}
        {document.fullscreenEnabled && !document.fullscreenElement && (
          <Button
            look="quiet"
            icon={mdiFullscreen}
            label={tr("Full screen")}
            onClick={() => document.documentElement.requestFullscreen()}
          />
        )}
        {(countsDown || status !== "lobby") && (
          <p class="board-clock" role="timer">
            <small>{countsDown ? tr("Time left") : tr("Time played")}</small>
            {formatLongTime(countsDown ? Math.max(0, remainingMs - aheadMs) : elapsedMs + aheadMs)}
          </p>
        )}
      </header>
      <BoardStandings key={board.gameNumber} board={board} aheadMs={aheadMs} />
    </main>
  );
}

function captionOf({ status, discarded, provisional, clockStopped, scoresHidden, scoring, standings }: Board): string {
  if (status === "lobby") return tr("Waiting for the start");
  if (status === "paused" || clockStopped) return tr("Paused");
  if (discarded) return discardedText();
  if (scoresHidden) return tr("The scores are secret until the end");
  const label = standings.some(({ score }) => score !== null) ? ` · ${scoring.label}` : "";
  if (provisional) return `${provisionalText()}${label}`;
  return `${status === "ended" ? tr("Final result") : trc("the scores are up to date", "Live")}${label}`;
}
