import { mdiHandBackLeftOffOutline } from "@mdi/js";
import { stageOf } from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import { ItemIcon } from "../../common/icons/ItemIcon";
import { Button } from "../../common/ui/Button";
import { playerOf } from "../people/players";
import type { SheetProps } from "./PlayerSheet";

export function Inventory({ host, view, entry }: SheetProps) {
  const { itemTypes } = view.setup;
  const inventory = playerOf(view, entry.id)?.inventory ?? [];
  const held = itemTypes.flatMap((type) => {
    const [item, ...more] = inventory.filter(({ kind }) => kind === type.kind);
    return item ? { type, item, count: 1 + more.length } : [];
  });
  const begun = stageOf(view) !== "lobby";
  return (
    <>
      {held.length === 0 ? (
        <p class="hint">{tr("They carry nothing.")}</p>
      ) : (
        <ul class="stack" aria-label={tr("Inventory")}>
          {held.map(({ type, item, count }) => (
            <li key={type.kind} class="row">
              <ItemIcon type={type} /> <span class="grow">{type.label}</span> <strong>× {count}</strong>
              {begun && (
                <Button
                  icon={mdiHandBackLeftOffOutline}
                  label={tr("Take away: {name}", { name: type.label })}
                  onClick={() => host.pendingCorrection.open({ about: "taking", playerId: entry.id, item })}
                />
              )}
            </li>
          ))}
        </ul>
      )}
      {!begun && !entry.benched && (
        <select
          aria-label={tr("Give an item")}
          value=""
          onChange={({ currentTarget: select }) => {
            host.command({ type: "spawn_items", kind: select.value, playerId: entry.id });
            select.value = "";
          }}
        >
          <option value="" disabled>
            {tr("Give an item…")}
          </option>
          {itemTypes.map(({ kind, label }) => (
            <option key={kind} value={kind}>
              {label}
            </option>
          ))}
        </select>
      )}
    </>
  );
}
