/** Queries on the roster: sorting, head counts and lookup by id. */

import type { GmView } from "../../common/game/view";
import { locale } from "../../common/i18n/language";
import { trn } from "../../common/i18n/translate";
import type { GmPlayer, RosterEntry } from "../../common/wire";

const collator = new Intl.Collator(locale, { numeric: true });
const indexes = new WeakMap<GmPlayer[], Map<string, GmPlayer>>();

/** The roster without its bots. */
export function peopleOf({ roster }: GmView): RosterEntry[] {
  return roster.filter(({ isBot }) => !isBot);
}

/** Sorts by name, people before bots. Play does not affect the order, so no row moves as it is being tapped. */
export function sortedByName<T extends { name: string; isBot?: boolean }>(entries: T[]): T[] {
  return [...entries].sort((a, b) => Number(a.isBot ?? 0) - Number(b.isBot ?? 0) || collator.compare(a.name, b.name));
}

/** Counts the people, for safety: each phone's owner and companions, including benched players. */
export function headCount(entries: RosterEntry[]): number {
  return entries.reduce((heads, { isBot, companions = [] }) => heads + (isBot ? 0 : 1 + companions.length), 0);
}

/** "5 people", or where some share, "5 people on 3 phones". */
export function formatHeadCount(heads: number, phones: number): string {
  const people = trn("{count} person", "{count} people", heads);
  return heads > phones ? `${people} ${trn("on {count} phone", "on {count} phones", phones)}` : people;
}

/** "5 people on 3 phones, 2 bots". */
export function formatMembers(entries: RosterEntry[]): string {
  const bots = entries.filter(({ isBot }) => isBot).length;
  const people = formatHeadCount(headCount(entries), entries.length - bots);
  if (bots === 0) return people;
  const botCount = trn("{count} bot", "{count} bots", bots);
  return bots === entries.length ? botCount : `${people}, ${botCount}`;
}

/** A player's entry in the latest snapshot. */
export function playerOf({ world: { players } }: GmView, playerId: string): GmPlayer | undefined {
  if (!indexes.has(players)) indexes.set(players, new Map(players.map((player) => [player.id, player])));
  return indexes.get(players)?.get(playerId);
}
