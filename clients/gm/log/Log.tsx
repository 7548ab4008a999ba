import { mdiRedo, mdiUndo } from "@mdi/js";
import { useState } from "preact/hooks";
import { formatTime } from "../../common/format";
import { rosterEntryOf, stageOf } from "../../common/game/view";
import { Badge } from "../../common/ui/Badge";
import { Button } from "../../common/ui/Button";
import { CountCloseCallButton } from "../corrections/CloseCalls";
import type { ConsoleProps } from "../props";
import { ReviewButtons } from "../review/ReviewButtons";
import type { KeyedLogLine } from "../session/hostSession";
import { undoStatusOf } from "./undoStatus";
import "./log.css";
import { tr, trc } from "../../common/i18n/translate";

const LATEST_LINES = 5;
/** Every visible line re-renders each second, so earlier lines are added a page at a time. */
const PAGE_LINES = 60;
const emptyLogText = () => tr("What happens in the game is listed here.");

interface Props extends ConsoleProps {
  lines: KeyedLogLine[];
  label: string;
  /** How many lines to show at first. */
  first?: number;
  /** Shows lines as plain text. Otherwise, tapping a line about a player opens their sheet. */
  plain?: boolean;
}

export function LogLines({ lines, label, first = PAGE_LINES, ...props }: Props) {
  const [maxLines, setMaxLines] = useState(first);
  return (
    <>
      <ol class="log" aria-label={label}>
        {lines.slice(0, maxLines).map((line) => (
          <Line key={line.key} line={line} {...props} />
        ))}
      </ol>
      {lines.length > maxLines && (
        <Button onClick={() => setMaxLines(maxLines + PAGE_LINES)}>{tr("Earlier lines")}</Button>
      )}
    </>
  );
}

function Line({ host, view, line, plain }: ConsoleProps & { line: KeyedLogLine; plain?: boolean }) {
  const { seq, undoable, elapsedMs, text, playerIds, disputeId } = line;
  const playerId = plain ? undefined : playerIds.find((id) => rosterEntryOf(view, id));
  const status = undoStatusOf(line, view.world);
  const direction = status === "undone" ? "redo" : "undo";
  const words =
    status === "stands" ? (
      text
    ) : (
      <>
        <s>{text}</s>{" "}
        <Badge tone="warning">
          {status === "undone" ? trc("an action in the log", "undone") : trc("an action in the log", "skipped")}
        </Badge>
      </>
    );
  return (
    <li>
      <time>{formatTime(elapsedMs)}</time>{" "}
      {playerId ? (
        <button type="button" class="grow" onClick={() => host.showPlayer(playerId)}>
          {words}
        </button>
      ) : (
        <span class="grow">{words}</span>
      )}
      {disputeId && status === "stands" && <CountCloseCallButton host={host} view={view} disputeId={disputeId} />}
      {undoable && seq !== undefined && status !== "skipped" && (
        <Button
          look="quiet"
          icon={direction === "undo" ? mdiUndo : mdiRedo}
          label={direction === "undo" ? tr("Undo: {action}", { action: text }) : tr("Redo: {action}", { action: text })}
          onClick={() => host.pendingCorrection.open({ about: "line", direction, seq, line })}
        />
      )}
    </li>
  );
}

export function LatestLines({ host, view }: ConsoleProps) {
  const lines = host.log.value;
  if (lines.length === 0) return <p class="hint">{emptyLogText()}</p>;
  return (
    <>
      <LogLines host={host} view={view} lines={lines.slice(0, LATEST_LINES)} label={tr("Log")} />
      {lines.length > LATEST_LINES && <Button onClick={() => host.ui.openTab("log")}>{tr("The whole log")}</Button>}
    </>
  );
}

export function LogTab({ host, view }: ConsoleProps) {
  const [query, setQuery] = useState("");
  const [actionsOnly, setActionsOnly] = useState(false);
  // The words match in any order, so that "ann bob" finds every line about both.
  const words = query.toLowerCase().split(/\s+/);
  const lines = host.log.value.filter(
    ({ text, undoable, disputeId }) =>
      (undoable || disputeId || !actionsOnly) && words.every((word) => text.toLowerCase().includes(word)),
  );
  return (
    <div class="log-tab stack">
      {stageOf(view) !== "lobby" && <ReviewButtons host={host} view={view} />}
      <div class="row">
        <input
          type="search"
          aria-label={tr("Search the log")}
          placeholder={tr("Names or words")}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <button type="button" class="chip" aria-pressed={actionsOnly} onClick={() => setActionsOnly(!actionsOnly)}>
          {tr("Actions")}
        </button>
      </div>
      {lines.length > 0 ? (
        <LogLines host={host} view={view} lines={lines} label={tr("Log")} />
      ) : (
        <p class="hint">{query || actionsOnly ? tr("No line fits that.") : emptyLogText()}</p>
      )}
    </div>
  );
}
