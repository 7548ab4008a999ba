"""Moving cards between a deck, its discards and the players' hands. No card is ever made or lost."""

from collections import Counter
from collections.abc import Iterable, Sequence

from wage.engine.expressions.scope import Scope
from wage.engine.mechanics import scheduled
from wage.engine.state.binding import Binding
from wage.engine.state.decks import DeckState, Draw
from wage.engine.state.kept_state import keeper_of
from wage.engine.state.play import CompiledDeck, Play
from wage.engine.state.world import Player, State
from wage.i18n import tr
from wage.ruleset.schema.decks import Deck, card_params


def compile_deck(deck: Deck, scope: Scope) -> CompiledDeck:
    texts = {card.id: scope.text(card.text) for card in deck.cards}
    return CompiledDeck(deck, {card.id: card for card in deck.cards}, texts)


def make_decks(play: Play) -> None:
    for deck in play.rules.spec.decks:
        every = [card.id for card in deck.cards for _ in range(card.count)]
        play.world.decks[deck.id] = DeckState(discards=every)
        shuffle(play, deck.id)


def shuffle(play: Play, deck_id: str) -> None:
    """Put the discards back into the deck, and shuffle it."""
    deck, state = play.rules.decks[deck_id], play.world.decks[deck_id]
    # Starting from the ruleset's order makes the result independent of the order of the discards.
    counts = Counter(state.pile + state.discards)
    cards = [(card_id, copy) for card_id in deck.cards for copy in range(counts[card_id])]
    if deck.spec.shuffled:
        cards.sort(key=lambda card: play.dice.peek("deck", deck_id, state.shuffles, *card))
    state.pile, state.discards = [card_id for card_id, _ in reversed(cards)], []
    state.shuffles += 1


def hand_key(play: Play, deck_id: str, player: Player) -> str:
    return keeper_of(player, play.rules.decks[deck_id].spec.hands)


def one_for_each_hand(play: Play, deck_id: str, players: Iterable[Player]) -> list[Player]:
    """The first player of each hand, so that a team's shared hand is dealt to or counted once."""
    firsts: dict[str, Player] = {}
    for player in players:
        firsts.setdefault(hand_key(play, deck_id, player), player)
    return list(firsts.values())


def hand(play: Play, deck_id: str, player: Player) -> Sequence[str]:
    state = play.world.decks.get(deck_id)
    return state.hands.get(hand_key(play, deck_id, player), ()) if state else ()


def open_draw(play: Play, deck_id: str, player: Player) -> Draw | None:
    """The oldest draw from which the player has yet to choose."""
    state = play.world.decks.get(deck_id)
    return next(iter(state.draws.get(hand_key(play, deck_id, player), ())), None) if state else None


def draw(play: Play, deck_id: str, player: Player, count: int, keep: int, card_id: object = None) -> None:
    """Draw up to `count` cards. If that is more than `keep`, the player chooses which to keep."""
    state, cards = play.world.decks[deck_id], list[str]()
    while len(cards) < count and (card := take_from_deck(play, deck_id, card_id)):
        cards.append(card)
    if not cards:
        return
    play.log(tr("{player} drew {cards}", player=player.name, cards=titles(play, deck_id, cards)), player)
    if 0 < keep < len(cards) and _has_a_person(play, deck_id, player):
        state.draws.setdefault(hand_key(play, deck_id, player), []).append(Draw(cards, keep))
        return
    state.discards += cards[keep:]
    for card in cards[:keep]:
        _receive(play, deck_id, player, card)


def take_from_deck(play: Play, deck_id: str, card_id: object = None) -> str | None:
    """Remove the top card, or the topmost copy of one card. If there is none, the discards may supply it."""
    state = play.world.decks[deck_id]
    may_reuse = play.rules.decks[deck_id].spec.reshuffle
    if card_id is None:
        if not state.pile and state.discards and may_reuse:
            shuffle(play, deck_id)
        return state.pile.pop() if state.pile else None
    for cards in (state.pile, state.discards if may_reuse else []):
        if card_id in cards:
            return cards.pop(max(index for index, one in enumerate(cards) if one == card_id))
    return None


def keep(play: Play, deck_id: str, player: Player, card_id: str) -> None:
    """Keep one card of the open draw. After the last that may be kept, the rest are discarded."""
    state, key = play.world.decks[deck_id], hand_key(play, deck_id, player)
    drawn = state.draws[key][0]
    drawn.cards.remove(card_id)
    drawn.keep -= 1
    play.log(tr("{player} kept {cards}", player=player.name, cards=titles(play, deck_id, [card_id])), player)
    _receive(play, deck_id, player, card_id)
    if not drawn.keep:
        state.discards += state.draws[key].pop(0).cards
        if not state.draws[key]:
            del state.draws[key]


def add_to_hand(play: Play, deck_id: str, player: Player, card_id: str) -> None:
    play.world.decks[deck_id].hands.setdefault(hand_key(play, deck_id, player), []).append(card_id)


def take_from_hand(play: Play, deck_id: str, player: Player, card_id: str) -> None:
    hands, key = play.world.decks[deck_id].hands, hand_key(play, deck_id, player)
    hands[key].remove(card_id)
    if not hands[key]:
        del hands[key]


def discard(play: Play, deck_id: str, player: Player, card_id: str) -> None:
    take_from_hand(play, deck_id, player, card_id)
    play.world.decks[deck_id].discards.append(card_id)


def discard_leavers_cards(play: Play, player: Player) -> None:
    """A team's hand stays with the team."""
    for state in play.world.decks.values():
        for key in keeper_of(player, "player"), f"alone {player.id}":
            state.discards += state.hands.pop(key, ())
            state.discards += [card for drawn in state.draws.pop(key, ()) for card in drawn.cards]


def as_params(play: Play, deck_id: str, player: Player, param_id: str, card_id: str) -> State:
    deck = play.rules.decks[deck_id]
    return card_params(param_id, deck.cards[card_id], deck.texts[card_id](play, Binding(player)))


def titles(play: Play, deck_id: str, card_ids: Iterable[str]) -> str:
    """The cards' names, each once, with its number of copies."""
    cards = play.rules.decks[deck_id].cards
    return ", ".join(
        cards[id].title + (f" \N{MULTIPLICATION SIGN} {count}" if count > 1 else "")
        for id, count in Counter(card_ids).items()
    )


def describe_hands(play: Play, player: Player) -> dict[str, str]:
    """A player's cards in words, by the deck's name, to tell them or the host what has changed."""
    words: dict[str, list[str]] = {}
    for deck_id, deck in play.rules.decks.items():
        held = titles(play, deck_id, sorted(hand(play, deck_id, player)))
        words.setdefault(deck.spec.title, []).append(held)
    return {title: ", ".join(filter(None, parts)) or tr("none") for title, parts in words.items()}


def _receive(play: Play, deck_id: str, player: Player, card_id: str) -> None:
    add_to_hand(play, deck_id, player, card_id)
    params = as_params(play, deck_id, player, "card", card_id) | {"deck": deck_id}
    scheduled.emit_builtin(play, "card_drawn", Binding(player), params)


def _has_a_person(play: Play, deck_id: str, player: Player) -> bool:
    """Whether a person holds or shares this hand. Bots keep the first cards that they draw."""
    key = hand_key(play, deck_id, player)
    return any(not one.is_bot and hand_key(play, deck_id, one) == key for one in (player, *play.players))
