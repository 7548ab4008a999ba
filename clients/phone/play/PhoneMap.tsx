import { mdiCrosshairsGps, mdiFitToScreenOutline, mdiHelp, mdiLockOutline } from "@mdi/js";
import { useState } from "preact/hooks";
import { cornersOf } from "../../common/displays/geometry";
import { extentOf } from "../../common/game/view";
import { distanceMeters, moved } from "../../common/geo";
import { tr } from "../../common/i18n/translate";
import { Camera } from "../../common/map/Camera";
import { GroundOverlay } from "../../common/map/GroundOverlay";
import { MapView } from "../../common/map/MapView";
import { PlayerPins } from "../../common/map/PlayerPins";
import { VenueLayer } from "../../common/map/VenueLayer";
import { Button } from "../../common/ui/Button";
import type { LatLng } from "../../common/wire";
import { enterPocket } from "../eyesFree/pocket";
import { ownPosition } from "../position/ownPosition";
import { SimulatedGps } from "../practice/simulatedGps";
import type { GameProps } from "../props";
import { showSheet } from "../shell/navigation";
import { Destination, OwnMarker } from "./OwnMarker";
import "./play.css";

const ACTIONS_PX = 96;
const HUD_PX = 40;
/** A narrow margin for maps with an extension's drawing, whose small text needs every pixel. */
const DRAWING_MARGIN_PX = 8;
const AROUND_METERS = 40;
/**
 * A player further than this from the map is left out of the camera's view, since fitting both in would show neither.
 */
const NEARBY_METERS = 500;

const around = (spot: LatLng) => [-AROUND_METERS, AROUND_METERS].map((far) => moved(spot, { east: far, north: far }));

function wholeGame({ view }: GameProps, here: LatLng | null): LatLng[] {
  const { recall } = view.world;
  const own = here ? [here] : [];
  if (recall) return [...around(recall.position), ...own];
  const extent = [...extentOf(view.setup), ...cornersOf(view.world.layers)];
  if (extent.length === 0) return own;
  return here && extent.some((corner) => distanceMeters(corner, here) < NEARBY_METERS) ? [...extent, here] : extent;
}

export function PhoneMap({ playing, ...game }: GameProps & { playing?: boolean }) {
  const { phone, view } = game;
  // Each press changes the camera's `scene`, so that it refits even after the player has panned or zoomed.
  const [{ following, presses }, setCamera] = useState({ following: false, presses: 0 });
  const simulatedGps = phone.source instanceof SimulatedGps ? phone.source : null;
  const here = ownPosition(game);
  const close = following && here;
  const anchor = view.world.recall?.position ?? view.setup.map.zones[0]?.shape[0]?.[0]?.[0];
  return (
    <MapView label={tr("Map")} onPick={simulatedGps ? (spot) => simulatedGps.runTo(spot) : undefined}>
      <GroundOverlay access={phone.credentials} overlay={view.setup.map.overlay} />
      <VenueLayer view={view} />
      <Destination view={view} from={here} />
      <PlayerPins view={view} />
      <OwnMarker {...game} />
      <Camera
        subject={close ? around(close) : wholeGame(game, here)}
        scene={JSON.stringify([anchor, presses])}
        coveredPx={playing ? ACTIONS_PX : 0}
        marginPx={view.world.layers?.length ? DRAWING_MARGIN_PX : undefined}
        coveredTopPx={playing ? HUD_PX : 0}
      >
        {playing && <Button icon={mdiHelp} label={tr("How to play")} onClick={() => showSheet({ kind: "rules" })} />}
        <Button
          icon={following || !here ? mdiFitToScreenOutline : mdiCrosshairsGps}
          label={following || !here ? tr("Show the whole game") : tr("Follow me")}
          onClick={() => setCamera({ following: !following && here !== null, presses: presses + 1 })}
        />
        {playing && !simulatedGps && <Button icon={mdiLockOutline} label={tr("Pocket screen")} onClick={enterPocket} />}
      </Camera>
    </MapView>
  );
}
