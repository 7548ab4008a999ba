import { tr } from "../../common/i18n/translate";
import { PlayerPin } from "../../common/map/PlayerPins";
import { Line, Ring } from "../../common/map/shapes";
import { type SimulatedGps, STEP_MS } from "./simulatedGps";

interface Props {
  simulatedGps: SimulatedGps;
  color: string;
  team?: string;
  reachMeters: number | null;
}

/**
 * The practice player's marker, drawn from the simulated GPS, since waiting a second for the snapshot would make the
 * keys lag.
 */
export function PracticeMarker({ simulatedGps, color, team, reachMeters }: Props) {
  const position = simulatedGps.fix.value;
  const destination = simulatedGps.destination.value;
  return (
    <>
      {destination && <Line from={position} to={destination} color={color} weight={3} dashArray="1 7" />}
      {destination && <Ring center={destination} radiusMeters={1} color={color} />}
      {reachMeters && <Ring center={position} radiusMeters={reachMeters} color={color} weight={1.5} />}
      <PlayerPin kind="you" name={tr("You")} position={position} color={color} team={team} glideMs={STEP_MS} />
    </>
  );
}
