import { playerName } from "../../common/game/view";
import { ChoiceList, useChoices } from "./ChoiceList";
import { CorrectionDialog } from "./CorrectionDialog";
import type { CorrectionProps } from "./props";

export function GiveCardDialog({ host, view, request: { playerId } }: CorrectionProps<"dealing">) {
  const decks = view.world.decks ?? [];
  const choice = useChoices(() =>
    decks.flatMap(({ id: deckId, name: deckName, left, discards }) => {
      const names = new Map([...left, ...discards].map(({ id, name }) => [id, name]));
      const note = decks.length > 1 ? deckName : undefined;
      return [...names].map(([cardId, label]) => ({ value: { deckId, cardId }, label, note }));
    }),
  );
  const { chosen, choices } = choice;
  return (
    <CorrectionDialog
      host={host}
      title={`${playerName(view, playerId)}: give a card`}
      correction={chosen && { kind: "give_card", target: { byId: playerId }, ...chosen.value }}
      submitLabel={chosen ? `Give: ${chosen.label}` : "Choose a card"}
    >
      {choices.length > 0 ? <ChoiceList label="Card" {...choice} /> : <p>Every card is in someone's hand.</p>}
    </CorrectionDialog>
  );
}

export function TakeCardDialog({ host, view, request: { playerId, deckId, card } }: CorrectionProps<"discarding">) {
  return (
    <CorrectionDialog
      host={host}
      title={`${playerName(view, playerId)}: take away a card`}
      correction={{ kind: "take_card", target: { byId: playerId }, deckId, cardId: card.id }}
      submitLabel="Take it away"
    >
      <p>
        <strong>{card.name}</strong> goes to the discards, without being played.
      </p>
    </CorrectionDialog>
  );
}
