"""Where the cards of a deck are. A card is its id, so the copies of one card are interchangeable."""

from msgspec import Struct, field


class Draw(Struct):
    """Cards that have been drawn, and from which a player has yet to choose."""

    cards: list[str]
    keep: int


class DeckState(Struct):
    """`hands` and `draws` are keyed by `kept_state.keeper_of`, and have no empty entry."""

    pile: list[str] = field(default_factory=list)  # the top card is last
    discards: list[str] = field(default_factory=list)
    hands: dict[str, list[str]] = field(default_factory=dict)
    draws: dict[str, list[Draw]] = field(default_factory=dict)  # oldest first
    shuffles: int = 0
