import { cardLabel } from "../../common/game/cards";
import { trn } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import type { Card as HeldCard, Param } from "../../common/wire";
import type { GameProps } from "../props";
import { showSheet } from "../shell/navigation";
import { Card } from "../shell/Page";

/** The player's cards from each deck, after any that they have drawn and must choose from. */
export function Hands(game: GameProps) {
  const { hands = [] } = game.view.world.you;
  return (
    <>
      {hands.map(
        ({ id, drawn }) =>
          drawn && (
            <Card key={id} title={trn("Keep {count} of these", "Keep {count} of these", drawn.keep)}>
              <CardList {...game} deckId={id} source="drawn" cards={drawn.cards} />
            </Card>
          ),
      )}
      {hands.map(
        ({ id, name, cards }) =>
          cards.length > 0 && (
            <Card key={id} title={name}>
              <CardList {...game} deckId={id} source="hand" cards={cards} />
            </Card>
          ),
      )}
    </>
  );
}

type ListProps = GameProps & Pick<Param, "deckId" | "source"> & { cards: HeldCard[] };

function CardList({ phone, view, deckId, source, cards }: ListProps) {
  const buttons = (card: HeldCard) =>
    view.world.you.offers.map((offer) => {
      const { verb, label, params = [], targets } = offer;
      const param = params.find(
        (one) => one.deckId === deckId && one.source === source && one.choices.some(({ value }) => value === card.id),
      );
      if (!param) return null;
      const press = () => {
        if (offer.target === "self" && params.length === 1 && !offer.prompt) {
          phone.actions.press(verb, { params: { [param.id]: card.id } });
          return;
        }
        const preset = params.map((one) => (one === param ? { ...one, default: card.id } : one));
        showSheet({ kind: "form", offer: { ...offer, params: preset }, targetId: targets[0] });
      };
      return (
        <Button key={verb} look="primary" onClick={press}>
          {label}
        </Button>
      );
    });
  return (
    <ul class="rows items">
      {cards.map((card) => (
        <li key={card.id} class="row held-card">
          <div class="grow">
            <strong>{cardLabel(card)}</strong>
            {card.text && <p>{card.text}</p>}
          </div>
          {buttons(card)}
        </li>
      ))}
    </ul>
  );
}
