import { latLngBounds } from "leaflet";
import { useMemo } from "preact/hooks";
import { cornersOf } from "../../common/displays/geometry";
import { formatTime } from "../../common/format";
import { extentOf } from "../../common/game/view";
import { Camera } from "../../common/map/Camera";
import { MapView } from "../../common/map/MapView";
import { Venue } from "../../common/map/VenueLayer";
import type { LatLng } from "../../common/world";
import { Cast } from "./ReplayMarkers";
import type { Screening, ScreeningProps } from "./replayState";

/** An anonymised or simulated game lies round latitude and longitude 0, where tiles would show only sea. */
const isNowhere = ({ lat, lng }: LatLng) => Math.abs(lat) < 0.5 && Math.abs(lng) < 0.5;

/** The map as it was placed, and where that has no boundary all the ground that was covered. */
function groundOf({ replay: { setup, layers }, tracks }: Screening): LatLng[] {
  const extent = [...extentOf(setup), ...cornersOf(layers?.at(-1)?.[1])];
  if (setup.map.zones.some(({ playArea }) => playArea)) return extent;
  const spots = [extent, ...[...tracks.values()].map((track) => track.spots)].flat();
  if (spots.length === 0) return [];
  const bounds = latLngBounds(spots);
  return [bounds.getSouthWest(), bounds.getNorthEast()];
}

export function ReplayMap({ screening }: ScreeningProps) {
  const ground = useMemo(() => groundOf(screening), [screening]);
  const moment = screening.moment.value;
  const picked = screening.picked.value;
  const pickedAt = picked && screening.tracks.get(picked)?.at(moment.tick);
  const status = [
    moment.turn ?? moment.phase,
    moment.remainingMs !== null && `${formatTime(moment.remainingMs)} left`,
  ].filter(Boolean);
  return (
    <MapView label="Replay map" gridOnly={ground.some(isNowhere)}>
      <Venue view={{ setup: screening.replay.setup, world: moment }} />
      <Cast screening={screening} />
      {status.length > 0 && <p class="replay-status one-line">{status.join(" · ")}</p>}
      <Camera subject={pickedAt ? [...ground, pickedAt] : ground} scene="replay" zoomButtons />
    </MapView>
  );
}
