import { mdiMapMarkerCheck, mdiNavigation } from "@mdi/js";
import { formatDistance } from "../../common/format";
import { bearingDegrees, compassPoint, distanceMeters } from "../../common/geo";
import { tr } from "../../common/i18n/translate";
import { Icon } from "../../common/ui/Icon";
import type { LatLng } from "../../common/wire";
import { askForCompass, compassHeading } from "../position/compass";

/** Nearer than this, the GPS's own error would spin the arrow. */
const HERE_METERS = 5;

/**
 * The direction and distance to a point. With a compass the arrow is relative to the phone; without one, north is up.
 */
export function DirectionArrow({ from, to }: { from: LatLng | null; to: LatLng }) {
  if (!from) return null;
  const [meters, bearing] = [distanceMeters(from, to), bearingDegrees(from, to)];
  if (meters < HERE_METERS) {
    return (
      <span class="direction">
        <Icon path={mdiMapMarkerCheck} />
        {tr("Here")}
      </span>
    );
  }
  const point = compassPoint(bearing);
  return (
    <button type="button" class="direction" aria-label={`${formatDistance(meters)} ${point}`} onClick={askForCompass}>
      <span
        class="direction-arrow"
        style={{ transform: `rotate(${Math.round(bearing - (compassHeading.value ?? 0))}deg)` }}
      >
        <Icon path={mdiNavigation} />
      </span>
      {formatDistance(meters)}
    </button>
  );
}
