/** State owners, which are whatever has state: each player, each team, the game and each zone. */

import { type GmView, playerName, teamName } from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import type { Holder, StateBag } from "../../common/wire";

export interface StateOwner {
  kind: "player" | "team" | "game" | "zone";
  id: string;
}

export const GAME_OWNER: StateOwner = { kind: "game", id: "" };

/** The state of every owner of one kind, by id. */
export function statesOf({ world }: GmView, kind: StateOwner["kind"]): Map<string, StateBag> {
  if (kind === "game") return new Map([[GAME_OWNER.id, world.state]]);
  if (kind === "team") return new Map(Object.entries(world.teamStates));
  return new Map((kind === "player" ? world.players : world.zones).map(({ id, state = {} }) => [id, state]));
}

/**
 * An owner's state, plus null for each key that only others of its kind have, so that the host can set it: an untaken
 * post's owner, say.
 */
export function stateOf(view: GmView, { kind, id }: StateOwner): StateBag {
  const states = statesOf(view, kind);
  const keys = [...states.values()].flatMap(Object.keys).sort();
  return { ...Object.fromEntries(keys.map((key) => [key, null])), ...states.get(id) };
}

/** The teams, the game and the zones that have any state. */
export function stateOwnersOf(view: GmView): StateOwner[] {
  return (["team", "game", "zone"] as const).flatMap((kind) =>
    [...statesOf(view, kind)].filter(([, state]) => Object.keys(state).length > 0).map(([id]) => ({ kind, id })),
  );
}

export function ownerName(view: GmView, { kind, id }: StateOwner): string {
  if (kind === "player") return playerName(view, id);
  if (kind === "team") return teamName(view, id);
  if (kind === "game") return tr("The game");
  const drawn = view.setup.venue.zones.find((zone) => zone.id === id);
  return drawn?.name ?? (view.world.zones.find((zone) => zone.id === id)?.label || id);
}

/** An owner as the `target` of a `set_state` correction. */
export function holderOf({ kind, id }: StateOwner): Holder {
  return { player: { byId: id }, team: { team: id }, zone: { zone: id }, game: "game" as const }[kind];
}
