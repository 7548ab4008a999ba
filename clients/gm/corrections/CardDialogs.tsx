import { playerName } from "../../common/game/view";
import { tr, trc, trRich } from "../../common/i18n/translate";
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
      title={tr("{player}: give a card", { player: playerName(view, playerId) })}
      correction={chosen && { kind: "give_card", target: { byId: playerId }, ...chosen.value }}
      submitLabel={chosen ? tr("Give: {name}", { name: chosen.label }) : tr("Choose a card")}
    >
      {choices.length > 0 ? (
        <ChoiceList label={trc("playing card", "Card")} {...choice} />
      ) : (
        <p>{tr("Every card is in someone's hand.")}</p>
      )}
    </CorrectionDialog>
  );
}

export function TakeCardDialog({ host, view, request: { playerId, deckId, card } }: CorrectionProps<"discarding">) {
  return (
    <CorrectionDialog
      host={host}
      title={tr("{player}: take away a card", { player: playerName(view, playerId) })}
      correction={{ kind: "take_card", target: { byId: playerId }, deckId, cardId: card.id }}
      submitLabel={tr("Take it away")}
    >
      <p>{trRich("{card} goes to the discards, without being played.", { card: <strong>{card.name}</strong> })}</p>
    </CorrectionDialog>
  );
}
