import { type Point, point } from "leaflet";
import type { ComponentChildren } from "preact";
import { useReducer, useRef } from "preact/hooks";
import { useMap, useMapEvent } from "../../../common/map/hooks";
import type { LatLng } from "../../../common/wire";

/** A finger that has moved less than this is tapping. */
const TAP_TOLERANCE_PX = 4;
const NUDGE_PX = 8;
const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

interface Props {
  label: string;
  position: LatLng;
  look: "move" | "grip" | "corner";
  pressed?: boolean;
  /** Called with where the drag began, and where it is now. */
  onDrag(from: LatLng, to: LatLng): void;
  onDrop(from: LatLng, to: LatLng, byKey?: boolean): void;
  /** The drag was interrupted, as by a phone call. */
  onDragCancel(): void;
  onTap?(): void;
  children?: ComponentChildren;
}

/** Re-renders the calling component whenever the map moves. */
export function useMapMoves(): void {
  const [, redraw] = useReducer<number, unknown>((count) => count + 1, 0);
  useMapEvent(useMap(), "move zoom resize", redraw);
}

/** A button at a position on the map, to drag by finger or mouse or to nudge with the arrow keys. */
export function Handle({ label, position, look, pressed, onDrag, onDrop, onDragCancel, onTap, children }: Props) {
  const map = useMap();
  useMapMoves();
  const grip = useRef<{ pointer: Point; from: LatLng; dragged: boolean } | null>(null);
  const pixelOf = (spot: LatLng) => map.project(spot).subtract(map.getPixelBounds().min ?? [0, 0]);
  const shifted = (from: LatLng, by: Point) => {
    const { lat, lng } = map.unproject(map.project(from).add(by)).wrap();
    return { lat, lng };
  };

  const follow = (event: PointerEvent, report: Props["onDrag"]) => {
    if (!grip.current || !(event.currentTarget as Element).hasPointerCapture(event.pointerId)) return;
    const { pointer, from } = grip.current;
    const by = point(event.clientX, event.clientY).subtract(pointer);
    grip.current.dragged ||= Math.hypot(by.x, by.y) > TAP_TOLERANCE_PX;
    if (grip.current.dragged) report(from, shifted(from, by));
  };
  const nudge = (event: KeyboardEvent) => {
    const direction = ARROWS[event.key];
    if (!direction) return;
    event.preventDefault();
    onDrop(position, shifted(position, point(direction).multiplyBy(NUDGE_PX)), true);
  };

  const { x, y } = pixelOf(position);
  return (
    <button
      type="button"
      class="handle"
      data-look={look}
      aria-label={label}
      aria-pressed={pressed}
      title={label}
      style={{ left: `${x}px`, top: `${y}px` }}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        grip.current = { pointer: point(event.clientX, event.clientY), from: position, dragged: false };
      }}
      onPointerMove={(event) => follow(event, onDrag)}
      onPointerUp={(event) => follow(event, onDrop)}
      onPointerCancel={onDragCancel}
      onClick={(event) => (event.detail === 0 || !grip.current?.dragged) && onTap?.()}
      onKeyDown={nudge}
    >
      <span>{children}</span>
    </button>
  );
}
