import { mdiCheck, mdiCrosshairsGps, mdiEraser, mdiUndo, mdiVectorPointMinus } from "@mdi/js";
import { useState } from "preact/hooks";
import { Area } from "../../../common/map/shapes";
import { Button } from "../../../common/ui/Button";
import type { LatLng, VenueZone } from "../../../common/world";
import { useMapTool } from "../../map/useMapTool";
import type { DeskProps } from "../../props";
import { formatSize, frameOf } from "../geometry/boundingBox";
import { cornersOf, withCorner } from "../geometry/polygons";
import { surveyOf, whereAmI } from "../venueEditor";
import { Handle } from "./Handle";
import { CHALK } from "./TransformHandles";

/** A circle has more corners than this, and is quicker drawn afresh than dragged into shape. */
const MOST_IN_A_RULESET = 20;
const MOST_DRAWN = 200;
/** Past this many, the earliest steps can no longer be undone. */
const MOST_STEPS = 200;

interface Sketch {
  corners: LatLng[];
  /** Begun from nothing, so each new corner follows the last. */
  fresh: boolean;
}

/** A zone's outline, corner by corner. Nothing changes for the players until it is kept. */
export function Drawing({ gm, view, zone }: DeskProps & { zone: VenueZone }) {
  const [steps, setSteps] = useState<Sketch[]>(() => {
    const shape = view.setup.map.zones.find(({ id }) => id === zone.id)?.shape ?? [];
    const corners = cornersOf(shape, zone.redrawn ? MOST_DRAWN : MOST_IN_A_RULESET);
    return [{ corners, fresh: corners.length === 0 }];
  });
  const [dragged, setDragged] = useState<LatLng[] | null>(null);
  const [chosen, setChosen] = useState<number | null>(null);
  const { corners, fresh } = steps.at(-1) as Sketch;
  const shown = dragged ?? corners;

  const edit = (change: (last: Sketch) => Partial<Sketch>) => {
    setSteps((before) => {
      const last = before.at(-1) as Sketch;
      return [...before, { ...last, ...change(last) }].slice(-MOST_STEPS);
    });
    setDragged(null);
    setChosen(null);
  };
  const add = (corner: LatLng | null) =>
    corner && edit((last) => ({ corners: last.fresh ? [...last.corners, corner] : withCorner(last.corners, corner) }));
  const undo = () => {
    setSteps(steps.slice(0, -1));
    setChosen(null);
  };
  const finish = () => surveyOf(gm).choose({ zoneId: zone.id });
  const keep = async () => (await gm.command({ type: "set_zone", zoneId: zone.id, outline: corners })) && finish();
  useMapTool(gm, { wide: true, onPick: add });

  const [first] = shown;
  const moving = (index: number, to: LatLng) => corners.map((corner, at) => (at === index ? to : corner));
  return (
    <>
      <Area shape={[[shown]]} color={CHALK} weight={3} />
      {shown.map((corner, index) => (
        <Handle
          key={index}
          label={`Corner ${index + 1}`}
          look="corner"
          position={corner}
          pressed={index === chosen}
          onDrag={(_, to) => setDragged(moving(index, to))}
          onDrop={(_, to) => edit(() => ({ corners: moving(index, to) }))}
          onSlip={() => setDragged(null)}
          onTap={() => setChosen(index === chosen ? null : index)}
        />
      ))}
      {first && shown.length > 1 && (
        <output class="survey-size" aria-label="Size">
          {formatSize(frameOf(shown, zone.placement ?? { ...first, rotationDegrees: 0, scale: 1 }))}
        </output>
      )}
      <section class="survey-bar" aria-label="Map tools">
        <div class="row">
          <p class="grow hint">{fresh ? "Tap each corner in turn." : "Drag a corner, or tap to add one."}</p>
          <Button onClick={finish}>Cancel</Button>
          <Button look="primary" icon={mdiCheck} disabled={corners.length < 3} onClick={keep}>
            Keep
          </Button>
        </div>
        <div class="survey-tools">
          <Button look="quiet" icon={mdiUndo} disabled={steps.length < 2} onClick={undo}>
            Undo
          </Button>
          <Button look="quiet" icon={mdiCrosshairsGps} onClick={async () => add(await whereAmI({ gm, view }))}>
            Corner at me
          </Button>
          <Button
            look="quiet"
            icon={mdiVectorPointMinus}
            disabled={chosen === null}
            onClick={() => edit(() => ({ corners: corners.filter((_, index) => index !== chosen) }))}
          >
            Drop corner
          </Button>
          <Button
            look="quiet"
            icon={mdiEraser}
            disabled={corners.length === 0}
            onClick={() => edit(() => ({ corners: [], fresh: true }))}
          >
            Start over
          </Button>
        </div>
      </section>
    </>
  );
}
