import { mdiCheck, mdiCrosshairsGps, mdiEraser, mdiRedo, mdiUndo, mdiVectorPointMinus } from "@mdi/js";
import { useLayoutEffect, useState } from "preact/hooks";
import { tr, trc } from "../../../common/i18n/translate";
import { Area } from "../../../common/map/shapes";
import { Button } from "../../../common/ui/Button";
import type { LatLng, VenueZone } from "../../../common/wire";
import { useMapTool } from "../../map/useMapTool";
import type { ConsoleProps } from "../../props";
import { boundingBoxOf, formatSize } from "../geometry/boundingBox";
import { cornersOf, withCorner } from "../geometry/polygons";
import { useUndoKeys } from "../useUndoKeys";
import { hostPosition, venueEditorOf, zoneDraftName } from "../venueEditor";
import { Handle } from "./Handle";
import { TOOL_COLOR } from "./TransformHandles";

/** A ruleset's shape with more corners than this is probably a circle, which is quicker to redraw than to reshape. */
const MAX_RULESET_CORNERS = 20;
const MAX_DRAWN_CORNERS = 200;
/** Past this many, the earliest steps can no longer be undone. */
const MAX_UNDO_STEPS = 200;

interface Draft {
  corners: LatLng[];
  /** The outline was started from scratch, so each new corner is appended and not inserted in the nearest side. */
  fresh: boolean;
}

/** The map tool that edits a zone's outline corner by corner. Nothing is sent until the host presses Keep. */
export function OutlineTool({ host, view, zone }: ConsoleProps & { zone: VenueZone }) {
  const draftName = zoneDraftName(view.setup, "outline", zone.id);
  const [original] = useState<Draft>(() => {
    const shape = view.setup.map.zones.find(({ id }) => id === zone.id)?.shape ?? [];
    const corners = cornersOf(shape, zone.redrawn ? MAX_DRAWN_CORNERS : MAX_RULESET_CORNERS);
    return { corners, fresh: corners.length === 0 };
  });
  const [steps, setSteps] = useState<Draft[]>(() => {
    const kept = host.drafts.read<Draft>(draftName);
    if (!kept) return [original];
    // Only the latest outline is stored. One that was tapped in from scratch can still be undone corner by corner.
    const earlier = kept.fresh
      ? kept.corners.map((_, count) => ({ ...kept, corners: kept.corners.slice(0, count) }))
      : [];
    return [original, ...earlier, kept];
  });
  const [undone, setUndone] = useState<Draft[]>([]);
  const [dragged, setDragged] = useState<LatLng[] | null>(null);
  const [chosen, setChosen] = useState<number | null>(null);
  const latest = steps.at(-1) as Draft;
  const { corners, fresh } = latest;
  const hasWork = latest !== original && corners.length > 0;
  useLayoutEffect(() => host.drafts.write(draftName, hasWork ? latest : null), [host, draftName, hasWork, latest]);
  const shown = dragged ?? corners;

  const edit = (change: (last: Draft) => Partial<Draft>) => {
    setSteps((before) => {
      const last = before.at(-1) as Draft;
      return [...before, { ...last, ...change(last) }].slice(-MAX_UNDO_STEPS);
    });
    setUndone([]);
    setDragged(null);
    setChosen(null);
  };
  const add = (corner: LatLng | null) =>
    corner && edit((last) => ({ corners: last.fresh ? [...last.corners, corner] : withCorner(last.corners, corner) }));
  const undo = () => {
    if (steps.length < 2) return;
    setSteps(steps.slice(0, -1));
    setUndone([latest, ...undone]);
    setChosen(null);
  };
  const redo = () => {
    setSteps([...steps, ...undone.slice(0, 1)]);
    setUndone(undone.slice(1));
  };
  useUndoKeys(undo, redo);
  const finish = () => {
    host.drafts.write(draftName, null);
    venueEditorOf(host).select({ zoneId: zone.id });
  };
  const cancel = () => {
    if (!hasWork) return finish();
    const text = tr("{zone} keeps the outline that it had, and the corners that you set are lost.", {
      zone: zone.name,
    });
    host.confirmation.value = { title: tr("Discard this outline?"), text, yes: tr("Discard"), onYes: finish };
  };
  const keep = async () => (await host.command({ type: "set_zone", zoneId: zone.id, outline: corners })) && finish();
  useMapTool(host, { wide: true, onPick: add });

  const [first] = shown;
  const moving = (index: number, to: LatLng) => corners.map((corner, at) => (at === index ? to : corner));
  return (
    <>
      <Area shape={[[shown]]} color={TOOL_COLOR} weight={3} />
      {shown.map((corner, index) => (
        <Handle
          key={index}
          label={tr("Corner {number}", { number: index + 1 })}
          look="corner"
          position={corner}
          pressed={index === chosen}
          onDrag={(_, to) => setDragged(moving(index, to))}
          onDrop={(_, to) => edit(() => ({ corners: moving(index, to) }))}
          onDragCancel={() => setDragged(null)}
          onTap={() => setChosen(index === chosen ? null : index)}
        />
      ))}
      {first && shown.length > 1 && (
        <output class="venue-size" aria-label={tr("Size")}>
          {formatSize(boundingBoxOf(shown, zone.placement ?? { ...first, rotationDegrees: 0, scale: 1 }))}
        </output>
      )}
      <section class="venue-toolbar" aria-label={tr("Map tools")}>
        <div class="row">
          <p class="grow hint">{fresh ? tr("Tap each corner in turn.") : tr("Drag a corner, or tap to add one.")}</p>
          <Button onClick={cancel}>{tr("Cancel")}</Button>
          <Button look="primary" icon={mdiCheck} disabled={corners.length < 3} onClick={keep}>
            {trc("button", "Keep")}
          </Button>
        </div>
        <div class="venue-toolbar-buttons">
          <Button look="quiet" icon={mdiUndo} disabled={steps.length < 2} onClick={undo}>
            {tr("Undo")}
          </Button>
          <Button look="quiet" icon={mdiRedo} disabled={undone.length === 0} onClick={redo}>
            {tr("Redo")}
          </Button>
          <Button look="quiet" icon={mdiCrosshairsGps} onClick={async () => add(await hostPosition({ host, view }))}>
            {tr("Corner at me")}
          </Button>
          <Button
            look="quiet"
            icon={mdiVectorPointMinus}
            disabled={chosen === null}
            onClick={() => edit(() => ({ corners: corners.filter((_, index) => index !== chosen) }))}
          >
            {tr("Drop corner")}
          </Button>
          <Button
            look="quiet"
            icon={mdiEraser}
            disabled={corners.length === 0}
            onClick={() => edit(() => ({ corners: [], fresh: true }))}
          >
            {tr("Start over")}
          </Button>
        </div>
      </section>
    </>
  );
}
