import { guidanceOf } from "../../common/game/turns";
import { type PhoneView, playerName } from "../../common/game/view";
import { PlayerPin, PlayerPins } from "../../common/map/PlayerPins";
import { Line } from "../../common/map/shapes";
import { VenueLayer } from "../../common/map/VenueLayer";

/** The map's layers as one player sees them, for "See as". */
export function PlayerViewLayers({ view }: { view: PhoneView }) {
  const { id, position, color } = view.world.you;
  const goal = guidanceOf(view.world.you).navigation?.position;
  return (
    <>
      <VenueLayer view={view} />
      <PlayerPins view={view} />
      {position && goal && <Line from={position} to={goal} color={color} dashArray="2 8" weight={3} />}
      {position && <PlayerPin name={playerName(view, id)} kind="you" position={position} color={color} />}
    </>
  );
}
