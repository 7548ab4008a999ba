import { useEffect } from "preact/hooks";
import { stageOf } from "../../../common/game/view";
import { tr } from "../../../common/i18n/translate";
import { useMapTool } from "../../map/useMapTool";
import type { ConsoleProps } from "../../props";
import { openReview } from "../../route";
import { CourseTool } from "../course/CourseTool";
import { courseEditorOf } from "../course/courseEditor";
import { useUndoKeys } from "../useUndoKeys";
import { editTargetOf, isEditable, place, venueEditorOf, zonesWithDraft } from "../venueEditor";
import { ArrangeTool } from "./ArrangeTool";
import { OutlineTool } from "./OutlineTool";
import "./tools.css";

/** The height at the bottom of the map that the toolbar covers. */
export const TOOLBAR_PX = 184;

/**
 * Shows whichever venue tool is in use. Once the game is placed none is active by default, so that a stray tap cannot
 * move it.
 */
export function VenueTools(props: ConsoleProps) {
  const { host, view } = props;
  const venueEditor = venueEditorOf(host);
  const [editable, selection] = [isEditable(props), venueEditor.selection.value];
  const tab = host.ui.tab.value;
  const inUse = editable && (tab === "game" || tab === "map" || tab === "phone");
  // An unfinished outline reopens by itself in the lobby alone, since on a phone its tool hides a paused game's panels.
  const mayReopen = stageOf(view) === "lobby" && !view.world.recall;
  const [unfinished] = mayReopen ? zonesWithDraft(props, "outline") : [];
  useEffect(() => {
    if (!inUse) venueEditor.select(null);
    else if (unfinished && !venueEditor.selection.peek()) venueEditor.draw(unfinished.id);
  }, [venueEditor, inUse]);

  const courseEditor = courseEditorOf(host);
  const editsCourse = inUse && !selection && Boolean(view.setup.venue.takesCourse);
  useEffect(() => {
    if (editsCourse) return;
    courseEditor.setAdding(false);
    courseEditor.select(null);
  }, [courseEditor, editsCourse]);

  const travel = (direction: "undo" | "redo") => async () => {
    const change = view.setup.venue[direction];
    if (!change || !(await host.command({ type: `${direction}_map` }))) return;
    if (!selection)
      host.toaster.show(
        direction === "undo" ? tr("Undone: {change}.", { change }) : tr("Redone: {change}.", { change }),
      );
  };
  useUndoKeys(travel("undo"), travel("redo"), inUse && !venueEditor.drawing.value && !openReview.value);

  if (!editable) return null;
  if (!selection) {
    return (
      <>
        {!view.setup.placement && !courseEditor.adding.value && <FirstPlacementTool {...props} />}
        {editsCourse && <CourseTool {...props} />}
      </>
    );
  }
  const target = editTargetOf(view.setup, selection);
  if (target.zone && venueEditor.drawing.value)
    return <OutlineTool key={target.zone.id} {...props} zone={target.zone} />;
  return <ArrangeTool {...props} target={target} />;
}

function FirstPlacementTool({ host }: ConsoleProps) {
  useMapTool(host, {
    prompt: tr("Zoom in, then tap your park"),
    onPick: (spot) => place(host, {}, spot),
  });
  return null;
}
