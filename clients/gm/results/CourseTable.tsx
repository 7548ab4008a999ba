import { useState } from "preact/hooks";
import { formatTime, formatValue } from "../../common/format";
import { tr, trc } from "../../common/i18n/translate";
import { Badge } from "../../common/ui/Badge";
import { Button } from "../../common/ui/Button";
import { SegmentedControl } from "../../common/ui/SegmentedControl";
import type { CourseResults, Results, RunResult, Split } from "../../common/wire";
import "./courseTable.css";

/** More rows are drawn on request, since each may have hundreds of cells. */
const ROWS_AT_A_TIME = 50;

type Measure = keyof Split;
const measures = (): { value: Measure; label: string }[] => [
  { value: "points", label: trc("score", "Points") },
  { value: "atMs", label: tr("Times") },
  { value: "legMs", label: trc("times between checkpoints", "Legs") },
];
const statusNotes = (): Partial<Record<RunResult["status"], string>> => ({
  running: trc("runner", "still out"),
  missingPunch: trc("runner", "missed a control"),
  didNotFinish: trc("runner", "did not finish"),
  didNotStart: trc("runner", "did not start"),
});

/** A row for each run, and a column for each checkpoint. */
export function CourseTable({ results, course }: { results: Results; course: CourseResults }) {
  const { checkpoints, runs } = course;
  const isLine = course.kind === "line";
  const [measure, setMeasure] = useState<Measure>(isLine ? "atMs" : "points");
  const [rows, setRows] = useState(ROWS_AT_A_TIME);
  // Only on a line course does everyone reach a control by the same leg.
  const best = checkpoints.map((_, index) =>
    isLine ? runs.reduce((least, run) => Math.min(least, run.splits[index]?.[measure] ?? Infinity), Infinity) : null,
  );
  const notes = statusNotes();
  const repeated = new Set(runs.filter(({ counts }) => !counts).map(({ id }) => id));
  return (
    <section class="card stack course-results">
      <div class="row">
        <h2 class="grow">{tr("Checkpoints")}</h2>
        <SegmentedControl
          label={tr("What the cells show")}
          choices={measures().slice(isLine ? 1 : 0)}
          value={measure}
          onChange={setMeasure}
        />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="course-scroll" tabIndex={0} aria-label={tr("Results by checkpoint")}>
        <table>
          <thead>
            <tr>
              <th scope="col">{results.scoring.by === "team" ? tr("Team") : tr("Runner")}</th>
              <th scope="col">{results.scoring.label}</th>
              {!isLine && <th scope="col">{trc("duration", "Time")}</th>}
              {checkpoints.map((name, index) => (
                <th key={index} scope="col" title={name}>
                  <span class="one-line">{isLine ? `${index + 1} (${name})` : name}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {runs.slice(0, rows).map((run) => (
              <tr key={`${run.id} ${run.number}`} data-counts={run.counts}>
                <th scope="row" title={run.members.join(", ")}>
                  <span class="course-rank">{run.rank}</span> {run.name}{" "}
                  {repeated.has(run.id) && <span class="hint">{tr("run {number}", { number: run.number ?? 1 })}</span>}{" "}
                  {notes[run.status] && <Badge>{notes[run.status]}</Badge>}
                </th>
                <td>
                  <strong>{run.score === null ? "–" : formatValue(run.score, results.scoring.format)}</strong>
                  {run.penalty > 0 && (
                    <span class="hint"> ({trc("points", "{points} lost", { points: run.penalty })})</span>
                  )}
                </td>
                {!isLine && <td>{run.timeMs === null ? "–" : formatTime(run.timeMs)}</td>}
                {run.splits.map((split, index) => (
                  <td key={index} data-best={split?.[measure] === best[index]}>
                    {split ? formatValue(split[measure], measure === "points" ? null : "time") : "–"}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {runs.length > rows && <Button onClick={() => setRows(rows + ROWS_AT_A_TIME)}>{tr("Show more")}</Button>}
    </section>
  );
}
