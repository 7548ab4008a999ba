import { useReducer } from "preact/hooks";
import { formatDistance } from "../format";
import { moved } from "../geo";
import { METERS_PER_FOOT, units } from "../units";
import { useMap, useMapEvent } from "./hooks";

const MIN_SQUARE_PX = 28;

/** The smallest of 1, 2, 5, 10, 20… that is at least `length`. */
function roundLength(length: number): number {
  const power = 10 ** Math.floor(Math.log10(length));
  return Math.max(1, power * ([1, 2, 5].find((step) => step * power >= length) ?? 10));
}

/**
 * A grid of a round number of metres or feet, with its scale. It lies under the tiles, so it shows where they fail to
 * load.
 */
export function MetreGrid() {
  const map = useMap();
  const [, redraw] = useReducer<number, unknown>((count) => count + 1, 0);
  useMapEvent(map, "move zoom resize", redraw);

  // The lines are counted from a fixed spot nearby, so that they hold still on the ground as the map pans.
  const center = map.getCenter();
  const anchor = { lat: Math.max(-80, Math.min(80, Math.round(center.lat * 10) / 10)), lng: Math.round(center.lng) };
  const pxPerMeter = map.project(anchor).y - map.project(moved(anchor, { east: 0, north: 1 })).y;
  const unit = units.value === "metric" ? 1 : METERS_PER_FOOT;
  const meters = unit * roundLength(MIN_SQUARE_PX / pxPerMeter / unit);
  const side = meters * pxPerMeter;
  const origin = map.latLngToContainerPoint(anchor);
  const size = map.getSize();

  let lines = "";
  for (let x = origin.x % side; x < size.x; x += side) lines += `M${Math.round(x) + 0.5} 0V${size.y}`;
  for (let y = origin.y % side; y < size.y; y += side) lines += `M0 ${Math.round(y) + 0.5}H${size.x}`;
  return (
    <>
      <svg class="map-grid" aria-hidden="true">
        <path d={lines} />
      </svg>
      <div class="map-scale">
        <span style={{ width: `${side}px` }} />
        {formatDistance(meters)}
      </div>
    </>
  );
}
