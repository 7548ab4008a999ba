import { mdiCardsOutline, mdiClipboardCheckOutline } from "@mdi/js";
import { useState } from "preact/hooks";
import { tr, trn } from "../../../common/i18n/translate";
import { Button } from "../../../common/ui/Button";
import { Dialog } from "../../../common/ui/Dialog";
import { Notice } from "../../../common/ui/Notice";
import type { Course } from "../../../common/wire";
import { printWarning } from "../../invite/linkWarnings";
import type { ConsoleProps } from "../../props";
import { openPrintSheet } from "../printSheet";
import { controlsOf, courseEditorOf, hasOnlySamples } from "./courseEditor";
import { CourseImport } from "./import/CourseImport";
import { applyCourse, downloadCourse, readCourseFile } from "./import/courseFiles";

/** The course editor's open dialog. It is outside the panels, which a phone hides while the map fills its screen. */
export function CourseDialogs(props: ConsoleProps) {
  const editor = courseEditorOf(props.host);
  const close = () => editor.open(null);
  if (editor.dialog.value === "import") return <ImportDialog {...props} onClose={close} />;
  return editor.dialog.value === "print" ? <PrintDialog {...props} onClose={close} /> : null;
}

function ImportDialog({ host, view, onClose }: ConsoleProps & { onClose(): void }) {
  const count = hasOnlySamples(view.setup) ? 0 : controlsOf(view.setup.venue).length;
  const use = async (course: Course, kmz: File | null) => {
    await applyCourse(host, course, kmz);
    courseEditorOf(host).setAdding(false);
    courseEditorOf(host).select(null);
    host.ui.flyToPositions(course.checkpoints.map(({ lat, lng }) => ({ lat, lng })));
  };
  return (
    <CourseImport
      pasted={host.drafts.field("course rows", "")}
      read={(file) => readCourseFile(`/api/sessions/${host.code}`, host.token, file)}
      onUse={use}
      onExport={count > 0 && view.setup.placement ? (format) => downloadCourse(host, format) : undefined}
      onClose={onClose}
    >
      {() =>
        count > 0 && (
          <p class="hint">
            {trn(
              "This replaces the {count} checkpoint that you have now. You can undo it.",
              "This replaces the {count} checkpoints that you have now. You can undo it.",
              count,
            )}
          </p>
        )
      }
    </CourseImport>
  );
}

function PrintDialog({ host, view, onClose }: ConsoleProps & { onClose(): void }) {
  const [failure, setFailure] = useState<string | null>(null);
  const warning = printWarning(new URL(view.setup.joinUrl, location.origin));
  const hasCodes = view.setup.venue.zones.some(({ challenge }) => challenge?.qr);
  const print = (sheet: "cards" | "answers") => () => openPrintSheet(host, sheet).then(setFailure);
  return (
    <Dialog title={tr("Print the course")} onClose={onClose}>
      {warning && <Notice tone="warning">{warning}</Notice>}
      <div class="stack">
        <Button look="primary" icon={mdiCardsOutline} onClick={print("cards")}>
          {tr("Print the cards")}
        </Button>
        <p class="hint">
          {tr("A poster to join by, and a card to hang at each checkpoint. They show no answer or hint.")}
          {hasCodes && ` ${tr("To use the same cards another day, save the venue.")}`}
        </p>
      </div>
      <div class="stack">
        <Button icon={mdiClipboardCheckOutline} onClick={print("answers")}>
          {tr("Print the answer sheet")}
        </Button>
        <p class="hint">{tr("For you alone: each checkpoint's place, answers, hint and code.")}</p>
      </div>
      {failure && <Notice tone="danger">{failure}</Notice>}
    </Dialog>
  );
}
