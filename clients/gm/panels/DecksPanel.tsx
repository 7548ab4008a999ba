import { countCards } from "../../common/game/cards";
import { tr, trc } from "../../common/i18n/translate";
import type { Card } from "../../common/wire";
import type { ConsoleProps } from "../props";

const copies = (cards: Card[], id: string) => countCards(cards.filter((card) => card.id === id));

export function DecksPanel({ view }: ConsoleProps) {
  return (
    <>
      {view.world.decks?.map(({ id, name, left, discards }) => (
        <table key={id} class="deck" aria-label={name}>
          <thead>
            <tr>
              <th scope="col">{name}</th>
              <th scope="col">{trc("playing cards", "To draw")}</th>
              <th scope="col">{trc("playing cards", "Discarded")}</th>
            </tr>
          </thead>
          <tbody>
            {[...new Map([...left, ...discards].map((card) => [card.id, card.name]))].map(([cardId, cardName]) => (
              <tr key={cardId}>
                <th scope="row">{cardName}</th>
                <td>{copies(left, cardId)}</td>
                <td>{copies(discards, cardId)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
      <p class="hint">{tr("To see or change a hand, open that player's sheet.")}</p>
    </>
  );
}
