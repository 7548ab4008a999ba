import { mdiArrowTopLeftBottomRight, mdiCursorMove, mdiRotateRight } from "@mdi/js";
import { useLayoutEffect, useState } from "preact/hooks";
import { bearingDegrees, distanceMeters, moved, offsetBetween } from "../../../common/geo";
import { useMap } from "../../../common/map/hooks";
import { Area, Line } from "../../../common/map/shapes";
import { Icon } from "../../../common/ui/Icon";
import type { LatLng, Placement } from "../../../common/world";
import {
  carried,
  carriedShape,
  formatSize,
  frameOf,
  type Gesture,
  placementAfter,
  spotOn,
} from "../geometry/boundingBox";
import type { Subject } from "../venueEditor";
import { Handle, useMapMoves } from "./Handle";

export const CHALK = "#1f6feb";
/** Round a small zone the handles stand back, so that a finger can tell them apart. */
const LEAST_REACH_PX = 56;
const SNAP_DEGREES = 3;
const LEAST_WIDTH_METERS = 4;

interface Props {
  subject: Subject;
  placement: Placement;
  onPlace(placement: Placement): Promise<boolean>;
}

/** Move, turn and resize. An outline follows the finger, and the server hears of it when that lifts. */
export function Handles({ subject, placement, onPlace }: Props) {
  const map = useMap();
  useMapMoves();
  const [gesture, setGesture] = useState<Gesture | null>(null);
  const { lat, lng, rotationDegrees, scale } = placement;
  useLayoutEffect(() => setGesture(null), [lat, lng, rotationDegrees, scale]);

  const frame = frameOf(subject.extent, placement);
  const { center } = frame;
  const still: Gesture = { from: center, to: center, turn: 0, grow: 1 };
  const shown = gesture ?? still;
  const metersPerPx = 1 / (map.project(center).y - map.project(moved(center, { east: 0, north: 1 })).y);
  const reached = (x: number, y: number) => {
    const spot = carried(spotOn(frame, x, y), shown);
    const grow = Math.max(1, (LEAST_REACH_PX * metersPerPx) / distanceMeters(shown.to, spot));
    return carried(spot, { from: shown.to, to: shown.to, turn: 0, grow });
  };

  const dragging = (change: (from: LatLng, to: LatLng) => Partial<Gesture>) => ({
    onDrag: (from: LatLng, to: LatLng) => setGesture({ ...still, ...change(from, to) }),
    onSlip: () => setGesture(null),
    onDrop: async (from: LatLng, to: LatLng) => {
      const made = { ...still, ...change(from, to) };
      const changes = made.turn % 360 !== 0 || made.grow !== 1 || distanceMeters(center, made.to) > 0.05;
      setGesture(made);
      if (!changes || !(await onPlace(placementAfter(placement, made)))) setGesture(null);
    },
  });
  const move = dragging((from, to) => ({ to: moved(center, offsetBetween(from, to)) }));
  const resize = dragging((from, to) => ({
    grow: Math.max(
      distanceMeters(center, to) / distanceMeters(center, from),
      LEAST_WIDTH_METERS / Math.max(frame.width, frame.height),
    ),
  }));
  const turn = dragging((from, to) => {
    const free = rotationDegrees + bearingDegrees(center, to) - bearingDegrees(center, from);
    const square = Math.round(free / 90) * 90;
    // A nudge by key must be able to leave a right angle.
    const snaps = Math.abs(free - square) < SNAP_DEGREES && (square - rotationDegrees) % 360 !== 0;
    return { turn: (snaps ? square : Math.round(free)) - rotationDegrees };
  });

  const sized = frame.width > 0 && frame.height > 0;
  const box = [spotOn(frame, -1, 1), spotOn(frame, 1, 1), spotOn(frame, 1, -1), spotOn(frame, -1, -1)];
  const degrees = Math.round(placementAfter(placement, shown).rotationDegrees) % 360;
  return (
    <>
      {gesture &&
        subject.zones.map(({ id, shape }) => <Area key={id} shape={carriedShape(shape, gesture)} color={CHALK} />)}
      {sized && (
        <>
          <Area shape={carriedShape([[box]], shown)} color={CHALK} fillOpacity={0} dashArray="6 6" />
          <Line from={shown.to} to={reached(0, 1)} color={CHALK} weight={1} />
          <Handle label="Turn" look="grip" position={reached(0, 1)} {...turn}>
            <Icon path={mdiRotateRight} />
          </Handle>
          <Handle label="Resize" look="grip" position={reached(1, -1)} {...resize}>
            <Icon path={mdiArrowTopLeftBottomRight} />
          </Handle>
          <output class="survey-size" aria-label="Size">
            {formatSize(frame, shown.grow)}
            {degrees > 0 && ` · ${degrees}°`}
          </output>
        </>
      )}
      <Handle label="Move" look="move" position={shown.to} {...move}>
        <Icon path={mdiCursorMove} />
      </Handle>
    </>
  );
}
