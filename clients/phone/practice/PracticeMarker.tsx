import { PlayerPin } from "../../common/map/PlayerPins";
import { Line, Ring } from "../../common/map/shapes";
import { type Runner, STEP_MS } from "./simulatedGps";

interface Props {
  runner: Runner;
  color: string;
  team?: string;
  reachMeters: number | null;
}

/** Drawn from the runner's own steps, since waiting a second for the snapshot would make the keys feel dead. */
export function RunnerLayer({ runner, color, team, reachMeters }: Props) {
  const position = runner.fix.value;
  const destination = runner.destination.value;
  return (
    <>
      {destination && <Line from={position} to={destination} color={color} weight={3} dashArray="1 7" />}
      {destination && <Ring center={destination} radiusMeters={1} color={color} />}
      {reachMeters && <Ring center={position} radiusMeters={reachMeters} color={color} weight={1.5} />}
      <PlayerPin kind="you" name="You" position={position} color={color} team={team} glideMs={STEP_MS} />
    </>
  );
}
