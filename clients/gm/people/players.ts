/** Questions about who is here. */

import { formatCount } from "../../common/format";
import type { GmView } from "../../common/game/view";
import type { GmPlayer, RosterEntry } from "../../common/world";

const alphabet = new Intl.Collator(undefined, { numeric: true });
const indexes = new WeakMap<GmPlayer[], Map<string, GmPlayer>>();

export function peopleOf({ roster }: GmView): RosterEntry[] {
  return roster.filter(({ isBot }) => !isBot);
}

/** People before bots. Nothing that changes in play affects the order, so no row moves under a thumb. */
export function byName(entries: RosterEntry[]): RosterEntry[] {
  return [...entries].sort((a, b) => Number(a.isBot) - Number(b.isBot) || alphabet.compare(a.name, b.name));
}

/** Everyone who must get home: each phone's owner and those who share it, the benched too. */
export function headCount(entries: RosterEntry[]): number {
  return entries.reduce((heads, { isBot, companions = [] }) => heads + (isBot ? 0 : 1 + companions.length), 0);
}

/** "5 people", or where some share, "5 people on 3 phones". */
export function formatHeads(heads: number, phones: number): string {
  const people = heads === 1 ? "1 person" : `${heads} people`;
  return heads > phones ? `${people} on ${formatCount(phones, "phone")}` : people;
}

/** "5 people on 3 phones, 2 bots". */
export function formatMembers(entries: RosterEntry[]): string {
  const bots = entries.filter(({ isBot }) => isBot).length;
  const people = formatHeads(headCount(entries), entries.length - bots);
  if (bots === 0) return people;
  return bots === entries.length ? formatCount(bots, "bot") : `${people}, ${formatCount(bots, "bot")}`;
}

export function playerOf({ world: { players } }: GmView, playerId: string): GmPlayer | undefined {
  if (!indexes.has(players)) indexes.set(players, new Map(players.map((player) => [player.id, player])));
  return indexes.get(players)?.get(playerId);
}
