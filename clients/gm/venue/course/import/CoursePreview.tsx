import { useMemo } from "preact/hooks";
import { formatNumber } from "../../../../common/format";
import { tr, trc } from "../../../../common/i18n/translate";

import { Camera } from "../../../../common/map/Camera";
import { MapView } from "../../../../common/map/MapView";
import { Notice } from "../../../../common/ui/Notice";
import type { Checkpoint, CourseColumn, CourseFile, CourseProblem } from "../../../../common/wire";
import { CoursePins } from "../CoursePins";
import { finishMark, startMark } from "../courseEditor";
import { adviceOn } from "./courseAdvice";
import { headingOf } from "./headings";

/** Each column of the table, and its text. A column that is empty in every row is left out. */
const tableColumns = (): [heading: string, cell: (checkpoint: Checkpoint) => unknown][] => [
  [tr("Name"), ({ name }) => name],
  [tr("Question"), ({ question }) => question],
  [
    tr("Answers"),
    ({ answers, tolerance, photo }) =>
      photo ? tr("A photo") : `${answers?.join(" | ") ?? ""}${tolerance ? ` ± ${formatNumber(tolerance, 10)}` : ""}`,
  ],
  [tr("Choices"), ({ choices }) => choices?.join(" | ")],
  [trc("leads to a checkpoint", "Clue"), ({ clue }) => clue],
  [trc("helps with a question", "Hint"), ({ hint }) => hint],
  [trc("score", "Points"), ({ points = null }) => (points === null ? "" : formatNumber(points))],
  [tr("Attempts"), ({ attempts }) => attempts],
  [tr("Radius"), ({ radius }) => radius && `${formatNumber(radius)} m`],
  [tr("Code"), ({ qr, code }) => (qr ? (code ?? tr("Yes")) : "")],
  [trc("location", "Place"), ({ lat, lng }) => `${lat.toFixed(5)}, ${lng.toFixed(5)}`],
];

/** What was understood of one course in a file: its problems, its columns, and its checkpoints on a map and in a table. */
export function CoursePreview({ found, index }: { found: CourseFile; index: number }) {
  // Memoised, since there may be hundreds of rows and a session's snapshot comes every second.
  return useMemo(() => {
    const checkpoints = found.courses[index]?.checkpoints ?? [];
    const problems = found.problems.filter(({ course }) => course === index);
    const advice = adviceOn(found.courses[index] ?? { checkpoints }).map((message) => ({ row: null, message }));
    return (
      <div class="stack course-preview">
        <Problems tone="danger" problems={problems.filter(({ severity }) => severity === "error")} />
        <Problems tone="warning" problems={[...problems.filter(({ severity }) => severity === "warning"), ...advice]} />
        {index === 0 && found.columns.length > 0 && <Columns columns={found.columns} />}
        {checkpoints.length > 0 && <Checkpoints checkpoints={checkpoints} scene={String(index)} />}
      </div>
    );
  }, [found, index]);
}

function Problems({
  tone,
  problems,
}: {
  tone: "danger" | "warning";
  problems: Pick<CourseProblem, "row" | "message">[];
}) {
  if (problems.length === 0) return null;
  const title = tone === "danger" ? trc("rows of a file", "Left out") : tr("Worth a look");
  return (
    <Notice tone={tone}>
      <strong>{problems.length > 1 ? `${title} (${problems.length})` : title}</strong>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ul class="course-problems" aria-label={title} tabIndex={0}>
        {problems.map(({ row, message }, at) => (
          <li key={at}>
            {row !== null && <b>{tr("Row {row}:", { row })} </b>}
            {message}
          </li>
        ))}
      </ul>
    </Notice>
  );
}

function Columns({ columns }: { columns: CourseColumn[] }) {
  return (
    <ul class="course-columns" aria-label={tr("Columns")}>
      <li class="hint" aria-hidden="true">
        {tr("Columns")}
      </li>
      {columns.map(({ heading, field }, at) => {
        const meaning = field ? headingOf(field) : trc("spreadsheet column", "not used");
        const isPlain = field !== null && meaning.toLowerCase().startsWith(heading.trim().toLowerCase());
        return (
          <li key={at} data-used={field !== null}>
            <b dir="auto">{heading}</b>
            {!isPlain && (field ? ` → ${meaning}` : `: ${meaning}`)}
          </li>
        );
      })}
    </ul>
  );
}

function Checkpoints({ checkpoints, scene }: { checkpoints: Checkpoint[]; scene: string }) {
  let number = 0;
  const marks = checkpoints.map(({ role }) =>
    role === "start" ? startMark() : role === "finish" ? finishMark() : ++number,
  );
  const columns = tableColumns()
    .map(([heading, cell]) => ({ heading, cells: checkpoints.map((one) => String(cell(one) ?? "")) }))
    .filter(({ cells }) => cells.some(Boolean));
  const positions = checkpoints.map(({ lat, lng }) => ({ lat, lng }));
  return (
    <>
      <MapView label={tr("The course on a map")}>
        <CoursePins pins={positions.map((position, at) => ({ position, mark: String(marks[at]) }))} />
        <Camera subject={positions} scene={scene} zoomButtons />
      </MapView>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="course-table" aria-label={tr("The course as a table")} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{trc("number", "No.")}</th>
              {columns.map(({ heading }) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {marks.map((mark, at) => (
              <tr key={at}>
                <th scope="row">{mark}</th>
                {columns.map(({ heading, cells }) => (
                  <td key={heading}>
                    <div dir="auto">{cells[at]}</div>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </>
  );
}
