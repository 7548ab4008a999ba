import { playerName } from "../../common/game/view";
import { tr, trc } from "../../common/i18n/translate";
import type { Correction } from "../../common/wire";
import { playerOf } from "../people/players";
import { ChoiceList, useChoices } from "./ChoiceList";
import { CorrectionDialog } from "./CorrectionDialog";
import { itemLabel, itemSourcesOf, itemsNear } from "./candidates";
import type { CorrectionProps } from "./props";

export function GiveItemDialog({ host, view, request: { playerId } }: CorrectionProps<"giving">) {
  const choice = useChoices(() => itemSourcesOf(view, playerOf(view, playerId)?.position, playerId));
  const { chosen } = choice;
  return (
    <CorrectionDialog
      host={host}
      title={tr("{player}: give an item", { player: playerName(view, playerId) })}
      correction={chosen && { kind: "give_item", target: { byId: playerId }, ...chosen.value }}
      submitLabel={chosen ? tr("Give: {name}", { name: chosen.label }) : tr("Choose an item")}
    >
      <ChoiceList label={tr("Item")} {...choice} />
    </CorrectionDialog>
  );
}

export function TakeItemDialog({ host, view, request: { playerId, item } }: CorrectionProps<"taking">) {
  const choice = useChoices<Correction>(
    () => [
      { value: { kind: "remove_item", itemId: item.id }, label: tr("Out of the game") },
      { value: { kind: "place_item", itemId: item.id, target: { byId: playerId } }, label: tr("Onto the ground") },
    ],
    true,
  );
  return (
    <CorrectionDialog
      host={host}
      title={`${playerName(view, playerId)}: ${itemLabel(view, item.kind)}`}
      correction={choice.chosen?.value}
      submitLabel={tr("Take it away")}
    >
      <ChoiceList label={tr("Where it goes")} {...choice} />
    </CorrectionDialog>
  );
}

export function PlaceItemDialog({ host, view, request: { position } }: CorrectionProps<"placing">) {
  const choice = useChoices(() => itemSourcesOf(view, position));
  const { chosen } = choice;
  return (
    <CorrectionDialog
      host={host}
      title={tr("Place an item there")}
      correction={chosen && { kind: "place_item", position, ...chosen.value }}
      submitLabel={chosen ? trc("button", "Place: {item}", { item: chosen.label }) : tr("Choose an item")}
    >
      <ChoiceList label={tr("Item")} {...choice} />
    </CorrectionDialog>
  );
}

export function RemoveItemDialog({ host, view, request: { position } }: CorrectionProps<"removing">) {
  const choice = useChoices(() => itemsNear(view, position), true);
  const { chosen } = choice;
  return (
    <CorrectionDialog
      host={host}
      title={tr("Remove an item")}
      correction={chosen && { kind: "remove_item", itemId: chosen.value }}
      submitLabel={chosen ? tr("Remove: {item}", { item: chosen.label }) : tr("Nothing is lying about")}
    >
      <ChoiceList label={tr("Item, and how far from your tap")} {...choice} />
    </CorrectionDialog>
  );
}
