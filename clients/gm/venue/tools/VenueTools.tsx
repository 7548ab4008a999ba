import { useEffect } from "preact/hooks";
import { useMapTool } from "../../map/useMapTool";
import type { DeskProps } from "../../props";
import { isEditable, place, subjectOf, surveyOf } from "../venueEditor";
import { Arranging } from "./ArrangeTool";
import { Drawing } from "./OutlineTool";
import "./tools.css";

/** How much of the foot of the map lies under the tools. */
export const TOOLBAR_PX = 140;

/** The map's layer for fitting a game to the ground. Once the game is placed, a stray tap must not move it. */
export function VenueTools(props: DeskProps) {
  const { gm, view } = props;
  const survey = surveyOf(gm);
  const [editable, choice] = [isEditable(props), survey.choice.value];
  const tab = gm.desk.tab.value;
  const inUse = editable && (tab === "game" || tab === "map" || tab === "phone");
  useEffect(() => void (inUse || survey.choose(null)), [survey, inUse]);

  if (!editable) return null;
  if (!choice) return view.setup.placement ? null : <FirstPlacing {...props} />;
  const subject = subjectOf(view.setup, choice);
  if (subject.zone && survey.drawing.value) return <Drawing key={subject.zone.id} {...props} zone={subject.zone} />;
  return <Arranging {...props} subject={subject} />;
}

function FirstPlacing({ gm }: DeskProps) {
  useMapTool(gm, {
    prompt: "Zoom in, then tap your park",
    onPick: (spot) => place(gm, {}, spot),
  });
  return null;
}
