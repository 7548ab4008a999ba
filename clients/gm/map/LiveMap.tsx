import { cornersOf } from "../../common/displays/geometry";
import { extentOf, playerName } from "../../common/game/view";
import { Camera } from "../../common/map/Camera";
import { GroundOverlay } from "../../common/map/GroundOverlay";
import { MapView } from "../../common/map/MapView";
import { VenueLayer } from "../../common/map/VenueLayer";
import { Button } from "../../common/ui/Button";
import type { LatLng } from "../../common/wire";
import { courseEditorOf } from "../venue/course/courseEditor";
import { TOOLBAR_PX, VenueTools } from "../venue/tools/VenueTools";
import { venueEditorOf } from "../venue/venueEditor";
import { FlyTo } from "./FlyTo";
import { PlayerMarkers } from "./PlayerMarkers";
import { PlayerViewLayers } from "./PlayerViewLayers";
import "./map.css";
import { tr } from "../../common/i18n/translate";
import type { ConsoleProps } from "../props";

/** The console's map. `onPick` is called for clicks while no map tool is active. */
export function LiveMap({ host, view, onPick }: ConsoleProps & { onPick?: (position: LatLng) => void }) {
  const { setup, world } = view;
  const arranging = venueEditorOf(host).selection.value !== null || courseEditorOf(host).adding.value;
  // The camera must not refit while the host drags the venue, so its position is then rounded to about a kilometre.
  const site = [setup.placement?.lat, setup.placement?.lng].map((degrees) => degrees?.toFixed(arranging ? 2 : 6));
  const [tool, flyTo, viewed] = [host.ui.tool.value, host.ui.flyTo.value, host.playerView.latest.value];
  // Inaccurate fixes are left out, since one that is kilometres off would zoom the map far out.
  const people = world.players.flatMap(({ lastFix, position }) =>
    lastFix && lastFix.accuracyMeters <= setup.gps.maxAccuracyMeters ? lastFix : (position ?? []),
  );
  const wholeGame = setup.placement ? [...extentOf(setup), ...cornersOf(world.layers)] : people;
  return (
    <MapView label={tr("Live map")} onPick={tool ? tool.onPick : onPick}>
      <GroundOverlay access={host} overlay={setup.map.overlay} />
      {viewed ? (
        <>
          <PlayerViewLayers view={{ ...viewed, roster: view.roster }} />
          <p class="map-prompt seeing-as">
            {tr("Seeing as {player}", { player: playerName(view, viewed.world.you.id) })}
          </p>
        </>
      ) : (
        <>
          <VenueLayer view={view} />
          <PlayerMarkers host={host} view={view} tappable={!tool && !onPick} />
        </>
      )}
      {tool?.prompt && (
        <div class="map-prompt" role="status">
          {tool.prompt} {tool.onCancel && <Button onClick={tool.onCancel}>{tr("Cancel")}</Button>}
        </div>
      )}
      <VenueTools host={host} view={view} />
      <Camera
        subject={world.recall ? [world.recall.position, ...people] : wholeGame}
        scene={`${site} ${world.recall?.position.lat} ${flyTo === null}`}
        coveredPx={arranging ? TOOLBAR_PX : 0}
        zoomButtons
      />
      <FlyTo flyTo={flyTo} />
    </MapView>
  );
}
