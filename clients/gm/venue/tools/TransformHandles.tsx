import { mdiArrowTopLeftBottomRight, mdiCursorMove, mdiRotateRight } from "@mdi/js";
import { useLayoutEffect, useState } from "preact/hooks";
import { bearingDegrees, distanceMeters, moved, offsetBetween } from "../../../common/geo";
import { tr, trc } from "../../../common/i18n/translate";
import { useMap } from "../../../common/map/hooks";
import { Area, Line } from "../../../common/map/shapes";
import { Icon } from "../../../common/ui/Icon";
import type { LatLng, Placement } from "../../../common/wire";
import {
  boundingBoxOf,
  formatSize,
  placementAfter,
  pointOnBox,
  type Transform,
  transformPoint,
  transformShape,
} from "../geometry/boundingBox";
import { gestureStep } from "../undoSteps";
import type { EditTarget } from "../venueEditor";
import { Handle, useMapMoves } from "./Handle";

export const TOOL_COLOR = "#1f6feb";
/** The minimum distance of a handle from the centre, so that a small zone's handles can be told apart by touch. */
const MIN_REACH_PX = 56;
const SNAP_DEGREES = 3;
const MIN_WIDTH_METERS = 4;

interface Props {
  target: EditTarget;
  placement: Placement;
  onPlace(placement: Placement, step?: number): Promise<boolean>;
}

/** Handles to move, rotate and resize. A preview follows the drag, and the command is sent on release. */
export function TransformHandles({ target, placement, onPlace }: Props) {
  const map = useMap();
  useMapMoves();
  const [transform, setTransform] = useState<Transform | null>(null);
  const { lat, lng, rotationDegrees, scale } = placement;
  useLayoutEffect(() => setTransform(null), [lat, lng, rotationDegrees, scale]);

  const bounds = boundingBoxOf(target.extent, placement);
  const { center } = bounds;
  const still: Transform = { from: center, to: center, turn: 0, grow: 1 };
  const shown = transform ?? still;
  const metersPerPx = 1 / (map.project(center).y - map.project(moved(center, { east: 0, north: 1 })).y);
  const reached = (x: number, y: number) => {
    const spot = transformPoint(pointOnBox(bounds, x, y), shown);
    const grow = Math.max(1, (MIN_REACH_PX * metersPerPx) / distanceMeters(shown.to, spot));
    return transformPoint(spot, { from: shown.to, to: shown.to, turn: 0, grow });
  };

  const dragging = (change: (from: LatLng, to: LatLng) => Partial<Transform>) => ({
    onDrag: (from: LatLng, to: LatLng) => setTransform({ ...still, ...change(from, to) }),
    onDragCancel: () => setTransform(null),
    onDrop: async (from: LatLng, to: LatLng, byKey?: boolean) => {
      const made = { ...still, ...change(from, to) };
      const changes = made.turn % 360 !== 0 || made.grow !== 1 || distanceMeters(center, made.to) > 0.05;
      const step = byKey ? gestureStep(JSON.stringify(target.selection)) : undefined;
      setTransform(made);
      if (!changes || !(await onPlace(placementAfter(placement, made), step))) setTransform(null);
    },
  });
  const move = dragging((from, to) => ({ to: moved(center, offsetBetween(from, to)) }));
  const resize = dragging((from, to) => ({
    grow: Math.max(
      distanceMeters(center, to) / distanceMeters(center, from),
      MIN_WIDTH_METERS / Math.max(bounds.width, bounds.height),
    ),
  }));
  const turn = dragging((from, to) => {
    const free = rotationDegrees + bearingDegrees(center, to) - bearingDegrees(center, from);
    const square = Math.round(free / 90) * 90;
    // Do not snap to the right angle that it started at, or an arrow key's small step could never leave it.
    const snaps = Math.abs(free - square) < SNAP_DEGREES && (square - rotationDegrees) % 360 !== 0;
    return { turn: (snaps ? square : Math.round(free)) - rotationDegrees };
  });

  const sized = bounds.width > 0 && bounds.height > 0;
  const box = [
    pointOnBox(bounds, -1, 1),
    pointOnBox(bounds, 1, 1),
    pointOnBox(bounds, 1, -1),
    pointOnBox(bounds, -1, -1),
  ];
  const degrees = Math.round(placementAfter(placement, shown).rotationDegrees) % 360;
  return (
    <>
      {transform &&
        target.zones.map(({ id, shape }) => (
          <Area key={id} shape={transformShape(shape, transform)} color={TOOL_COLOR} />
        ))}
      {sized && (
        <>
          <Area shape={transformShape([[box]], shown)} color={TOOL_COLOR} fillOpacity={0} dashArray="6 6" />
          <Line from={shown.to} to={reached(0, 1)} color={TOOL_COLOR} weight={1} />
          <Handle label={trc("rotate", "Turn")} look="grip" position={reached(0, 1)} {...turn}>
            <Icon path={mdiRotateRight} />
          </Handle>
          <Handle label={tr("Resize")} look="grip" position={reached(1, -1)} {...resize}>
            <Icon path={mdiArrowTopLeftBottomRight} />
          </Handle>
          <output class="venue-size" aria-label={tr("Size")}>
            {formatSize(bounds, shown.grow)}
            {degrees > 0 && ` · ${degrees}°`}
          </output>
        </>
      )}
      <Handle label={trc("button", "Move")} look="move" position={shown.to} {...move}>
        <Icon path={mdiCursorMove} />
      </Handle>
    </>
  );
}
