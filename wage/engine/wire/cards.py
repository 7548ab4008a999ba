"""Hands and decks of cards."""

from typing import NotRequired, TypedDict


class Card(TypedDict):
    id: str
    name: str
    text: str
    count: int


class DrawnCards(TypedDict):
    """Cards from which the player has yet to choose."""

    cards: list[Card]
    keep: int


class Hand(TypedDict):
    id: str
    """Its deck's."""
    name: str
    cards: list[Card]
    drawn: NotRequired[DrawnCards]


class WithHands(TypedDict, total=False):
    hands: list[Hand]
    """One for each deck from which the player or their team has cards. Left out if there are none."""


class Deck(TypedDict):
    id: str
    name: str
    left: list[Card]
    """The cards that are still to be drawn, in the ruleset's order."""
    discards: list[Card]


class WithDecks(TypedDict, total=False):
    decks: list[Deck]
    """From the start of a game that has decks."""
