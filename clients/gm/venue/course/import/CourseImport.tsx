import { mdiFileImportOutline } from "@mdi/js";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { errorMessage } from "../../../../common/connection/http";
import type { DraftField } from "../../../../common/device/drafts";
import { formatList } from "../../../../common/format";
import { tr, trc, trn, trRich } from "../../../../common/i18n/translate";
import { Button } from "../../../../common/ui/Button";
import { Dialog } from "../../../../common/ui/Dialog";
import { Field } from "../../../../common/ui/Field";
import { Notice } from "../../../../common/ui/Notice";
import type { Course, CourseFile } from "../../../../common/wire";
import { CoursePreview } from "./CoursePreview";
import { downloadTemplate, templateUrl } from "./courseFiles";
import "./courseImport.css";

import { headingOf } from "./headings";

const USUAL_FIELDS = ["name", "question", "answers", "choices", "hint", "points"];

interface Props {
  /** A file to read at once. */
  file?: File;
  pasted: DraftField<string>;
  read(file: File): Promise<CourseFile>;
  /** `kmz` is the file, if its picture is to be the map. A rejection is shown, and the preview stays open. */
  onUse(course: Course, kmz: File | null): Promise<unknown>;
  onClose(): void;
  /** Downloads the present course, if there is one to start from. */
  onExport?(format: "xlsx" | "csv"): Promise<unknown>;
  /** What goes above the button that accepts the course. */
  children(course: Course): ComponentChildren;
}

/** The dialog that takes a course file or pasted rows, and shows what was understood before anything changes. */
export function CourseImport({
  file: given,
  pasted: [rows, setRows],
  read,
  onUse,
  onClose,
  onExport,
  children,
}: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const [reading, setReading] = useState<{ file: File; found?: CourseFile; failure?: string } | null>(null);
  const start = async (file?: File) => {
    if (!file) return;
    setReading({ file });
    const outcome = await read(file).then(
      (found) => ({ found }),
      (refusal) => ({ failure: errorMessage(refusal) }),
    );
    setReading((now) => (now?.file === file ? { file, ...outcome } : now));
  };
  useEffect(() => void start(given), [given]);
  const choose = (input: HTMLInputElement) => {
    start(input.files?.[0]);
    // Otherwise choosing the same file again, once it is mended, would go unnoticed.
    input.value = "";
  };
  const drop = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") start(event.dataTransfer.files[0]);
  };
  const readRows = (text: string) => start(new File([text], ""));
  const typeRows = ({ currentTarget, inputType }: InputEvent) => {
    const { value } = currentTarget as HTMLTextAreaElement;
    setRows(value);
    if (inputType === "insertFromPaste" && !rows.trim() && value.trim().includes("\n")) readRows(value);
  };

  const { file, found, failure } = reading ?? {};
  const use = async (course: Course, withMap: boolean) => {
    if (!file) return;
    await onUse(course, withMap ? file : null);
    if (!file.name) setRows(null);
    onClose();
  };
  return (
    <Dialog title={found ? file?.name || tr("Pasted rows") : tr("Import a course")} onClose={onClose} ignoreBackdrop>
      {/* No `accept`: phones do not know .gpx and .kml, and would grey them out. */}
      <input ref={picker} type="file" hidden onChange={(event) => choose(event.currentTarget)} />
      {found ? (
        <Understood found={found} onUse={use} onBack={() => setReading(null)}>
          {children}
        </Understood>
      ) : (
        // biome-ignore lint/a11y/noStaticElementInteractions: the button does the same as a drop
        <div class="stack course-source" onDragOver={drop} onDrop={drop}>
          <p>
            {trRich(
              "One row for each checkpoint. Only its <b>place</b> is needed: latitude and longitude, or a map link.",
              { b: (text) => <b>{text}</b> },
            )}{" "}
            {tr("Add columns such as {headings}.", { headings: formatList(USUAL_FIELDS.map(headingOf)) })}
          </p>
          <TemplateLinks />
          <Button look="primary" icon={mdiFileImportOutline} onClick={() => picker.current?.click()}>
            {tr("Choose a file")}
          </Button>
          <p class="hint">{tr("XLSX, CSV, KML, KMZ, GPX or IOF XML.")}</p>
          {file && !failure && <p role="status">{tr("Reading…")}</p>}
          {failure && <Notice tone="danger">{file?.name ? `${file.name}: ${failure}` : failure}</Notice>}
          <Field label={tr("Or paste the rows")} note={tr("with their headings")}>
            <textarea rows={4} wrap="off" spellcheck={false} value={rows} onInput={typeRows} />
          </Field>
          {rows.trim() && <Button onClick={() => readRows(rows)}>{tr("Read the rows")}</Button>}
          {onExport && <ExportRow onExport={onExport} />}
        </div>
      )}
    </Dialog>
  );
}

