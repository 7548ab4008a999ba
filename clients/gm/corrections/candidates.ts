/** Lists the players, zones and items that a correction could target, likeliest first. */

import { formatDistance } from "../../common/format";
import { type GmView, playerName } from "../../common/game/view";
import { distanceMeters } from "../../common/geo";
import { tr, trc } from "../../common/i18n/translate";
import type { LatLng, Param, TargetKind } from "../../common/wire";
import { playerOf } from "../people/players";
import type { Choice } from "./ChoiceList";

/** There may be hundreds of items on the ground, and the one in dispute is nearby. */
const MAX_GROUND_ITEMS = 6;

export type ItemSource = { itemKind: string } | { itemId: string };

export function itemLabel({ setup }: GmView, kind: string): string {
  return setup.itemTypes.find((type) => type.kind === kind)?.label ?? kind;
}

function nearestFirst<T extends { position: LatLng | null }>(things: T[], from?: LatLng | null) {
  return things
    .map((thing) => ({ ...thing, meters: from && thing.position ? distanceMeters(from, thing.position) : Infinity }))
    .sort((a, b) => (a.meters === b.meters ? 0 : a.meters - b.meters))
    .map((thing) => ({ ...thing, note: thing.meters < Infinity ? formatDistance(thing.meters) : undefined }));
}

export function itemsNear(view: GmView, position?: LatLng | null): Choice<string>[] {
  return nearestFirst(view.world.items, position)
    .slice(0, MAX_GROUND_ITEMS)
    .map(({ id, kind, note }) => ({ value: id, label: itemLabel(view, kind), note }));
}

/** What a player's action could have been aimed at. Whether the verb allows it is for the server to say. */
export function targetsOf(view: GmView, playerId: string, kind: TargetKind): Choice<string>[] {
  const { position, inventory = [] } = playerOf(view, playerId) ?? {};
  switch (kind) {
    case "player": {
      const others = view.world.players.filter(({ id }) => id !== playerId);
      return nearestFirst(others, position).map(({ id, note }) => ({ value: id, label: playerName(view, id), note }));
    }
    case "zone": {
      const zones = [
        ...view.setup.venue.zones.map(({ id, name, placement }) => ({ id, name, position: placement })),
        ...view.world.zones
          .filter(({ made }) => made)
          .map(({ id, label, labelAt }) => ({ id, name: label || id, position: labelAt ?? null })),
      ];
      // The play area goes last: everyone is near it, and it is seldom an action's target.
      const fields = new Set(view.setup.map.zones.filter(({ playArea }) => playArea).map(({ id }) => id));
      return nearestFirst(zones, position)
        .sort((a, b) => Number(fields.has(a.id)) - Number(fields.has(b.id)))
        .map(({ id, name, note }) => ({ value: id, label: name, note }));
    }
    case "worldItem":
      return itemsNear(view, position);
    case "heldItem":
      return oneOfEachKind(inventory).map(({ id, kind }) => ({ value: id, label: itemLabel(view, kind) }));
    case "self":
      return [];
  }
}

/**
 * For each item kind: a new one, the nearest on the ground, and the nearest that another player carries. An item such
 * as a flag may be unique.
 */
export function itemSourcesOf(view: GmView, near?: LatLng | null, receiverId?: string): Choice<ItemSource>[] {
  const lying = nearestFirst(view.world.items, near);
  const carried = nearestFirst(view.world.players, near)
    .filter(({ id }) => id !== receiverId)
    .flatMap(({ id, inventory }) => inventory.map((item) => ({ ...item, holder: playerName(view, id) })));
  return view.setup.itemTypes.flatMap(({ kind, label }) => {
    const choices: Choice<ItemSource>[] = [
      { value: { itemKind: kind }, label, note: trc("an item that is not yet in the game", "new") },
    ];
    const found = lying.find((item) => item.kind === kind);
    const where = found?.note ? tr("lying {distance} away", { distance: found.note }) : tr("lying far away");
    if (found) choices.push({ value: { itemId: found.id }, label, note: where });
    const held = carried.find((item) => item.kind === kind);
    if (held)
      choices.push({
        value: { itemId: held.id },
        label,
        note: trc("an item taken from someone", "from {player}", { player: held.holder }),
      });
    return choices;
  });
}

function oneOfEachKind<T extends { kind: string }>(items: T[]): T[] {
  return [...new Map(items.map((item) => [item.kind, item])).values()];
}

/** A verb's param with the choices that this player may have now. The server also applies the param's filters. */
export function withChoices(view: GmView, playerId: string, param: Param): Param {
  const hand = view.world.players.find(({ id }) => id === playerId)?.hands?.find(({ id }) => id === param.deckId);
  const sources: Record<NonNullable<Param["source"]>, { id: string; name: string }[]> = {
    hand: hand?.cards ?? [],
    drawn: hand?.drawn?.cards ?? [],
    players: view.roster.filter(({ id }) => id !== playerId),
    zones: view.world.zones.map(({ id, label }) => ({ id, name: label || id })),
  };
  if (!param.source) return param;
  return { ...param, choices: sources[param.source].map(({ id, name }) => ({ value: id, label: name })) };
}
