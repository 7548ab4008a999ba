import { mdiClose } from "@mdi/js";
import { useComputed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { tr, trc } from "../../common/i18n/translate";
import { Badge } from "../../common/ui/Badge";
import { Button } from "../../common/ui/Button";
import type { ReplayLine } from "../../common/wire";
import { formatGameTime } from "./gameTime";
import { isInEffect, type ReplayProps } from "./replayState";
import { countUpTo } from "./timeline";

/** A long log is windowed: only the page at the playhead is rendered, with one page on either side. */
const PAGE_LINES = 100;
/** During playback, auto-scrolling pauses for this long after the viewer scrolls. */
const READING_MS = 3000;

export function ReplayLog({ replayState }: ReplayProps) {
  const { playhead, replay } = replayState;
  const lines = replayState.lines.value;
  const past = useComputed(() =>
    countUpTo(replayState.lines.value, playhead.throttledMs.value, ({ elapsedMs }) => elapsedMs),
  ).value;
  const first = Math.max(0, Math.floor(past / PAGE_LINES) - 1) * PAGE_LINES;
  const shown = lines.slice(first, first + 3 * PAGE_LINES);
  const [earlier, later] = [lines[first - 1], lines[first + shown.length]];
  const selected = replay.cast.find(({ id }) => id === replayState.selectedId.value);

  const scroller = useRef<HTMLDivElement>(null);
  const scrolledAt = useRef(-Infinity);
  const noteScroll = () => {
    scrolledAt.current = performance.now();
  };
  useLayoutEffect(() => {
    if (playhead.playing.peek() && performance.now() - scrolledAt.current < READING_MS) return;
    reveal(scroller.current as HTMLElement, past - first - 1);
  }, [playhead, past, first, lines]);

  const goTo = ({ elapsedMs }: ReplayLine) => playhead.stopAt(elapsedMs);
  const when = (line: ReplayLine, index: number) =>
    index >= past ? "later" : line.elapsedMs === lines[past - 1]?.elapsedMs ? "now" : "earlier";
  return (
    <section class="replay-log">
      {selected && (
        <p class="replay-filter row">
          <span class="grow one-line">{tr("Only lines about {player}", { player: selected.name })}</span>
          <Button
            look="quiet"
            icon={mdiClose}
            label={tr("Show everyone")}
            onClick={() => replayState.toggleSelected(selected.id)}
          />
        </p>
      )}
      <div class="replay-lines" ref={scroller} onWheel={noteScroll} onTouchMove={noteScroll}>
        {earlier && <Button onClick={() => goTo(earlier)}>{tr("Earlier lines")}</Button>}
        <ol aria-label={tr("Replay log")}>
          {shown.map((line, index) => (
            <li key={first + index} data-when={when(line, first + index)}>
              <button type="button" onClick={() => goTo(line)}>
                <time>{formatGameTime(line.elapsedMs)}</time>{" "}
                <span class="grow" data-main={Boolean(line.main) && isInEffect(line)}>
                  {isInEffect(line) ? line.text : <s>{line.text}</s>}
                </span>{" "}
                {!isInEffect(line) && (
                  <Badge tone="warning">
                    {line.fate === "undone"
                      ? trc("an action in the log", "undone")
                      : trc("an action in the log", "skipped")}
                  </Badge>
                )}
              </button>
            </li>
          ))}
        </ol>
        {later && <Button onClick={() => goTo(later)}>{tr("Later lines")}</Button>}
        {lines.length === 0 && <p class="hint">{tr("The log has nothing about them.")}</p>}
      </div>
    </section>
  );
}

/** Scrolls only if it must, so that a line does not move from under the finger that tapped it. */
function reveal(scroller: HTMLElement, index: number): void {
  const line = scroller.querySelectorAll("li")[Math.max(index, 0)];
  if (!line) return;
  const top = line.offsetTop - scroller.scrollTop;
  if (top < 0 || top + line.offsetHeight > scroller.clientHeight)
    scroller.scrollTop = line.offsetTop - (scroller.clientHeight - line.offsetHeight) / 2;
}