function TemplateLinks() {
  const [failure, setFailure] = useState<string | null>(null);
  // Following the link would ask for the browser's language, which may not be the console's.
  const link = (format: "xlsx" | "csv") => (text: ComponentChildren) => (
    <a
      href={templateUrl(format)}
      onClick={(event) => {
        event.preventDefault();
        setFailure(null);
        downloadTemplate(format).catch((refusal) => setFailure(errorMessage(refusal)));
      }}
    >
      {text}
    </a>
  );
  return (
    <>
      <p>
        {trRich("Start from the template: <xlsx>Excel</xlsx> or <csv>CSV</csv>.", {
          xlsx: link("xlsx"),
          csv: link("csv"),
        })}
      </p>
      {failure && <Notice tone="danger">{failure}</Notice>}
    </>
  );
}

function ExportRow({ onExport }: Required<Pick<Props, "onExport">>) {
  const [failure, setFailure] = useState<string | null>(null);
  const save = (format: "xlsx" | "csv") => () => onExport(format).catch((refusal) => setFailure(errorMessage(refusal)));
  return (
    <>
      <div class="row">
        <p class="grow hint">{tr("Download the present course, to change it and import it again.")}</p>
        <Button onClick={save("xlsx")}>Excel</Button>
        <Button onClick={save("csv")}>CSV</Button>
      </div>
      {failure && <Notice tone="danger">{failure}</Notice>}
    </>
  );
}

interface UnderstoodProps extends Pick<Props, "children"> {
  found: CourseFile;
  onUse(course: Course, withMap: boolean): Promise<unknown>;
  onBack(): void;
}

function Understood({ found, onUse, onBack, children }: UnderstoodProps) {
  const [index, setIndex] = useState(() =>
    Math.max(
      0,
      found.courses.findIndex(({ checkpoints }) => checkpoints.length > 0),
    ),
  );
  const [failure, setFailure] = useState<string | null>(null);
  const [withMap, setWithMap] = useState(found.overlay);
  const course = found.courses[index] ?? { checkpoints: [] };
  const size = ({ checkpoints }: Course) => checkpoints.filter(({ role = "control" }) => role === "control").length;
  return (
    <>
      {found.courses.length > 1 && (
        <Field
          label={trc("a set of checkpoints", "Course")}
          note={trc("courses", "{count} in this file", { count: found.courses.length })}
        >
          <select value={index} onChange={(event) => setIndex(Number(event.currentTarget.value))}>
            {found.courses.map((one, at) => (
              <option key={at} value={at}>
                {one.name || tr("Course {number}", { number: at + 1 })} (
                {trn("{count} checkpoint", "{count} checkpoints", size(one))})
              </option>
            ))}
          </select>
        </Field>
      )}
      <CoursePreview found={found} index={index} />
      <div class="dialog-foot stack">
        {found.overlay && (
          <label class="row">
            <input type="checkbox" checked={withMap} onChange={(event) => setWithMap(event.currentTarget.checked)} />
            <span class="grow">{tr("Draw the file's own map over the street map")}</span>
          </label>
        )}
        {course.checkpoints.length > 0 && children(course)}
        {failure && <Notice tone="danger">{failure}</Notice>}
        <div class="course-answers">
          <Button onClick={onBack}>{trc("button", "Back")}</Button>
          <Button
            look="primary"
            disabled={course.checkpoints.length === 0}
            onClick={() => onUse(course, withMap).catch((refusal) => setFailure(errorMessage(refusal)))}
          >
            {trn("Use {count} checkpoint", "Use {count} checkpoints", size(course))}
          </Button>
        </div>
      </div>
    </>
  );
}
