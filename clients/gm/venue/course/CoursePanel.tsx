import {
  mdiCrosshairsGps,
  mdiDeleteSweepOutline,
  mdiMapMarkerPlusOutline,
  mdiPrinterOutline,
  mdiTableArrowDown,
  mdiTableArrowUp,
} from "@mdi/js";
import { errorMessage } from "../../../common/connection/http";
import { formatCount } from "../../../common/format";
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
      {isNew || count === 0 ? "Import a spreadsheet" : "Import"}
    </Button>
  );
  return (
    <>
      {(isNew || count === 0) && importButton}
      <div class="venue-buttons">
        <Button icon={mdiMapMarkerPlusOutline} pressed={adding} onClick={toggleAdding}>
          Add by tap
        </Button>
        <Button icon={mdiCrosshairsGps} onClick={() => addCheckpointAtHost(props)}>
          Add at me
        </Button>
      </div>
      {isNew ? (
        <p class="hint">Or place the map below, to play the game's own {formatCount(count, "checkpoint")}.</p>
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
            Export
          </Button>
          <Button look="quiet" icon={mdiPrinterOutline} onClick={() => editor.open("print")}>
            Print
          </Button>
          <ConfirmButton
            look="quiet"
            icon={mdiDeleteSweepOutline}
            question={`Remove ${formatCount(count, "checkpoint")}?`}
            consequence="Their questions go with them. Undo brings them back."
            answer="Remove them"
            onConfirm={() => host.command({ type: "set_course", checkpoints: [] })}
          >
            Remove all
          </ConfirmButton>
        </div>
      )}
      {!arranging && !adding && (venue.undo || venue.redo) && <UndoButtons {...props} />}
    </>
  );
}
