import { type PhoneView, rosterEntryOf } from "../../common/game/view";

/** What to call the player, zone or item with this id. */
export function targetName(view: PhoneView, id: string | undefined): string | undefined {
  const { setup, world } = view;
  if (id === undefined || id === world.you.id) return undefined;
  const item = [...world.items, ...world.you.inventory].find((item) => item.id === id);
  return (
    rosterEntryOf(view, id)?.name ??
    setup.map.zones.find((zone) => zone.id === id)?.name ??
    world.zones.find((zone) => zone.id === id)?.label ??
    setup.itemTypes.find((type) => type.kind === item?.kind)?.label
  );
}
