"""The pages that a host prints: the poster and the cards, and apart from those the answer sheet."""

from collections.abc import Sequence
from typing import Literal

from wage.i18n import ENGLISH, translate_all
from wage.server.http.printing.answers import answer_sheet
from wage.server.http.printing.cards import player_cards, poster_and_cards
from wage.server.protocol.views import GmSetup

__all__ = ["Sheet", "print_sheet"]

Sheet = Literal["codes", "cards", "answers", "players"]


def print_sheet(
    setup: GmSetup,
    base_url: str,
    sheet: Sheet = "codes",
    holders: Sequence[tuple[str, str]] = (),
    language: str = ENGLISH,
) -> str:
    """A self-contained HTML page, from the console's `setup`. `holders` are players' names and codes."""
    setup = translate_all(setup, language)
    if sheet == "players":
        return player_cards(setup, base_url, holders, language)
    if sheet == "answers":
        return answer_sheet(setup, language)
    return poster_and_cards(setup, base_url, language, whole_course=sheet == "cards")
