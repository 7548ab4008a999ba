/** Those who keep state: each player, each team, the game and each zone. */

import { type GmView, playerName, teamName } from "../../common/game/view";
import type { Holder } from "../../common/refereeing";
import type { StateBag } from "../../common/world";

export interface Keeper {
  kind: "player" | "team" | "game" | "zone";
  id: string;
}

export const THE_GAME: Keeper = { kind: "game", id: "" };

/** The state of every keeper of one kind, by id. */
export function statesOf({ world }: GmView, kind: Keeper["kind"]): Map<string, StateBag> {
  if (kind === "game") return new Map([[THE_GAME.id, world.state]]);
  if (kind === "team") return new Map(Object.entries(world.teamStates));
  return new Map((kind === "player" ? world.players : world.zones).map(({ id, state = {} }) => [id, state]));
}

/** With null for each key that only others of its kind have yet: a post that nobody has taken can be given an owner. */
export function stateOf(view: GmView, { kind, id }: Keeper): StateBag {
  const states = statesOf(view, kind);
  const keys = [...states.values()].flatMap(Object.keys).sort();
  return { ...Object.fromEntries(keys.map((key) => [key, null])), ...states.get(id) };
}

/** All but the players, if they keep anything. */
export function keepersOf(view: GmView): Keeper[] {
  return (["team", "game", "zone"] as const).flatMap((kind) =>
    [...statesOf(view, kind)].filter(([, state]) => Object.keys(state).length > 0).map(([id]) => ({ kind, id })),
  );
}

export function keeperName(view: GmView, { kind, id }: Keeper): string {
  if (kind === "player") return playerName(view, id);
  if (kind === "team") return teamName(view, id);
  return kind === "game" ? "The game" : (view.setup.venue.zones.find((zone) => zone.id === id)?.name ?? id);
}

export function holderOf({ kind, id }: Keeper): Holder {
  return { player: { byId: id }, team: { team: id }, zone: { zone: id }, game: "game" as const }[kind];
}
