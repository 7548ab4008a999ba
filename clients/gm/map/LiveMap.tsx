import { cornersOf } from "../../common/displays/geometry";
import { extentOf, playerName } from "../../common/game/view";
import { Camera } from "../../common/map/Camera";
import { MapView } from "../../common/map/MapView";
import { Venue } from "../../common/map/VenueLayer";
import { Button } from "../../common/ui/Button";
import type { LatLng } from "../../common/world";
import { TOOLBAR_PX, VenueTools } from "../venue/tools/VenueTools";
import { surveyOf } from "../venue/venueEditor";
import { Shot } from "./FlyTo";
import { Everyone } from "./PlayerMarkers";
import { TheirMap } from "./PlayerViewLayers";
import "./map.css";
import type { DeskProps } from "../props";

/** `onPick` gets the clicks that no tool wants. */
export function DeskMap({ gm, view, onPick }: DeskProps & { onPick?: (position: LatLng) => void }) {
  const { setup, world } = view;
  const arranging = surveyOf(gm).choice.value !== null;
  // The ground must hold still while the map is dragged across it, so then only a long move counts.
  const site = [setup.placement?.lat, setup.placement?.lng].map((degrees) => degrees?.toFixed(arranging ? 2 : 6));
  const [tool, shot, sight] = [gm.desk.tool.value, gm.desk.shot.value, gm.seenBy.sight.value];
  // One phone's guess from kilometres off must not shrink everyone else to a dot.
  const people = world.players.flatMap(({ lastFix, position }) =>
    lastFix && lastFix.accuracyMeters <= setup.gps.maxAccuracyMeters ? lastFix : (position ?? []),
  );
  const usual = setup.placement ? [...extentOf(setup), ...cornersOf(world.layers)] : people;
  return (
    <MapView label="Live map" onPick={tool ? tool.onPick : onPick}>
      {sight ? (
        <>
          <TheirMap view={{ ...sight, roster: view.roster }} />
          <p class="map-prompt seeing-as">Seeing as {playerName(view, sight.world.you.id)}</p>
        </>
      ) : (
        <>
          <Venue view={view} />
          <Everyone gm={gm} view={view} tappable={!tool && !onPick} />
        </>
      )}
      {tool?.prompt && (
        <div class="map-prompt" role="status">
          {tool.prompt} {tool.onCancel && <Button onClick={tool.onCancel}>Cancel</Button>}
        </div>
      )}
      <VenueTools gm={gm} view={view} />
      <Camera
        subject={world.recall ? [world.recall.position, ...people] : usual}
        scene={`${site} ${world.recall?.position.lat} ${shot === null}`}
        coveredPx={arranging ? TOOLBAR_PX : 0}
        zoomButtons
      />
      <Shot shot={shot} />
    </MapView>
  );
}
