import type { LeafletMouseEvent } from "leaflet";
import { useState } from "preact/hooks";
import { extentOf, type View } from "../../common/game/view";
import { tr, trn } from "../../common/i18n/translate";
import { Camera } from "../../common/map/Camera";
import { useMap, useMapEvent } from "../../common/map/hooks";
import { MapView } from "../../common/map/MapView";
import { VenueLayer } from "../../common/map/VenueLayer";
import { Badge } from "../../common/ui/Badge";
import type { Checked, GmWorld, LatLng } from "../../common/wire";
import { boundingBoxOf, formatSize } from "../venue/geometry/boundingBox";
import { offsetBetween } from "../venue/geometry/ellipsoid";

const EMPTY_LOBBY: GmWorld = {
  tick: 0,
  status: "stopped",
  paused: false,
  elapsedMs: 0,
  remainingMs: null,
  phase: null,
  result: null,
  items: [],
  zones: [],
  scoreboard: [],
  players: [],
  state: {},
  teamStates: {},
  problems: [],
  undone: [],
  skipped: [],
};

/** A game with no origin of its own is shown at latitude and longitude 0, which is open sea. */
export function isOnEarth(game: Checked["preview"]): boolean {
  return Boolean(game?.placement && Math.hypot(game.placement.lat, game.placement.lng) > 0.001);
}

export function MapPreview({ game, outdated }: { game: Checked["preview"]; outdated: boolean }) {
  if (!game)
    return <p class="preview preview-empty hint">{tr("The map appears here when the rules have no errors.")}</p>;
  const view: View = { setup: { ...game, code: "", gameNumber: 1 }, roster: [], world: EMPTY_LOBBY };
  const extent = extentOf(view.setup);
  const size = game.placement && extent.length > 1 ? formatSize(boundingBoxOf(extent, game.placement)) : "";
  const facts = [size, ...game.teams.map(({ name }) => name)].filter(Boolean);
  if (game.botClasses.length > 0)
    facts.push(trn("{count} kind of bot", "{count} kinds of bot", game.botClasses.length));
  return (
    <div class="preview" data-outdated={outdated}>
      <MapView label={tr("Map preview")} gridOnly={!isOnEarth(game)}>
        <VenueLayer view={view} />
        <Camera subject={extent} scene={`${size} ${game.placement?.lat} ${game.placement?.lng}`} />
        {game.placement && <PointerCoordinates origin={game.placement} />}
      </MapView>
      <p class="preview-facts">
        {outdated && <Badge tone="warning">{tr("Before the errors")}</Badge>}
        {facts.map((fact) => (
          <Badge key={fact}>{fact}</Badge>
        ))}
      </p>
    </div>
  );
}

/** Shows the pointer's position in the ruleset's own coordinates. */
function PointerCoordinates({ origin }: { origin: LatLng }) {
  const [spot, setSpot] = useState<LatLng | null>(null);
  useMapEvent(useMap(), "mousemove click", ({ latlng }: LeafletMouseEvent) => setSpot(latlng));
  if (!spot) return null;
  const { east, north } = offsetBetween(origin, spot);
  return <code class="preview-ruler">{`{x: ${Math.round(east)}, y: ${Math.round(north)}}`}</code>;
}
