import { mdiCheck, mdiCrosshairsGps, mdiPencilOutline } from "@mdi/js";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { tr } from "../../../common/i18n/translate";
import { Ring } from "../../../common/map/shapes";
import { Button } from "../../../common/ui/Button";
import type { LatLng } from "../../../common/wire";
import { useMapTool } from "../../map/useMapTool";
import type { ConsoleProps } from "../../props";
import type { HostSession } from "../../session/hostSession";
import { Handle } from "../tools/Handle";
import { TOOL_COLOR } from "../tools/TransformHandles";
import { UndoButtons } from "../UndoButtons";
import { gestureStep } from "../undoSteps";
import { venueEditorOf } from "../venueEditor";
import { CoursePins } from "./CoursePins";
import {
  addCheckpoint,
  addCheckpointAtHost,
  type CourseEntry,
  courseEditorOf,
  entriesOf,
  moveCheckpoint,
} from "./courseEditor";

/** The course on the map: a numbered pin for each checkpoint, a handle on the selected one, and the adding tool. */
export function CourseTool({ host, view }: ConsoleProps) {
  const editor = courseEditorOf(host);
  const { venue } = view.setup;
  const [selectedId, isTappable] = [editor.selectedId.value, host.ui.tool.value === null];
  const entries = useMemo(() => entriesOf(venue), [venue]);
  const selected = entries.find(({ zone }) => zone.id === selectedId);
  const pins = useMemo(
    () =>
      entries.flatMap(({ zone: { id, placement }, mark }) =>
        placement ? { position: placement, mark, onTap: isTappable ? () => editor.select(id) : undefined } : [],
      ),
    [editor, entries, isTappable],
  );
  return (
    <>
      <CoursePins pins={pins} />
      {selected?.zone.placement && (
        <MoveHandle key={selectedId} host={host} {...selected} position={selected.zone.placement} />
      )}
      {editor.adding.value && <AddingTool host={host} view={view} selected={selected} />}
    </>
  );
}

function MoveHandle({ host, zone, mark, position }: CourseEntry & { host: HostSession; position: LatLng }) {
  const [dragged, setDragged] = useState<LatLng | null>(null);
  useLayoutEffect(() => setDragged(null), [position]);
  const drop = async (_: LatLng, to: LatLng, byKey?: boolean) => {
    setDragged(to);
    if (!(await moveCheckpoint(host, zone, to, byKey ? gestureStep(`move ${zone.id}`) : undefined))) setDragged(null);
  };
  return (
    <>
      <Ring center={dragged ?? position} radiusMeters={zone.checkpoint?.radius ?? 0} color={TOOL_COLOR} weight={3} />
      <Handle
        label={tr("Move {checkpoint}, number {number}", { checkpoint: zone.name, number: mark })}
        look="move"
        position={dragged ?? position}
        onDrag={(_, to) => setDragged(to)}
        onDrop={drop}
        onDragCancel={() => setDragged(null)}
        onTap={() => venueEditorOf(host).edit(zone.id)}
      >
        <b>{mark}</b>
      </Handle>
    </>
  );
}

function AddingTool({ selected, ...props }: ConsoleProps & { selected?: CourseEntry }) {
  const { host, view } = props;
  useMapTool(host, { wide: true, onPick: (spot) => addCheckpoint(props, spot) });
  return (
    <section class="venue-toolbar" aria-label={tr("Map tools")}>
      <div class="row">
        <p class="grow hint" role="status">
          {view.setup.placement
            ? tr("Tap the map for each checkpoint.")
            : tr("Zoom in on your park, and tap the first checkpoint.")}
        </p>
        <Button look="primary" icon={mdiCheck} onClick={() => courseEditorOf(host).setAdding(false)}>
          {tr("Done")}
        </Button>
      </div>
      <div class="venue-toolbar-buttons">
        <Button look="quiet" icon={mdiCrosshairsGps} onClick={() => addCheckpointAtHost(props)}>
          {tr("Add at me")}
        </Button>
        <Button
          look="quiet"
          icon={mdiPencilOutline}
          disabled={!selected}
          onClick={() => selected && venueEditorOf(host).edit(selected.zone.id)}
        >
          {selected ? tr("Edit no. {number}", { number: selected.mark }) : tr("Edit")}
        </Button>
      </div>
      <UndoButtons {...props} />
    </section>
  );
}
