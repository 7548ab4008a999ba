import { expect, test } from "vitest";
import type { BotClass, Team } from "../../common/wire";
import { botsFor, phonesFor } from "./lineup";

function lineup(suggestedPlayers: string | null, teams: number, bots: Partial<BotClass>[], limits = {}) {
  const game = {
    suggestedPlayers,
    teams: Array<Team>(teams),
    botClasses: bots.map((parts) => ({ minCount: 0, maxCount: null, ...parts }) as BotClass),
    minPlayers: 1,
    maxPlayers: null,
    ...limits,
  };
  const phones = phonesFor(game);
  return [phones, botsFor(game, phones).map(({ count }) => count)];
}

test("a small game gets two bots", () => expect(lineup("2-30", 0, [{}])).toEqual([1, [2]]));

test("a game gets no more players than it is meant for", () => expect(lineup("3-5", 0, [{}])).toEqual([1, [4]]));

test("teams are filled evenly, from every class", () => {
  expect(lineup("6-30", 2, [{}, {}])).toEqual([1, [2, 3]]);
  expect(lineup("4-30", 4, [{}])).toEqual([1, [7]]);
});

test("a game for one gets only the bots that it requires", () => {
  expect(lineup("1-40", 2, [{}, { minCount: 1 }])).toEqual([1, [0, 1]]);
});

test("what one class has no room for goes to the next", () => {
  expect(lineup("6-30", 0, [{ maxCount: 1 }, {}])).toEqual([1, [1, 4]]);
});

test("without bots there are two phones, or as many as the game demands or allows", () => {
  expect(lineup(null, 0, [])).toEqual([2, []]);
  expect(lineup(null, 0, [], { minPlayers: 4 })).toEqual([4, []]);
  expect(lineup(null, 0, [], { maxPlayers: 1 })).toEqual([1, []]);
});
