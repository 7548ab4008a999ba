import { latLngBounds } from "leaflet";
import { useLayoutEffect } from "preact/hooks";
import { useMap } from "../../common/map/hooks";
import type { LatLng } from "../../common/world";

const MARGIN_PX = 48;
/** Near enough to tell people apart, and far enough to know the place. */
const CLOSEST_ZOOM = 18;

/** Points the map at each new `shot`. It must come after the `Camera`, which it overrules. */
export function Shot({ shot }: { shot: { positions: LatLng[] } | null }) {
  const map = useMap();
  useLayoutEffect(() => {
    if (!shot?.positions.length) return;
    // On a phone the map may have been hidden until this very moment.
    map.invalidateSize();
    // The camera lets go when the viewer drags, and this is the viewer's wish just as much.
    map.fire("dragstart");
    map.fitBounds(latLngBounds(shot.positions), {
      padding: [MARGIN_PX, MARGIN_PX],
      maxZoom: CLOSEST_ZOOM,
      animate: false,
    });
  }, [map, shot]);
  return null;
}
