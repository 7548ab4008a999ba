/** Groups and searches the library's games, by what their catalogs say. */

import { locale } from "../../common/i18n/language";
import { tr, trc } from "../../common/i18n/translate";
import type { RulesetCard } from "../../common/wire";
import { playerRange } from "./playerRange";

type Game = Pick<
  RulesetCard,
  "id" | "name" | "abstract" | "players" | "origin" | "placed" | "category" | "goodFirstGame"
>;
export type GroupId = NonNullable<Game["category"]> | "own" | "other";

/** In the order in which they are listed. */
const TITLES: Record<GroupId, () => string> = {
  own: () => tr("Your venues and games"),
  chasing: () => trc("kind of game", "Run and chase"),
  teams: () => trc("kind of game", "Team against team"),
  trails: () => trc("kind of game", "Trails and quizzes"),
  hiding: () => trc("kind of game", "Hide and hunt"),
  turns: () => trc("kind of game", "Strategy in turns"),
  other: () => tr("Other games"),
};

const groupOf = ({ origin, category }: Game): GroupId => (origin === "bundled" ? (category ?? "other") : "own");

/** A host's own game may have inherited the flag from the game that it was made from. */
export const isSuggested = ({ origin, goodFirstGame }: Game) => origin === "bundled" && goodFirstGame === true;

const comesFirst = (game: Game) => Number(game.placed || isSuggested(game));

/** The groups that have games. In each, the venues or the suggested game come first. */
export function groupsOf<Card extends Game>(cards: Card[]): { id: GroupId; title: string; cards: Card[] }[] {
  const sorted = [...cards].sort((a, b) => comesFirst(b) - comesFirst(a) || a.name.localeCompare(b.name, locale));
  return (Object.keys(TITLES) as GroupId[])
    .map((id) => ({ id, title: TITLES[id](), cards: sorted.filter((card) => groupOf(card) === id) }))
    .filter((group) => group.cards.length > 0);
}

const withoutAccents = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** Whether each word of `search` is in the game's listing. Its id counts, so that its English name finds it too. */
export function matchesSearch({ id, name, abstract, category }: Game, search: string): boolean {
  const listing = withoutAccents([id, name, abstract, category && TITLES[category]()].join(" "));
  return withoutAccents(search)
    .split(/[^\p{L}\p{N}]+/u)
    .every((word) => listing.includes(word));
}

/** A game that does not say how many it suits is taken to suit any number. */
export function suitsGroupOf({ players }: Game, size: number): boolean {
  const { min, max } = playerRange(players);
  return size >= (min ?? 1) && size <= max;
}
