import { mdiCrosshairs, mdiCrosshairsGps } from "@mdi/js";
import type { LeafletKeyboardEvent } from "leaflet";
import type { ComponentChildren } from "preact";
import { formatDistance } from "../format";
import { extentOf, type View } from "../game/view";
import { distanceMeters, moved } from "../geo";
import { tr } from "../i18n/translate";
import { Camera } from "../map/Camera";
import { useMap, useMapEvent } from "../map/hooks";
import { MapView } from "../map/MapView";
import { Pin } from "../map/Pin";
import { Area, Ring } from "../map/shapes";
import { VenueLayer } from "../map/VenueLayer";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import type { LatLng, Param } from "../wire";
import type { Answer } from "./answers";
import "./forms.css";

const BOUNDS = { color: "#c2410c", weight: 3, fillOpacity: 0, dashArray: "8 6" };

interface Props {
  param: Param;
  view: View;
  /** Where the player who acts is. */
  here: LatLng | null;
  value: Answer;
  onChange(spot: LatLng): void;
  /** More layers, such as the players. */
  children?: ComponentChildren;
}

/** A map on which to pick the answer to a param of type `spot`. The server judges its bounds. */
export function SpotField({ param: { label, within, rangeMeters }, view, here, value, onChange, children }: Props) {
  const spot = typeof value === "object" ? value : null;
  const zone = view.setup.map.zones.find(({ id }) => id === within);
  const shape = view.world.zones.find(({ id }) => id === within)?.shape ?? zone?.shape;
  const reach = here && rangeMeters && [-rangeMeters, rangeMeters].map((far) => moved(here, { east: far, north: far }));
  const chosen =
    spot && (here ? tr("{distance} away", { distance: formatDistance(distanceMeters(here, spot)) }) : tr("Chosen"));
  return (
    <div class="field spot-field">
      <span class="row">
        <span class="grow">{label}</span>
        <span class="hint" role="status">
          {chosen ?? instructionFor(zone?.name, rangeMeters)}
        </span>
      </span>
      <MapView label={label} onPick={onChange}>
        <VenueLayer view={view} />
        {children}
        {shape && <Area shape={shape} {...BOUNDS} />}
        {here && rangeMeters !== undefined && <Ring center={here} radiusMeters={rangeMeters} {...BOUNDS} />}
        {spot && (
          <Pin position={spot} level="handle">
            <span class="spot-chosen">
              <Icon path={mdiCrosshairs} />
            </span>
          </Pin>
        )}
        <PickByKey onPick={onChange} />
        <Camera subject={reach || shape?.flat(2) || extentOf(view.setup)} scene={label} marginPx={12} zoomButtons>
          {here ? <Button icon={mdiCrosshairsGps} label={tr("Right here")} onClick={() => onChange(here)} /> : false}
        </Camera>
      </MapView>
    </div>
  );
}

function instructionFor(zone?: string, rangeMeters?: number): string {
  if (!rangeMeters) return zone ? tr("Tap the map, inside {zone}", { zone }) : tr("Tap the map");
  const distance = formatDistance(rangeMeters);
  return zone
    ? tr("Tap the map, inside {zone}, within {distance}", { zone, distance })
    : tr("Tap the map, within {distance}", { distance });
}

/** The arrow keys pan the map, and Enter picks its middle. */
function PickByKey({ onPick }: { onPick(spot: LatLng): void }) {
  const map = useMap();
  useMapEvent(map, "keydown", ({ originalEvent }: LeafletKeyboardEvent) => {
    const { lat, lng } = map.getCenter().wrap();
    if (originalEvent.key === "Enter") onPick({ lat, lng });
  });
  return null;
}
