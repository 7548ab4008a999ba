import {
  mdiCrosshairsGps,
  mdiDeleteSweepOutline,
  mdiMapMarkerPlusOutline,
  mdiPrinterOutline,
  mdiTableArrowDown,
  mdiTableArrowUp,
} from "@mdi/js";
import { errorMessage } from "../../../common/connection/http";
import { tr, trc, trn } from "../../../common/i18n/translate";
import { Button } from "../../../common/ui/Button";
import { ConfirmButton } from "../../../common/ui/Dialog";
import type { ConsoleProps } from "../../props";
import { UndoButtons } from "../UndoButtons";
import { venueEditorOf, zonesWithDraft } from "../venueEditor";
import { CheckpointList } from "./CheckpointList";
import { addCheckpointAtHost, controlsOf, courseEditorOf, hasOnlySamples } from "./courseEditor";
import { downloadCourse } from "./import/courseFiles";
import "../venue.css";
import "./course.css";

/** The checkpoints of a game that takes a course, and the ways to import, add, print and export them. */
export function CoursePanel(props: ConsoleProps) {
  const { host, view } = props;
  const { venue, map, placement } = view.setup;
  const editor = courseEditorOf(host);
  const [count, isNew] = [controlsOf(venue).length, hasOnlySamples(view.setup)];
  const adding = editor.adding.value;
  const arranging = venueEditorOf(host).selection.value !== null;
  const toggleAdding = () => {
    venueEditorOf(host).select(null);
    editor.setAdding(!adding);
  };
  const importButton = (
    <Button
      look={isNew || count === 0 ? "primary" : "quiet"}
      icon={mdiTableArrowUp}
      onClick={() => editor.open("import")}
    >
      {isNew || count === 0 ? tr("Import a spreadsheet") : trc("button", "Import")}
    </Button>
  );
  return (
    <>
      {(isNew || count === 0) && importButton}
      <div class="venue-buttons">
        <Button icon={mdiMapMarkerPlusOutline} pressed={adding} onClick={toggleAdding}>
          {tr("Add by tap")}
        </Button>
        <Button icon={mdiCrosshairsGps} onClick={() => addCheckpointAtHost(props)}>
          {tr("Add at me")}
        </Button>
      </div>
      {isNew ? (
        <p class="hint">
          {trn(
            "Or place the map below, to play the game's own {count} checkpoint.",
            "Or place the map below, to play the game's own {count} checkpoints.",
            count,
          )}
        </p>
      ) : (
        <CheckpointList
          host={host}
          venue={venue}
          map={map}
          drafted={zonesWithDraft(props, "clue")
            .map(({ id }) => id)
            .join("\n")}
        />
      )}
      {!isNew && count > 0 && (
        <div class="venue-toolbar-buttons">
          {importButton}
          <Button
            look="quiet"
            icon={mdiTableArrowDown}
            disabled={!placement}
            onClick={() =>
              downloadCourse(host, "xlsx").catch((failure) => host.toaster.show(errorMessage(failure), "error"))
            }
          >
            {trc("button", "Export")}
          </Button>
          <Button look="quiet" icon={mdiPrinterOutline} onClick={() => editor.open("print")}>
            {trc("button", "Print")}
          </Button>
          <ConfirmButton
            look="quiet"
            icon={mdiDeleteSweepOutline}
            question={trn("Remove {count} checkpoint?", "Remove {count} checkpoints?", count)}
            consequence={tr("Their questions go with them. Undo brings them back.")}
            answer={tr("Remove them")}
            onConfirm={() => host.command({ type: "set_course", checkpoints: [] })}
          >
            {tr("Remove all")}
          </ConfirmButton>
        </div>
      )}
      {!arranging && !adding && (venue.undo || venue.redo) && <UndoButtons {...props} />}
    </>
  );
}
