import { mdiFlagCheckered, mdiRun, mdiTrophy } from "@mdi/js";
import { useEffect, useState } from "preact/hooks";
import { formatTime, formatValue } from "../common/format";
import { tr } from "../common/i18n/translate";
import { Icon } from "../common/ui/Icon";
import type { Board, BoardRow } from "../common/wire";
import { layoutFor } from "./layout";

const PAGE_MS = 8000;

interface Props {
  board: Board;
  aheadMs: number;
}

/** Fills the screen without scrolling. What does not fit is on further pages, which turn by themselves. */
export function BoardStandings({ board, aheadMs }: Props) {
  const { standings, status } = board;
  const { rows, columns, pages } = layoutFor(
    standings.length,
    innerWidth / innerHeight,
    board.scoring.format === "time",
  );
  const [turns, setTurns] = useState(0);
  // The end of the game goes back to the first page, which has the winner.
  useEffect(() => {
    setTurns(0);
    const timer = setInterval(() => setTurns((count) => count + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [status]);
  const page = turns % pages;
  const shown = standings.slice(page * rows * columns, (page + 1) * rows * columns);
  return (
    <>
      <ol aria-label={tr("Standings")} style={{ "--rows": rows, "--columns": columns }}>
        {shown.map((row) => (
          <Row key={row.id} row={row} board={board} aheadMs={aheadMs} />
        ))}
      </ol>
      <footer>
        {pages > 1 && tr("Page {page} of {pages}", { page: page + 1, pages })}
        {standings.length === 0 && tr("Nobody has joined yet")}
      </footer>
    </>
  );
}

function Row({ row, board, aheadMs }: Props & { row: BoardRow }) {
  const { name, color, rank, score, won, standing, run } = row;
  return (
    <li data-won={won} data-absent={standing === "left"}>
      <span class="board-rank">
        {won ? <Icon path={mdiTrophy} label={tr("Winner")} /> : standing === "left" ? "–" : rank}
      </span>
      {color && <span class="board-color" style={{ backgroundColor: color }} />}
      <span class="grow one-line">{name}</span>
      {run?.isComplete && board.scoring.by === "team" && <Icon path={mdiFlagCheckered} label={tr("Finished")} />}
      {score === null && run?.isOpen && (
        <span class="board-running">
          <Icon path={mdiRun} label={tr("Out on the course for")} /> {formatTime(Math.max(0, run.elapsedMs + aheadMs))}
        </span>
      )}
      {score !== null && <strong>{formatValue(score, board.scoring.format)}</strong>}
    </li>
  );
}
