"""A player's hands, which only they and the host are sent, and the decks as the host sees them."""

from collections import Counter
from collections.abc import Iterable

from wage.engine.mechanics import cards
from wage.engine.state.binding import NOBODY, Binding
from wage.engine.state.play import CompiledDeck, Play
from wage.engine.state.world import Player
from wage.engine.wire import cards as wire


def hands_view(play: Play, player: Player) -> wire.WithHands:
    if not play.world.decks:
        return {}
    hands: list[wire.Hand] = []
    for id, deck in play.rules.decks.items():
        held, drawn = cards.hand(play, id, player), cards.open_draw(play, id, player)
        if held or drawn:
            binding = Binding(player)
            hands.append({"id": id, "name": deck.spec.title, "cards": _cards(play, deck, binding, held)})
            if drawn:
                hands[-1]["drawn"] = {"cards": _cards(play, deck, binding, drawn.cards), "keep": drawn.keep}
    return {"hands": hands} if hands else {}


def decks_view(play: Play) -> wire.WithDecks:
    decks: list[wire.Deck] = [
        {
            "id": id,
            "name": deck.spec.title,
            "left": _cards(play, deck, NOBODY, state.pile),
            "discards": _cards(play, deck, NOBODY, state.discards),
        }
        for id, deck in play.rules.decks.items()
        if (state := play.world.decks.get(id))
    ]
    return {"decks": decks} if decks else {}


def _cards(play: Play, deck: CompiledDeck, binding: Binding, ids: Iterable[str]) -> list[wire.Card]:
    counts = Counter(ids)
    return [
        {"id": id, "name": card.title, "text": deck.texts[id](play, binding), "count": counts[id]}
        for id, card in deck.cards.items()
        if id in counts
    ]
