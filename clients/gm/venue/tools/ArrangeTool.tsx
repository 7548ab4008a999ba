import {
  mdiCheck,
  mdiContentCopy,
  mdiCrosshairsGps,
  mdiDeleteOutline,
  mdiImageFilterCenterFocus,
  mdiPencilOutline,
  mdiRestore,
  mdiShapeCirclePlus,
  mdiVectorPolygon,
} from "@mdi/js";
import { useState } from "preact/hooks";
import { useMap } from "../../../common/map/hooks";
import { Button } from "../../../common/ui/Button";
import { ConfirmButton } from "../../../common/ui/Dialog";
import type { LatLng, VenueZone } from "../../../common/world";
import { useMapTool } from "../../map/useMapTool";
import type { DeskProps } from "../../props";
import { contains } from "../geometry/polygons";
import { addZone, adjust, type Choice, place, type Subject, surveyOf, whereAmI } from "../venueEditor";
import { ZoneDialog } from "../ZoneDialog";
import { Handles } from "./TransformHandles";

const POINT_REACH_PX = 24;

/** The handles on whatever is chosen, and the bar of what else can be done to it. */
export function Arranging({ gm, view, subject }: DeskProps & { subject: Subject }) {
  const map = useMap();
  const survey = surveyOf(gm);
  const { venue, map: drawn } = view.setup;
  const { choice, placement, zone } = subject;
  const isWholeMap = !zone && !choice.pointId;

  const choiceAt = (spot: LatLng): Choice => {
    const near = drawn.points.find(
      ({ position }) => map.project(position).distanceTo(map.project(spot)) < POINT_REACH_PX,
    );
    const under = new Set(drawn.zones.filter(({ shape }) => contains(shape, spot)).map(({ id }) => id));
    const [smallest] = venue.zones
      .filter(({ id }) => under.has(id))
      .sort((a, b) => a.areaSquareMeters - b.areaSquareMeters);
    return near ? { pointId: near.id } : { zoneId: smallest?.id };
  };
  useMapTool(gm, {
    wide: true,
    prompt: placement ? undefined : `Tap the map to place ${subject.name}`,
    onPick: (spot) => (placement ? survey.choose(choiceAt(spot)) : place(gm, choice, spot)),
  });

  const bringTo = async (to: LatLng | null) => {
    if (to && (await adjust(gm, subject, { to })) && !map.getBounds().contains(to)) map.panTo(to, { animate: false });
  };
  const middle = () => ({ lat: map.getCenter().lat, lng: map.getCenter().wrap().lng });
  // A zone that has not been turned or resized by itself is as turned and as large as whatever it follows.
  const followed = zone && (venue.zones.find(({ id }) => id === zone.parentId)?.placement ?? view.setup.placement);
  const usual = (followed && zone !== venue.zones[0] ? followed : null) ?? { rotationDegrees: 0, scale: 1 };
  const isWarped =
    placement && (placement.rotationDegrees !== usual.rotationDegrees || placement.scale !== usual.scale);
  const reset = async () => {
    if (zone?.redrawn) return gm.command({ type: "set_zone", zoneId: zone.id, outline: null });
    if (!placement) return;
    return adjust(gm, subject, {
      turn: usual.rotationDegrees - placement.rotationDegrees,
      grow: usual.scale / placement.scale,
    });
  };

  const choices: [Choice, string][] = [
    [{}, "Whole map"],
    ...venue.zones.map(({ id, name }): [Choice, string] => [{ zoneId: id }, name]),
    ...venue.points.map(({ id, name }): [Choice, string] => [{ pointId: id }, name]),
  ];
  const keyOf = (one: Choice) => JSON.stringify(one);
  return (
    <>
      {placement && (
        <Handles key={keyOf(choice)} subject={subject} placement={placement} onPlace={(to) => place(gm, choice, to)} />
      )}
      <section class="survey-bar" aria-label="Map tools">
        <div class="row">
          <select
            aria-label="What to change"
            value={keyOf(choice)}
            onChange={(event) => survey.choose(JSON.parse(event.currentTarget.value))}
          >
            {choices.map(([one, name]) => (
              <option key={keyOf(one)} value={keyOf(one)}>
                {name}
              </option>
            ))}
          </select>
          <Button look="primary" icon={mdiCheck} onClick={() => survey.choose(null)}>
            Done
          </Button>
        </div>
        <div class="survey-tools">
          {zone && <ZoneTools gm={gm} view={view} zone={zone} />}
          {isWholeMap && (
            <Button look="quiet" icon={mdiShapeCirclePlus} disabled={!placement} onClick={() => addZone(gm, middle())}>
              Add a zone
            </Button>
          )}
          {!zone && (
            <Button look="quiet" icon={mdiImageFilterCenterFocus} onClick={() => bringTo(middle())}>
              Into view
            </Button>
          )}
          <Button look="quiet" icon={mdiCrosshairsGps} onClick={async () => bringTo(await whereAmI({ gm, view }))}>
            To me
          </Button>
          {!choice.pointId && (
            <Button look="quiet" icon={mdiRestore} disabled={!(zone?.redrawn || isWarped)} onClick={reset}>
              Reset
            </Button>
          )}
          {zone?.removable && (
            <ConfirmButton
              look="quiet"
              icon={mdiDeleteOutline}
              question={`Remove ${zone.name}?`}
              consequence="It leaves this session's map, with its clue and any zones that belong to it."
              answer="Remove the zone"
              onConfirm={() => gm.command({ type: "remove_zone", zoneId: zone.id })}
            >
              Remove
            </ConfirmButton>
          )}
        </div>
      </section>
    </>
  );
}

function ZoneTools({ gm, view, zone }: DeskProps & { zone: VenueZone }) {
  const [editing, setEditing] = useState(false);
  const draw = () => {
    surveyOf(gm).drawing.value = true;
  };
  return (
    <>
      <Button look="quiet" icon={mdiPencilOutline} onClick={() => setEditing(true)}>
        Edit
      </Button>
      <Button look="quiet" icon={mdiVectorPolygon} onClick={draw}>
        {zone.areaSquareMeters ? "Redraw" : "Draw"}
      </Button>
      <Button
        look="quiet"
        icon={mdiContentCopy}
        disabled={!zone.placement}
        onClick={() => addZone(gm, { copyOf: zone.id })}
      >
        Copy
      </Button>
      {editing && <ZoneDialog gm={gm} view={view} zone={zone} onClose={() => setEditing(false)} />}
    </>
  );
}
