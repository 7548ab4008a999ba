"""Finds misspelt state keys in expectations. An unset key reads as null, so a typo could pass unnoticed."""

from collections.abc import Iterable
from functools import cached_property

from wage.engine import Game
from wage.lint.state import READ_BY_THE_ENGINE
from wage.lint.walker import analyze
from wage.ruleset.errors.problems import is_typo_of


class StateKeys:
    """The keys that a game's ruleset names, and those that a scenario gives its players."""

    def __init__(self, game: Game, given: Iterable[str]) -> None:
        self._game, self._given = game, list(given)

    def suggestion_for(self, key: str) -> str | None:
        """The known key of which this is probably a misspelling, if it is not known itself."""
        if key in self._known:
            return None
        return next((one for one in self._known if is_typo_of(key, one) or _one_differs(key, one)), None)

    @cached_property
    def _known(self) -> dict[str, None]:
        named = analyze(self._game.ruleset, self._game.spec)
        return named.names("write") | named.names("read") | dict.fromkeys([*self._given, *READ_BY_THE_ENGINE])


def _one_differs(typed: str, meant: str) -> bool:
    """Whether one character was mistyped. Short and numbered keys are exempt: they often differ so."""
    if len(typed) != len(meant) or len(meant) < 6 or any(map(str.isdigit, typed)):
        return False
    return sum(a != b for a, b in zip(typed[:-1], meant[:-1], strict=True)) == 1 and typed[-1] == meant[-1]
