import { latLngBounds } from "leaflet";
import { useMemo } from "preact/hooks";
import { cornersOf } from "../../common/displays/geometry";
import { formatTime } from "../../common/format";
import { extentOf } from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import { Camera } from "../../common/map/Camera";
import { MapView } from "../../common/map/MapView";
import { VenueLayer } from "../../common/map/VenueLayer";
import type { LatLng } from "../../common/wire";
import { ReplayMarkers } from "./ReplayMarkers";
import type { ReplayProps, ReplayState } from "./replayState";

/** An anonymised or simulated game lies round latitude and longitude 0, where tiles would show only sea. */
const isNearNullIsland = ({ lat, lng }: LatLng) => Math.abs(lat) < 0.5 && Math.abs(lng) < 0.5;

/** What the camera shows: the placed map and, if it has no play area, everywhere that the players went. */
function replayExtent({ replay: { setup, layers }, tracks }: ReplayState): LatLng[] {
  const extent = [...extentOf(setup), ...cornersOf(layers?.at(-1)?.[1])];
  if (setup.map.zones.some(({ playArea }) => playArea)) return extent;
  const positions = [extent, ...[...tracks.values()].map((track) => track.positions)].flat();
  if (positions.length === 0) return [];
  const bounds = latLngBounds(positions);
  return [bounds.getSouthWest(), bounds.getNorthEast()];
}

/** A game that took no positions has a map only if something is drawn on it. */
export function hasMap({ replay: { results, setup, layers = [], markers = [] } }: ReplayState): boolean {
  const drawn = [setup.map.zones, setup.map.points, ...[...layers, ...markers].map(([, things]) => things)];
  return !results.noPositions || drawn.some((things) => things.length > 0);
}

/** The turn or phase, and the time left. */
export function ReplayStatus({ replayState }: ReplayProps) {
  const { turn, phase, remainingMs } = replayState.frame.value;
  const status = [turn ?? phase, remainingMs !== null && tr("{time} left", { time: formatTime(remainingMs) })].filter(
    Boolean,
  );
  return status.length > 0 ? <p class="replay-status one-line">{status.join(" · ")}</p> : null;
}

export function ReplayMap({ replayState }: ReplayProps) {
  const extent = useMemo(() => replayExtent(replayState), [replayState]);
  const frame = replayState.frame.value;
  const selectedId = replayState.selectedId.value;
  const selectedAt = selectedId && replayState.tracks.get(selectedId)?.at(frame.tick);

  return (
    <MapView label={tr("Replay map")} gridOnly={extent.some(isNearNullIsland)}>
      <VenueLayer view={{ setup: replayState.replay.setup, world: frame }} />
      <ReplayMarkers replayState={replayState} />
      <ReplayStatus replayState={replayState} />
      <Camera subject={selectedAt ? [...extent, selectedAt] : extent} scene="replay" zoomButtons />
    </MapView>
  );
}
