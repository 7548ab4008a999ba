"""Corrections that put a card into a hand, or take one out."""

from wage.engine.corrections.base import (
    Change,
    Correction,
    CorrectionText,
    Phrasing,
    a_correction_for,
    correction,
    invariant,
    require_start,
    selected_players,
)
from wage.engine.mechanics import cards as card_mechanics
from wage.engine.state.play import Play
from wage.engine.state.world import Player
from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.ruleset.errors.problems import advice, quoted
from wage.ruleset.schema.selectors import Selector


class _CardCorrection(Correction):
    target: Selector
    deck_id: str
    card_id: str

    def player(self, play: Play) -> Player:
        player, *more = selected_players(play, self.target)
        if more:
            raise Refusal(RefusalCode.BAD_CORRECTION, tr("Name the one player whose hand it is."))
        return player

    def title(self, play: Play) -> str:
        decks = play.rules.decks
        if self.deck_id not in decks:
            raise invariant(f"This game has no deck {quoted(self.deck_id)}{advice(self.deck_id, decks)}")
        if self.card_id not in (known := decks[self.deck_id].cards):
            raise invariant(f"That deck has no card {quoted(self.card_id)}{advice(self.card_id, known)}")
        return known[self.card_id].title


@correction("give_card")
class GiveCard(_CardCorrection):
    """Put a card into a player's hand, from the discards or else from the deck."""

    def words(self, play: Play) -> CorrectionText:
        player, card = self.player(play), self.title(play)
        text = Phrasing(
            tr("The host gave the card {card} to {player}", card=card, player=player.name),
            tr("a correction that gave the card {card} to {player}", card=card, player=player.name),
        )
        return CorrectionText(text, a_correction_for(player.name), [player])

    def plan(self, play: Play) -> Change:
        require_start(play)
        player, title, deck = self.player(play), self.title(play), play.world.decks[self.deck_id]
        source = deck.discards if self.card_id in deck.discards else deck.pile
        if self.card_id not in source:
            raise invariant(tr("Every {card} is in someone's hand. Take one away first.", card=title))

        def give() -> None:
            source.remove(self.card_id)
            card_mechanics.add_to_hand(play, self.deck_id, player, self.card_id)

        return give


@correction("take_card")
class TakeCard(_CardCorrection):
    """Discard a card from a player's hand."""

    def words(self, play: Play) -> CorrectionText:
        player, card = self.player(play), self.title(play)
        text = Phrasing(
            tr("The host took the card {card} from {player}", card=card, player=player.name),
            tr("a correction that took the card {card} from {player}", card=card, player=player.name),
        )
        return CorrectionText(text, a_correction_for(player.name), [player])

    def plan(self, play: Play) -> Change:
        player, title = self.player(play), self.title(play)
        if self.card_id not in card_mechanics.hand(play, self.deck_id, player):
            raise invariant(tr("{player} has no {card}.", player=player.name, card=title))
        return lambda: card_mechanics.discard(play, self.deck_id, player, self.card_id)
