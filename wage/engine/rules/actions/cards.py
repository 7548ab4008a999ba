"""Actions on decks and hands, and the value that counts cards."""

from collections.abc import Callable, Sequence
from typing import Any

from wage.engine.expressions.scope import Scope
from wage.engine.expressions.values import Lit
from wage.engine.mechanics import cards
from wage.engine.state.binding import Binding, Effect, Reader
from wage.engine.state.play import Play
from wage.engine.state.scalars import normalize_number, number
from wage.engine.state.world import Player
from wage.ruleset.analysis import AnalysisContext
from wage.ruleset.schema.decks import MAX_CARDS, require_card
from wage.ruleset.schema.fields import DeckId
from wage.ruleset.schema.model import Model
from wage.ruleset.schema.registry import Action, Value, action, value
from wage.ruleset.schema.selectors import Selector


def _how_many(read: Reader, play: Play, binding: Binding) -> int:
    return max(0, int(number(read(play, binding))))


def _spend_on_deck(play: Play, deck_id: str) -> None:
    state = play.world.decks[deck_id]
    play.spend(1 + (len(state.pile) + len(state.discards)) // 16)


class _OnCards(Action):
    deck: DeckId
    """Which deck."""
    card: Value | None = None
    """Only copies of the card with this id."""

    @classmethod
    def shorthand(cls, data: Any, context: Any) -> Any:
        return super().shorthand(require_card(data, context), context)


@action("draw_cards", addition=True)
class DrawCards(_OnCards):
    """Deal from a deck to each hand. Each card that reaches a hand emits `card_drawn`."""

    to: Selector
    """Who draws. A team with one hand draws once."""
    count: Value = Lit(lit=1)
    """How many, if the deck has enough."""
    keep: Value | None = None
    """How many of them they keep. They choose with a verb that has a param `from: drawn`."""

    def survey(self, site: AnalysisContext) -> None:
        if self.keep:
            site.note("choosing draw", self.deck, "keep")

    def compile(self, scope: Scope) -> Effect:
        deck_id, card, takers = self.deck, scope.value(self.card), scope.who(self.to)
        count, keep = scope.value(self.count), self.keep and scope.value(self.keep)

        def run(play: Play, binding: Binding) -> None:
            card_id = card(play, binding)
            if self.card is not None and card_id is None:
                return
            drawn = _how_many(count, play, binding)
            kept = _how_many(keep, play, binding) if keep else drawn
            for player in cards.one_for_each_hand(play, deck_id, _present(takers.all(play, binding))):
                _spend_on_deck(play, deck_id)
                play.spend(min(drawn, MAX_CARDS))
                cards.draw(play, deck_id, player, drawn, kept, card_id)

        return run


class _FromHands(_OnCards):
    from_: Selector
    """Whose hands."""
    count: Value | None = None
    """At most this many from each hand, picked at random. By default, all."""

    def _picker(self, scope: Scope) -> Callable[[Play, Binding], list[tuple[Player, str]]]:
        deck_id, card, holders = self.deck, scope.value(self.card), scope.who(self.from_)
        count, cause = self.count and scope.value(self.count), scope.cause

        def pick(play: Play, binding: Binding) -> list[tuple[Player, str]]:
            wanted, most = card(play, binding), _how_many(count, play, binding) if count else None
            picked = []
            for player in cards.one_for_each_hand(play, deck_id, holders.all(play, binding)):
                hand = cards.hand(play, deck_id, player)
                play.spend(1 + len(hand))
                ids = [id for id in hand if self.card is None or id == wanted]
                if most is not None:
                    ids = play.dice.sample(f"{cause}:{player.id}", ids, most)
                picked += [(player, id) for id in ids]
            return picked

        return pick


@action("discard_cards", addition=True)
class DiscardCards(_FromHands):
    """Move cards from hands to the deck's discards."""

    def compile(self, scope: Scope) -> Effect:
        deck_id, pick = self.deck, self._picker(scope)

        def run(play: Play, binding: Binding) -> None:
            for player, card_id in pick(play, binding):
                cards.discard(play, deck_id, player, card_id)

        return run


@action("give_cards", addition=True)
class GiveCards(_FromHands):
    """Move cards from hands to the hand of the first of `to`."""

    to: Selector
    """Who takes them."""

    def compile(self, scope: Scope) -> Effect:
        deck_id, pick, takers = self.deck, self._picker(scope), scope.who(self.to)

        def run(play: Play, binding: Binding) -> None:
            for taker in _present(takers.all(play, binding))[:1]:
                for player, card_id in pick(play, binding):
                    cards.take_from_hand(play, deck_id, player, card_id)
                    cards.add_to_hand(play, deck_id, taker, card_id)

        return run


@action("shuffle_deck", addition=True)
class ShuffleDeck(Action):
    """Put a deck's discards back into it, and shuffle it. Hands stay as they are."""

    deck: DeckId
    """Which deck."""

    def compile(self, scope: Scope) -> Effect:
        def run(play: Play, binding: Binding) -> None:
            _spend_on_deck(play, self.deck)
            cards.shuffle(play, self.deck)

        return run


def _present(players: Sequence[Player]) -> list[Player]:
    """Leaves out a leaver, whose cards would never return to the deck."""
    return [player for player in players if player.standing != "left"]


class CardTally(Model):
    """Which cards to count."""

    deck: DeckId
    """Which deck."""
    held_by: Selector | None = None
    """Those in these players' hands. Without it, those that are left to draw."""
    card: Value | None = None
    """Only copies of the card with this id."""

    @classmethod
    def shorthand(cls, data: Any, context: Any) -> Any:
        return require_card(data, context)


@value("countCards", addition=True)
class CountCards(Value):
    """How many cards are in some hands, or are left in a deck."""

    count_cards: CardTally

    def compile(self, scope: Scope) -> Reader:
        tally = self.count_cards
        deck_id, card, holders = (
            tally.deck,
            scope.value(tally.card),
            tally.held_by and scope.who(tally.held_by),
        )

        def read(play: Play, binding: Binding) -> int:
            if (state := play.world.decks.get(deck_id)) is None:
                return 0
            ids = state.pile
            if holders:
                players = cards.one_for_each_hand(play, deck_id, holders.all(play, binding))
                ids = [id for player in players for id in cards.hand(play, deck_id, player)]
            play.spend(len(ids) // 16)
            return ids.count(card(play, binding)) if tally.card else len(ids)

        return read


class CardTotal(Model):
    """Which cards to add up."""

    deck: DeckId
    """Which deck."""
    held_by: Selector
    """Those in these players' hands."""
    key: str
    """The key of each card's `state` to add. A card with no number there adds 0."""

    def survey(self, site: AnalysisContext) -> None:
        site.note("read", f"card.state.{self.key}", "key", owner="params")


@value("sumCards", addition=True)
class SumCards(Value):
    """The total of one state key over the cards in some hands."""

    sum_cards: CardTotal

    def compile(self, scope: Scope) -> Reader:
        deck_id, holders = self.sum_cards.deck, scope.who(self.sum_cards.held_by)
        key = self.sum_cards.key

        def read(play: Play, binding: Binding) -> Any:
            if deck_id not in play.world.decks:
                return 0
            players = cards.one_for_each_hand(play, deck_id, holders.all(play, binding))
            ids = [id for player in players for id in cards.hand(play, deck_id, player)]
            play.spend(len(ids) // 16)
            by_id = play.rules.decks[deck_id].cards
            return normalize_number(sum(number(by_id[id].state.get(key)) for id in ids))

        return read
