import { mdiRedo, mdiUndo } from "@mdi/js";
import { useState } from "preact/hooks";
import { formatTime } from "../../common/format";
import { entryOf, stageOf } from "../../common/game/view";
import { Badge } from "../../common/ui/Badge";
import { Button } from "../../common/ui/Button";
import type { DeskProps } from "../props";
import { LookBack } from "../review/ReviewButtons";
import type { HeardLine } from "../session/hostSession";
import { fateOf } from "./undoStatus";

const LATEST_LINES = 5;
/** Every line shown is drawn again each second, so earlier ones come this many at a time. */
const PAGE_LINES = 60;
const NOTHING_YET = "What happens in the game is listed here.";

interface Props extends DeskProps {
  lines: HeardLine[];
  label: string;
  /** How many to show at first. */
  first?: number;
  /** Without this, a line about a player opens their sheet. */
  plain?: boolean;
}

export function LogLines({ lines, label, first = PAGE_LINES, ...props }: Props) {
  const [most, setMost] = useState(first);
  return (
    <>
      <ol class="log" aria-label={label}>
        {lines.slice(0, most).map((line) => (
          <Line key={line.key} line={line} {...props} />
        ))}
      </ol>
      {lines.length > most && <Button onClick={() => setMost(most + PAGE_LINES)}>Earlier lines</Button>}
    </>
  );
}

function Line({ gm, view, line, plain }: DeskProps & { line: HeardLine; plain?: boolean }) {
  const { seq, undoable, elapsedMs, text, playerIds } = line;
  const playerId = plain ? undefined : playerIds.find((id) => entryOf(view, id));
  const fate = fateOf(line, view.world);
  const way = fate === "undone" ? "redo" : "undo";
  const words =
    fate === "stands" ? (
      text
    ) : (
      <>
        <s>{text}</s> <Badge tone="warning">{fate}</Badge>
      </>
    );
  return (
    <li>
      <time>{formatTime(elapsedMs)}</time>{" "}
      {playerId ? (
        <button type="button" class="grow" onClick={() => gm.lookAt(playerId)}>
          {words}
        </button>
      ) : (
        <span class="grow">{words}</span>
      )}
      {undoable && seq !== undefined && fate !== "skipped" && (
        <Button
          look="quiet"
          icon={way === "undo" ? mdiUndo : mdiRedo}
          label={`${way === "undo" ? "Undo" : "Redo"}: ${text}`}
          onClick={() => gm.referee.raise({ about: "line", way, seq, line })}
        />
      )}
    </li>
  );
}

export function LatestLines({ gm, view }: DeskProps) {
  const lines = gm.log.value;
  if (lines.length === 0) return <p class="hint">{NOTHING_YET}</p>;
  return (
    <>
      <LogLines gm={gm} view={view} lines={lines.slice(0, LATEST_LINES)} label="Log" />
      {lines.length > LATEST_LINES && <Button onClick={() => gm.desk.open("log")}>The whole log</Button>}
    </>
  );
}

export function LogTab({ gm, view }: DeskProps) {
  const [sought, setSought] = useState("");
  const [deedsOnly, setDeedsOnly] = useState(false);
  // Each word may stand anywhere, so that "ann bob" finds what passed between the two.
  const words = sought.toLowerCase().split(/\s+/);
  const lines = gm.log.value.filter(
    ({ text, undoable }) => (undoable || !deedsOnly) && words.every((word) => text.toLowerCase().includes(word)),
  );
  return (
    <div class="log-tab stack">
      {stageOf(view) !== "lobby" && <LookBack gm={gm} view={view} />}
      <div class="row">
        <input
          type="search"
          aria-label="Search the log"
          placeholder="Names or words"
          value={sought}
          onInput={(event) => setSought(event.currentTarget.value)}
        />
        <button type="button" class="chip" aria-pressed={deedsOnly} onClick={() => setDeedsOnly(!deedsOnly)}>
          Actions
        </button>
      </div>
      {lines.length > 0 ? (
        <LogLines gm={gm} view={view} lines={lines} label="Log" />
      ) : (
        <p class="hint">{sought || deedsOnly ? "No line fits that." : NOTHING_YET}</p>
      )}
    </div>
  );
}
