import { latLngBounds } from "leaflet";
import { useLayoutEffect } from "preact/hooks";
import { useMap } from "../../common/map/hooks";
import type { LatLng } from "../../common/wire";

const MARGIN_PX = 48;
/** Near enough to tell people apart, and far enough to know the place. */
const MAX_ZOOM = 18;
/** Near enough to tell one checkpoint from the next. */
const MIN_PAN_ZOOM = 16;

/** Moves the map to each new `flyTo` target. Render it after `Camera`, which it overrides. */
export function FlyTo({ flyTo }: { flyTo: { positions: LatLng[]; onlyPan?: boolean } | null }) {
  const map = useMap();
  useLayoutEffect(() => {
    if (!flyTo?.positions.length) return;
    // On a phone the map may have been hidden until now, so Leaflet must measure it again.
    map.invalidateSize();
    // `Camera` stops refitting once the viewer drags. Fake a drag, since the viewer asked for this move too.
    map.fire("dragstart");
    const bounds = latLngBounds(flyTo.positions);
    if (flyTo.onlyPan) {
      if (map.getZoom() < MIN_PAN_ZOOM) map.setView(bounds.getCenter(), MIN_PAN_ZOOM, { animate: false });
      else map.panInside(bounds.getCenter(), { padding: [MARGIN_PX, MARGIN_PX], animate: false });
      return;
    }
    map.fitBounds(bounds, {
      padding: [MARGIN_PX, MARGIN_PX],
      maxZoom: MAX_ZOOM,
      animate: false,
    });
  }, [map, flyTo]);
  return null;
}
