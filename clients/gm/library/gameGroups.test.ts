import { expect, test } from "vitest";
import { groupsOf, matchesSearch, suitsGroupOf } from "./gameGroups";

const BARE = { id: "", name: "", abstract: "", players: null, origin: "bundled", placed: false } as const;

test("a host's own games come first, and in a category the suggested game does", () => {
  const groups = groupsOf([
    { ...BARE, name: "Loose" },
    { ...BARE, name: "Freeze", category: "chasing" },
    { ...BARE, name: "Bomb", category: "chasing" },
    { ...BARE, name: "Tag", category: "chasing", goodFirstGame: true },
    { ...BARE, name: "Copy", category: "chasing", goodFirstGame: true, origin: "saved" },
    { ...BARE, name: "Lake", origin: "saved", placed: true },
  ]);
  expect(groups.map(({ id, cards }) => `${id}: ${cards.map(({ name }) => name)}`)).toEqual([
    "own: Lake,Copy",
    "chasing: Tag,Bomb,Freeze",
    "other: Loose",
  ]);
});

test("a search needs all its words, whatever their case and accents", () => {
  const game = { ...BARE, id: "pirates_booty", name: "Trésor", abstract: "Two crews.", category: "teams" } as const;
  const searches = ["", " TRESOR crew ", "Pirates’ Booty", "team", "tresor zombie"];
  expect(searches.map((search) => matchesSearch(game, search))).toEqual([true, true, true, true, false]);
});

test.each([
  ["4-30", [4, 30]],
  ["4+", [4, 30, 31]],
  [null, [3, 4, 30, 31]],
])("a game for %s suits %j", (players, sizes) => {
  expect([3, 4, 30, 31].filter((size) => suitsGroupOf({ ...BARE, players }, size))).toEqual(sizes);
});
