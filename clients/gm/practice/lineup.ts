/** Chooses how many practice phones and bots a practice game gets. */

import { trc } from "../../common/i18n/translate";
import type { GmSetup } from "../../common/wire";
import { playerRange } from "../library/playerRange";

export const phoneNames = () => [
  trc("a practice player's nickname, unlike the other seven", "Rookie"),
  trc("a practice player's nickname, unlike the other seven", "Ace"),
  trc("a practice player's nickname, unlike the other seven", "Blaze"),
  trc("a practice player's nickname, unlike the other seven", "Comet"),
  trc("a practice player's nickname, unlike the other seven", "Dash"),
  trc("a practice player's nickname, unlike the other seven", "Echo"),
  trc("a practice player's nickname, unlike the other seven", "Flint"),
  trc("a practice player's nickname, unlike the other seven", "Gale"),
];

/**
 * The player count for a game that suits two. With more, one bot is likely never to be caught, and then a newcomer
 * cannot win.
 */
const SMALL_GAME_PLAYERS = 3;
const DEFAULT_PLAYERS = 6;

type Game = Pick<GmSetup, "minPlayers" | "maxPlayers" | "suggestedPlayers" | "teams" | "botClasses">;

const suggestedMin = (game: Game) => playerRange(game.suggestedPlayers).min ?? 2;
const suggestedMax = (game: Game) => playerRange(game.suggestedPlayers).max;

/** Without bots, a game that is not for one needs a second phone as a rival. */
export function phonesFor(game: Game): number {
  const rivals = game.botClasses.length === 0 && suggestedMin(game) > 1 ? 2 : 1;
  return Math.max(1, Math.min(Math.max(game.minPlayers, rivals), game.maxPlayers ?? Infinity, phoneNames().length));
}

/** How many bots of each class to have. A game meant for one player gets only the bots that it requires. */
export function botsFor(game: Game, people: number): { classId: string; count: number }[] {
  const [minPlayers, sides] = [suggestedMin(game), game.teams.length || 1];
  const total =
    minPlayers <= 2
      ? SMALL_GAME_PLAYERS
      : Math.min(Math.max(minPlayers, DEFAULT_PLAYERS), 2 * DEFAULT_PLAYERS, suggestedMax(game));
  let wanted = minPlayers <= 1 ? 0 : Math.max(0, Math.ceil(total / sides) * sides - people);
  return game.botClasses.map(({ id, minCount, maxCount }, index, all) => {
    const share = Math.floor(wanted / (all.length - index));
    const count = Math.max(minCount, Math.min(share, maxCount ?? share));
    wanted = Math.max(0, wanted - count);
    return { classId: id, count };
  });
}
