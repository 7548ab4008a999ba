import { mdiMapMarkerPlus, mdiScatterPlot } from "@mdi/js";
import { useState } from "preact/hooks";
import { tr, trc } from "../../common/i18n/translate";
import { ItemIcon } from "../../common/icons/ItemIcon";
import { Button } from "../../common/ui/Button";
import { Field } from "../../common/ui/Field";
import type { LatLng } from "../../common/wire";
import type { ConsoleProps } from "../props";

export function ItemsPanel({ host, view }: ConsoleProps) {
  const { itemTypes, map } = view.setup;
  const [kind, setKind] = useState(itemTypes[0]?.kind ?? "");
  const [count, setCount] = useState("1");
  const [zoneId, setZoneId] = useState("");
  const label = itemTypes.find((type) => type.kind === kind)?.label ?? kind;
  const held = view.world.players.flatMap(({ inventory }) => inventory);
  const valid = Number.isInteger(Number(count)) && Number(count) >= 1;

  const spawn = async (where: { position?: LatLng; zoneId?: string }) => {
    if (await host.command({ type: "spawn_items", kind, count: Number(count), ...where }))
      host.toaster.show(tr("Added {count} × {item}.", { count: Number(count), item: label }));
  };
  const drop = () =>
    host.ui.pick({
      prompt: tr("Tap where to put: {item}", { item: label }),
      onPick: (position) => spawn({ position }),
    });
  return (
    <>
      <div role="radiogroup" aria-label={tr("Item")}>
        {itemTypes.map((type) => {
          const among = (items: { kind: string }[]) => items.filter((item) => item.kind === type.kind).length;
          return (
            <label key={type.kind} class="row item-choice">
              <input type="radio" name="item" checked={type.kind === kind} onChange={() => setKind(type.kind)} />
              <ItemIcon type={type} />
              <strong class="grow">{type.label}</strong>{" "}
              <span class="hint">
                {tr("{lying} lying, {held} held", { lying: among(view.world.items), held: among(held) })}
              </span>
            </label>
          );
        })}
      </div>
      <div class="item-form">
        <Field label={tr("How many")}>
          <input type="number" min={1} value={count} onInput={(event) => setCount(event.currentTarget.value)} />
        </Field>
        <Field label={trc("followed by a zone", "Scatter over")}>
          <select value={zoneId} onChange={(event) => setZoneId(event.currentTarget.value)}>
            <option value="">{tr("The play area")}</option>
            {map.zones
              .filter(({ playArea, blocked }) => !playArea && !blocked)
              .map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
          </select>
        </Field>
        <Button icon={mdiMapMarkerPlus} disabled={!valid} onClick={drop}>
          {tr("Put at a spot")}
        </Button>
        <Button icon={mdiScatterPlot} disabled={!valid} onClick={() => spawn({ zoneId: zoneId || undefined })}>
          {trc("button: spread items about", "Scatter")}
        </Button>
      </div>
    </>
  );
}
