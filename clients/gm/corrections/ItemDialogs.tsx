import { playerName } from "../../common/game/view";
import type { Correction } from "../../common/refereeing";
import { playerOf } from "../people/players";
import { Choices, useChoices } from "./ChoiceList";
import { Ruling } from "./CorrectionDialog";
import { itemLabel, itemsNear, sourcesOf } from "./candidates";
import type { MatterProps } from "./props";

export function GivingRuling({ gm, view, matter: { playerId } }: MatterProps<"giving">) {
  const choice = useChoices(() => sourcesOf(view, playerOf(view, playerId)?.position, playerId));
  const { chosen } = choice;
  return (
    <Ruling
      gm={gm}
      title={`${playerName(view, playerId)}: give an item`}
      correction={chosen && { kind: "give_item", target: { byId: playerId }, ...chosen.value }}
      answer={chosen ? `Give: ${chosen.label}` : "Choose an item"}
    >
      <Choices label="Item" {...choice} />
    </Ruling>
  );
}

export function TakingRuling({ gm, view, matter: { playerId, item } }: MatterProps<"taking">) {
  const choice = useChoices<Correction>(
    () => [
      { value: { kind: "remove_item", itemId: item.id }, label: "Out of the game" },
      { value: { kind: "place_item", itemId: item.id, target: { byId: playerId } }, label: "Onto the ground" },
    ],
    true,
  );
  return (
    <Ruling
      gm={gm}
      title={`${playerName(view, playerId)}: ${itemLabel(view, item.kind)}`}
      correction={choice.chosen?.value}
      answer="Take it away"
    >
      <Choices label="Where it goes" {...choice} />
    </Ruling>
  );
}

export function PlacingRuling({ gm, view, matter: { position } }: MatterProps<"placing">) {
  const choice = useChoices(() => sourcesOf(view, position));
  const { chosen } = choice;
  return (
    <Ruling
      gm={gm}
      title="Place an item there"
      correction={chosen && { kind: "place_item", position, ...chosen.value }}
      answer={chosen ? `Place: ${chosen.label}` : "Choose an item"}
    >
      <Choices label="Item" {...choice} />
    </Ruling>
  );
}

export function RemovingRuling({ gm, view, matter: { position } }: MatterProps<"removing">) {
  const choice = useChoices(() => itemsNear(view, position), true);
  const { chosen } = choice;
  return (
    <Ruling
      gm={gm}
      title="Remove an item"
      correction={chosen && { kind: "remove_item", itemId: chosen.value }}
      answer={chosen ? `Remove: ${chosen.label}` : "Nothing is lying about"}
    >
      <Choices label="Item, and how far from your tap" {...choice} />
    </Ruling>
  );
}
