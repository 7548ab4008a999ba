import { cardLabel, countCards } from "../../common/game/cards";
import type { Card } from "../../common/wire";
import type { ConsoleProps } from "../props";

const summary = (cards: Card[]) =>
  cards.length > 0 ? `${countCards(cards)} (${cards.map(cardLabel).join(", ")})` : "none";

export function DecksPanel({ view }: ConsoleProps) {
  return (
    <>
      {view.world.decks?.map(({ id, name, left, discards }) => (
        <div key={id}>
          <strong>{name}</strong>
          <p class="hint">Left to draw: {summary(left)}</p>
          <p class="hint">Discarded: {summary(discards)}</p>
        </div>
      ))}
      <p class="hint">To see or change a hand, open that player's sheet.</p>
    </>
  );
}
