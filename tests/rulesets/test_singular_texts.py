"""The bundled games' texts choose a noun by the number before it, in each language."""

import pytest

from wage import GM, Game
from wage.ruleset import Library
from wage.ruleset.translation.translatable_game import TranslatableGame


@pytest.mark.parametrize(
    ("language", "one", "two"),
    [
        ("en", "1 hour starves", "2 hours starves"),
        ("de", "1 Stunde lang", "2 Stunden lang"),
        ("nl", "1 uur lang", "2 uur lang"),
        ("fr", "1 heure meurt", "2 heures meurt"),
        ("es", "1 hora muere", "2 horas muere"),
    ],
)
def test_a_briefing_says_one_hour_and_two_hours(language, one, two):
    ruleset = TranslatableGame(Library().load("humans_vs_zombies")).in_language(language)
    assert one in Game(ruleset, 1, {"starveHours": 1}).setup(GM)["briefing"]
    assert two in Game(ruleset, 1, {"starveHours": 2}).setup(GM)["briefing"]
