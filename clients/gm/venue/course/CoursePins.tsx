import type { Point } from "leaflet";
import { useMemo, useState } from "preact/hooks";
import { useMap, useMapEvent } from "../../../common/map/hooks";
import { Pin } from "../../../common/map/Pin";
import type { LatLng } from "../../../common/wire";
import "./course.css";

/** Numbers that are closer together than this would cover each other. */
const SPACING_PX = 26;

export interface CoursePin {
  position: LatLng;
  mark: string;
  onTap?(): void;
}

/** A numbered pin for each checkpoint. One that has no room at this zoom is a dot. Memoise `pins`. */
export function CoursePins({ pins }: { pins: CoursePin[] }) {
  const map = useMap();
  const [zoom, setZoom] = useState(map.getZoom());
  useMapEvent(map, "zoomend", () => setZoom(map.getZoom()));
  // Memoised, since there may be hundreds and a snapshot comes every second.
  const rendered = useMemo(() => {
    const numbered: Point[] = [];
    return pins.map(({ position, mark, onTap }, index) => {
      const pixel = map.project(position, zoom);
      const hasRoom = numbered.every((other) => other.distanceTo(pixel) >= SPACING_PX);
      if (hasRoom) numbered.push(pixel);
      return (
        <Pin key={index} position={position} level={hasRoom ? "thing" : "label"}>
          {/* Hidden from the keyboard and screen readers, which have the list. */}
          <span
            aria-hidden="true"
            class={hasRoom ? "checkpoint-mark" : "checkpoint-dot"}
            data-tappable={Boolean(onTap)}
            onClick={onTap}
          >
            {hasRoom && mark}
          </span>
        </Pin>
      );
    });
  }, [map, pins, zoom]);
  return <>{rendered}</>;
}
