import { guidanceOf } from "../../common/game/turns";
import { type PhoneView, playerName } from "../../common/game/view";
import { PlayerPin, Players } from "../../common/map/PlayerPins";
import { Line } from "../../common/map/shapes";
import { Venue } from "../../common/map/VenueLayer";

/** The layers of one player's own map. */
export function TheirMap({ view }: { view: PhoneView }) {
  const { id, position, color } = view.world.you;
  const goal = guidanceOf(view.world.you).navigation?.position;
  return (
    <>
      <Venue view={view} />
      <Players view={view} />
      {position && goal && <Line from={position} to={goal} color={color} dashArray="2 8" weight={3} />}
      {position && <PlayerPin name={playerName(view, id)} kind="you" position={position} color={color} />}
    </>
  );
}
