import { mdiCards, mdiHandBackLeftOffOutline } from "@mdi/js";
import { cardLabel } from "../../common/game/cards";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { playerOf } from "../people/players";
import type { SheetProps } from "./PlayerSheet";

export function HeldCards({ host, view, entry: { id: playerId } }: SheetProps) {
  const hands = playerOf(view, playerId)?.hands ?? [];
  return (
    <>
      {hands.length === 0 && <p class="hint">{tr("They have no cards.")}</p>}
      {hands.map(({ id: deckId, name, cards, drawn }) => (
        <ul key={deckId} class="stack" aria-label={name}>
          {cards.map((card) => (
            <li key={card.id} class="row">
              <span class="grow">{cardLabel(card)}</span>
              <Button
                icon={mdiHandBackLeftOffOutline}
                label={tr("Take away: {name}", { name: card.name })}
                onClick={() => host.pendingCorrection.open({ about: "discarding", playerId, deckId, card })}
              />
            </li>
          ))}
          {drawn && (
            <li class="hint">
              {tr("Choosing {count} of: {cards}", { count: drawn.keep, cards: drawn.cards.map(cardLabel).join(", ") })}
            </li>
          )}
        </ul>
      ))}
      <Button icon={mdiCards} onClick={() => host.pendingCorrection.open({ about: "dealing", playerId })}>
        {tr("Give a card")}
      </Button>
    </>
  );
}
