/** Queries on rounds and turns that both apps use. */

import { formatNames } from "../format";
import { trc, trn } from "../i18n/translate";
import type { Objective, Round, Turn, World } from "../wire";
import { type NamingView, playerName } from "./view";

const MAX_WARNING_MS = 20_000;

/** Whether a step is in its last third, or for a long step its last 20 seconds. */
export function isShortOfTime({ remainingMs, timeoutMs }: Turn): boolean {
  return remainingMs <= Math.min(MAX_WARNING_MS, timeoutMs / 3);
}

/** The player's instruction and destination: the turn's prompt if it has one, and otherwise the objective. */
export function guidanceOf({ objective, turn }: Pick<World["you"], "objective" | "turn">) {
  const navigation: Objective["navigation"] = turn?.navigation ?? (turn?.prompt ? null : objective?.navigation) ?? null;
  return { text: turn?.prompt ?? objective?.text, navigation };
}

/** "Ann", or for a team or a company "Ann and Bob: Foxes". */
export function turnName(view: NamingView, { id, name, playerIds }: Round["turns"][number]): string {
  if (playerIds.length === 0 || playerIds.includes(id)) return name;
  const players = playerIds.map((playerId) => playerName(view, playerId));
  return `${formatNames(players, 2)}: ${name}`;
}

/** Names whoever a round is waiting for, such as "Ann and 29 others". */
export function waitingForText(view: NamingView, { turns, waitingFor }: Round): string {
  const [first] = turns;
  if (!first) return trc("what is waited for", "the next turn");
  if (waitingFor === 1) return turnName(view, first);
  if (waitingFor === 2) return formatNames(turns.map(({ name }) => name));
  return trn("{name} and {count} other", "{name} and {count} others", waitingFor - 1, { name: first.name });
}

/** A key that is constant during one turn of this player's, and null between their turns. */
export function turnKey({ round, you }: Pick<World, "round" | "you">): string | null {
  return you.turn ? `${round?.number} ${you.turn.id}` : null;
}

/** Like `turnKey`, but it also changes with each step of the turn. */
export function stepKey(world: Pick<World, "round" | "you">): string | null {
  return world.you.turn ? `${turnKey(world)} ${world.you.turn.step}` : null;
}
