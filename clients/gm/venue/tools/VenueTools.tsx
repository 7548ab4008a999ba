import { useEffect } from "preact/hooks";
import { useMapTool } from "../../map/useMapTool";
import type { ConsoleProps } from "../../props";
import { editTargetOf, isEditable, place, venueEditorOf } from "../venueEditor";
import { ArrangeTool } from "./ArrangeTool";
import { OutlineTool } from "./OutlineTool";
import "./tools.css";

/** The height at the bottom of the map that the toolbar covers. */
export const TOOLBAR_PX = 140;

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
  useEffect(() => void (inUse || venueEditor.select(null)), [venueEditor, inUse]);

  if (!editable) return null;
  if (!selection) return view.setup.placement ? null : <FirstPlacementTool {...props} />;
  const target = editTargetOf(view.setup, selection);
  if (target.zone && venueEditor.drawing.value)
    return <OutlineTool key={target.zone.id} {...props} zone={target.zone} />;
  return <ArrangeTool {...props} target={target} />;
}

function FirstPlacementTool({ host }: ConsoleProps) {
  useMapTool(host, {
    prompt: "Zoom in, then tap your park",
    onPick: (spot) => place(host, {}, spot),
  });
  return null;
}
