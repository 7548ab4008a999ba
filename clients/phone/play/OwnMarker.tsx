/** The player's own marker, range ring and route to their destination. */

import { mdiFlagVariant } from "@mdi/js";
import { guidanceOf } from "../../common/game/turns";
import { type PhoneView, rosterEntryOf, teamInitials } from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import { Pin } from "../../common/map/Pin";
import { PlayerPin } from "../../common/map/PlayerPins";
import { Line, Ring } from "../../common/map/shapes";
import { Icon } from "../../common/ui/Icon";
import type { LatLng } from "../../common/wire";
import { compassHeading } from "../position/compass";
import { ownPosition } from "../position/ownPosition";
import { PracticeMarker } from "../practice/PracticeMarker";
import { SimulatedGps } from "../practice/simulatedGps";
import type { GameProps } from "../props";

const GPS_BLUE = "#3b82f6";
const TRAIL_AMBER = "#d97706";

export function OwnMarker(game: GameProps) {
  const { source } = game.phone;
  const { color, teamId, prospects } = game.view.world.you;
  const team = teamInitials(game.view, teamId);
  // While no target is in range, a ring shows the action's range.
  const reachMeters =
    prospects.find(({ code, rangeMeters }) => code === "no_target" && rangeMeters)?.rangeMeters ?? null;
  if (source instanceof SimulatedGps)
    return <PracticeMarker simulatedGps={source} color={color} team={team} reachMeters={reachMeters} />;

  const [here, fix] = [ownPosition(game), source.fix.value];
  return (
    <>
      {fix?.accuracyMeters ? (
        <Ring center={fix} radiusMeters={fix.accuracyMeters} color={GPS_BLUE} weight={1} opacity={0.5} />
      ) : null}
      {here && reachMeters && (
        <Ring center={here} radiusMeters={reachMeters} color={color} dashArray="4 4" fillOpacity={0} />
      )}
      {here && (
        <PlayerPin
          kind="you"
          name={tr("You")}
          position={here}
          color={color}
          team={team}
          heading={compassHeading.value ?? fix?.headingDegrees}
          staleNote={here === fix ? undefined : tr("last known")}
          glideMs={0}
        />
      )}
    </>
  );
}

/** A dotted trail to where the objective's arrow points. */
export function Destination({ view, from }: { view: PhoneView; from: LatLng | null }) {
  const { recall, you, status } = view.world;
  const playing = status === "started" && !rosterEntryOf(view, you.id)?.benched;
  const to = recall?.position ?? (playing ? guidanceOf(you).navigation?.position : null);
  if (!to) return null;
  return (
    <>
      {from && <Line from={from} to={to} color={TRAIL_AMBER} weight={4} dashArray="1 9" />}
      {recall && (
        <Pin position={to} level="handle">
          <span class="pin-meeting">
            <Icon path={mdiFlagVariant} />
          </span>
          <span class="pin-name">{tr("Meeting place")}</span>
        </Pin>
      )}
    </>
  );
}
