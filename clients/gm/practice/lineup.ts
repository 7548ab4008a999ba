/** Who it takes to make a practice game worth playing. */

import type { GmSetup } from "../../common/world";

export const PHONE_NAMES = ["Rookie", "Ace", "Blaze", "Comet", "Dash", "Echo", "Flint", "Gale"];
/** In a game for two, with more than this one bot is likely never to be caught, and then a newcomer cannot win. */
const SMALL_COMPANY = 3;
const COMPANY = 6;

type Game = Pick<GmSetup, "minPlayers" | "maxPlayers" | "suggestedPlayers" | "teams" | "botClasses">;

const fewestFor = (game: Game) => Number(/\d+/.exec(game.suggestedPlayers ?? "")?.[0] ?? 2);
const mostFor = (game: Game) => Number(/\d\D+(\d+)/.exec(game.suggestedPlayers ?? "")?.[1] ?? Infinity);

/** Without bots, a game that is not for one needs a second phone as a rival. */
export function phonesFor(game: Game): number {
  const rivals = game.botClasses.length === 0 && fewestFor(game) > 1 ? 2 : 1;
  return Math.max(1, Math.min(Math.max(game.minPlayers, rivals), game.maxPlayers ?? Infinity, PHONE_NAMES.length));
}

/** How many of each class there should be. A game that is meant for one player brings its own opponents. */
export function botsFor(game: Game, people: number): { classId: string; count: number }[] {
  const [fewest, sides] = [fewestFor(game), game.teams.length || 1];
  const company = fewest <= 2 ? SMALL_COMPANY : Math.min(Math.max(fewest, COMPANY), 2 * COMPANY, mostFor(game));
  let wanted = fewest <= 1 ? 0 : Math.max(0, Math.ceil(company / sides) * sides - people);
  return game.botClasses.map(({ id, minCount, maxCount }, index, all) => {
    const share = Math.floor(wanted / (all.length - index));
    const count = Math.max(minCount, Math.min(share, maxCount ?? share));
    wanted = Math.max(0, wanted - count);
    return { classId: id, count };
  });
}
