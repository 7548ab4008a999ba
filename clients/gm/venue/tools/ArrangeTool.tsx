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
import { tr, trc } from "../../../common/i18n/translate";
import { useMap } from "../../../common/map/hooks";
import { contains } from "../../../common/shapes";
import { Button } from "../../../common/ui/Button";
import { ConfirmButton } from "../../../common/ui/Dialog";
import type { LatLng, VenueZone } from "../../../common/wire";
import { useMapTool } from "../../map/useMapTool";
import type { ConsoleProps } from "../../props";
import { UndoButtons } from "../UndoButtons";
import {
  addZone,
  adjust,
  type EditTarget,
  hostPosition,
  moveTo,
  place,
  type VenueSelection,
  venueEditorOf,
} from "../venueEditor";
import { TransformHandles } from "./TransformHandles";

const POINT_REACH_PX = 24;

/** The map tool that moves, rotates and resizes the selection, with a toolbar of its other commands. */
export function ArrangeTool({ host, view, target }: ConsoleProps & { target: EditTarget }) {
  const map = useMap();
  const venueEditor = venueEditorOf(host);
  const { venue, map: drawn } = view.setup;
  const { selection, placement, zone } = target;
  const isWholeMap = !zone && !selection.pointId;

  const selectionAt = (spot: LatLng): VenueSelection => {
    const near = drawn.points.find(
      ({ position }) => map.project(position).distanceTo(map.project(spot)) < POINT_REACH_PX,
    );
    const under = new Set(drawn.zones.filter(({ shape }) => contains(shape, spot)).map(({ id }) => id));
    const [smallest] = venue.zones
      .filter(({ id }) => under.has(id))
      .sort((a, b) => a.areaSquareMeters - b.areaSquareMeters);
    return near ? { pointId: near.id } : { zoneId: smallest?.id };
  };
  useMapTool(host, {
    wide: true,
    prompt: placement ? undefined : tr("Tap the map to place {name}", { name: target.name }),
    onPick: (spot) => (placement ? venueEditor.select(selectionAt(spot)) : place(host, selection, spot)),
  });

  const bringTo = async (to: LatLng | null) =>
    to && moveTo({ host, view }, target, to, () => map.getBounds().contains(to) || map.panTo(to, { animate: false }));
  const middle = () => ({ lat: map.getCenter().lat, lng: map.getCenter().wrap().lng });
  // A zone inherits its rotation and scale from its parent, or else from the map. Reset goes back to those.
  const followed = zone && (venue.zones.find(({ id }) => id === zone.parentId)?.placement ?? view.setup.placement);
  const inherited = (followed && zone !== venue.zones[0] ? followed : null) ?? { rotationDegrees: 0, scale: 1 };
  const isTransformed =
    placement && (placement.rotationDegrees !== inherited.rotationDegrees || placement.scale !== inherited.scale);
  const reset = async () => {
    if (zone?.redrawn) return host.command({ type: "set_zone", zoneId: zone.id, outline: null });
    if (!placement) return;
    return adjust(host, target, {
      turn: inherited.rotationDegrees - placement.rotationDegrees,
      grow: inherited.scale / placement.scale,
    });
  };

  const choices: [VenueSelection, string][] = [
    [{}, tr("Whole map")],
    ...venue.zones.map(({ id, name }): [VenueSelection, string] => [{ zoneId: id }, name]),
    ...venue.points.map(({ id, name }): [VenueSelection, string] => [{ pointId: id }, name]),
  ];
  const keyOf = (one: VenueSelection) => JSON.stringify(one);
  return (
    <>
      {placement && (
        <TransformHandles
          key={keyOf(selection)}
          target={target}
          placement={placement}
          onPlace={(to, step) => place(host, selection, to, step)}
        />
      )}
      <section class="venue-toolbar" aria-label={tr("Map tools")}>
        <div class="row">
          <select
            aria-label={tr("What to change")}
            value={keyOf(selection)}
            onChange={(event) => venueEditor.select(JSON.parse(event.currentTarget.value))}
          >
            {choices.map(([one, name]) => (
              <option key={keyOf(one)} value={keyOf(one)}>
                {name}
              </option>
            ))}
          </select>
          <Button look="primary" icon={mdiCheck} onClick={() => venueEditor.select(null)}>
            {tr("Done")}
          </Button>
        </div>
        <div class="venue-toolbar-buttons">
          {zone && <ZoneTools host={host} zone={zone} />}
          {isWholeMap && (
            <Button
              look="quiet"
              icon={mdiShapeCirclePlus}
              disabled={!placement}
              onClick={() => addZone(host, middle())}
            >
              {tr("Add a zone")}
            </Button>
          )}
          {!zone && (
            <Button look="quiet" icon={mdiImageFilterCenterFocus} onClick={() => bringTo(middle())}>
              {tr("Into view")}
            </Button>
          )}
          <Button
            look="quiet"
            icon={mdiCrosshairsGps}
            onClick={async () => bringTo(await hostPosition({ host, view }))}
          >
            {tr("To me")}
          </Button>
          {!selection.pointId && (
            <Button look="quiet" icon={mdiRestore} disabled={!(zone?.redrawn || isTransformed)} onClick={reset}>
              {tr("Reset")}
            </Button>
          )}
          {zone?.removable && (
            <ConfirmButton
              look="quiet"
              icon={mdiDeleteOutline}
              question={tr("Remove {zone}?", { zone: zone.name })}
              consequence={tr(
                "It leaves this session's map, with its clue and any zones that belong to it. Undo brings it back.",
              )}
              answer={tr("Remove the zone")}
              onConfirm={() => host.command({ type: "remove_zone", zoneId: zone.id })}
            >
              {tr("Remove")}
            </ConfirmButton>
          )}
        </div>
        <UndoButtons host={host} view={view} />
      </section>
    </>
  );
}

function ZoneTools({ host, zone }: Pick<ConsoleProps, "host"> & { zone: VenueZone }) {
  return (
    <>
      <Button look="quiet" icon={mdiPencilOutline} onClick={() => venueEditorOf(host).edit(zone.id)}>
        {tr("Edit")}
      </Button>
      <Button look="quiet" icon={mdiVectorPolygon} onClick={() => venueEditorOf(host).draw(zone.id)}>
        {zone.areaSquareMeters ? tr("Redraw") : trc("an outline", "Draw")}
      </Button>
      <Button
        look="quiet"
        icon={mdiContentCopy}
        disabled={!zone.placement}
        onClick={() => addZone(host, { copyOf: zone.id })}
      >
        {trc("button", "Copy")}
      </Button>
    </>
  );
}
