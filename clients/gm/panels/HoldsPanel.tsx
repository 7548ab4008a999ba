import { HoldProgress } from "../../common/game/HoldProgress";
import { type GmView, playerName, rosterEntryOf } from "../../common/game/view";
import { trn } from "../../common/i18n/translate";
import type { Hold } from "../../common/wire";
import type { ConsoleProps } from "../props";

const MAX_LISTED = 8;

function titleOf(view: GmView, { label, initiatorId, targetId }: Hold): string {
  const target = rosterEntryOf(view, targetId) ?? view.setup.map.zones.find(({ id }) => id === targetId);
  const action = `${playerName(view, initiatorId)}: ${label}`;
  return target && targetId !== initiatorId ? `${action} → ${target.name}` : action;
}

/** The holds under way, oldest first. */
export function HoldsPanel({ view }: ConsoleProps) {
  const holds = view.world.holds ?? [];
  return (
    <>
      {holds.slice(0, MAX_LISTED).map((hold) => (
        <HoldProgress key={hold.id} hold={hold} world={view.world} title={titleOf(view, hold)} />
      ))}
      {holds.length > MAX_LISTED && (
        <p class="hint">{trn("and {count} more", "and {count} more", holds.length - MAX_LISTED)}</p>
      )}
    </>
  );
}
