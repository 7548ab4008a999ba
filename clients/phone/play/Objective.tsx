import { guidanceOf } from "../../common/game/turns";
import { rosterEntryOf } from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import { StoredPicture } from "../../common/pictures/StoredPicture";
import { ownPosition } from "../position/ownPosition";
import type { GameProps } from "../props";
import { DirectionArrow } from "./DirectionArrow";

export const benchedText = () => tr("You are sitting out. Your score is kept, and your host can bring you back in.");

export function Objective(game: GameProps) {
  const { setup, world } = game.view;
  const { id, color } = world.you;
  const guidance = guidanceOf(world.you);
  const benched = rosterEntryOf(game.view, id)?.benched;
  const text = benched ? benchedText() : (guidance.text ?? setup.abstract);
  const navigation = benched ? null : guidance.navigation;
  const goal = navigation ? world.zones.find((zone) => zone.id === world.you.objective?.zoneId) : undefined;
  const picture = goal?.picture && `pictures/${goal.picture}`;
  if (!text && !world.phaseInfo) return null;
  return (
    <section class="objective row" aria-label={tr("Objective")} style={{ borderColor: color }}>
      <div class="grow">
        {world.phaseInfo && (
          <p class="phase">{[world.phaseInfo.name, ...world.phaseInfo.status].filter(Boolean).join(" · ")}</p>
        )}
        <p aria-live="polite">{text}</p>
        {goal?.clue && <p class="clue">{goal.clue}</p>}
        {goal?.hint && <p class="clue">{tr("Hint: {hint}", { hint: goal.hint })}</p>}
      </div>
      {picture && !goal?.challenge && (
        <StoredPicture access={game.phone.credentials} path={picture} label={tr("The clue's picture")} thumbnail />
      )}
      {navigation && <DirectionArrow from={ownPosition(game)} to={navigation.position} />}
    </section>
  );
}
