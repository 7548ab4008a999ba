"""Decks of cards."""

from typing import Annotated, Any, Literal

from pydantic import Field

from wage.i18n import tr
from wage.ruleset.errors.problems import advice, quoted
from wage.ruleset.schema.annotations import PlainText, shown_or_id
from wage.ruleset.schema.fields import Count, Id, StateBag
from wage.ruleset.schema.model import Model, mistake
from wage.ruleset.schema.texts import Text

MAX_CARDS = 1000
_UNNAMED_DECK = tr("Cards")


class Card(Model):
    """One sort of card in a deck."""

    id: Id
    """What rules call it."""
    name: Annotated[str | None, shown_or_id("card")] = None
    """What players see. By default, its id."""
    text: Text = ""
    """What it does, as its holder reads it. They are `same`."""
    count: Count = 1
    """How many copies the deck has."""
    state: StateBag = {}
    """Constants for the rules, which read them as `params.card.state.KEY`."""

    @property
    def title(self) -> str:
        return self.name or self.id


class Deck(Model):
    """Cards that rules deal into secret hands, and that verbs play."""

    id: Id
    """What rules call it."""
    name: PlainText | None = None
    """The heading of a hand on the phone. By default, "Cards"."""
    cards: list[Card] = Field(min_length=1)
    """What is in it."""
    hands: Literal["player", "team"] = "player"
    """With `team`, a team's members share one hand."""
    shuffled: bool = True
    """With false, cards are drawn in the order listed."""
    reshuffle: bool = True
    """When the deck runs out, its discards become the deck. With false, a draw then gets nothing."""

    @property
    def title(self) -> str:
        return self.name or _UNNAMED_DECK

    def check(self) -> None:
        if (size := sum(card.count for card in self.cards)) > MAX_CARDS:
            raise mistake(f"a deck can have at most {MAX_CARDS} cards, not {size}", "cards")
        ids = set()
        for index, card in enumerate(self.cards):
            if card.id in ids:
                message = f"duplicate card {quoted(card.id)}; for several copies, give it a count"
                raise mistake(message, "cards", index, "id")
            ids.add(card.id)

    def survey(self, site: Any) -> frozenset[str]:
        site.note("write", "deck", owner="params")
        note_card_params(site, "card", self)
        return frozenset({"same"})


def note_card_params(site: Any, param_id: str, deck: Deck) -> None:
    """Tell lint what rules can read of a card that is the param of this id."""
    for card in deck.cards:
        for key in card_params(param_id, card, ""):
            site.note("write", key, owner="params")


def card_params(param_id: str, card: Card, text: str) -> dict[str, Any]:
    """A card as rules read it: `params.ID` is its id, and the rest follow a dot."""
    facts = {"id": card.id, "name": card.title, "text": text}
    facts |= {f"state.{key}": value for key, value in card.state.items()}
    return {param_id: card.id} | {f"{param_id}.{key}": value for key, value in facts.items()}


def require_card(data: Any, context: Any) -> Any:
    """For the `shorthand` of a model with a `deck` and a `card`: a bare card's id must be in that deck."""
    if isinstance(data, dict) and context is not None and isinstance(card := data.get("card"), str):
        known = context.cards.get(str(data.get("deck")))
        if known is not None and card not in known:
            raise mistake(f"no card {quoted(card)} in that deck{advice(card, known)}", "card")
    return data
