import { useState } from "preact/hooks";
import { formatTime, formatValue } from "../../common/format";
import { Badge } from "../../common/ui/Badge";
import { Button } from "../../common/ui/Button";
import { SegmentedControl } from "../../common/ui/SegmentedControl";
import type { CourseResults, Results, RunResult, Split } from "../../common/wire";
import "./courseTable.css";

/** More rows are drawn on request, since each may have hundreds of cells. */
const ROWS_AT_A_TIME = 50;

type Measure = keyof Split;
const MEASURES: { value: Measure; label: string }[] = [
  { value: "points", label: "Points" },
  { value: "atMs", label: "Times" },
  { value: "legMs", label: "Legs" },
];
const NOTES: Partial<Record<RunResult["status"], string>> = {
  running: "still out",
  missingPunch: "missed a control",
  didNotFinish: "did not finish",
  didNotStart: "did not start",
};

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
  const repeated = new Set(runs.filter(({ counts }) => !counts).map(({ id }) => id));
  return (
    <section class="card stack course-results">
      <div class="row">
        <h2 class="grow">Checkpoints</h2>
        <SegmentedControl
          label="What the cells show"
          choices={MEASURES.slice(isLine ? 1 : 0)}
          value={measure}
          onChange={setMeasure}
        />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="course-scroll" tabIndex={0} aria-label="Results by checkpoint">
        <table>
          <thead>
            <tr>
              <th scope="col">{results.scoring.by === "team" ? "Team" : "Runner"}</th>
              <th scope="col">{results.scoring.label}</th>
              {!isLine && <th scope="col">Time</th>}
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
                  {repeated.has(run.id) && <span class="hint">run {run.number}</span>}{" "}
                  {NOTES[run.status] && <Badge>{NOTES[run.status]}</Badge>}
                </th>
                <td>
                  <strong>{run.score === null ? "–" : formatValue(run.score, results.scoring.format)}</strong>
                  {run.penalty > 0 && <span class="hint"> ({run.penalty} lost)</span>}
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
      {runs.length > rows && <Button onClick={() => setRows(rows + ROWS_AT_A_TIME)}>Show more</Button>}
    </section>
  );
}
