"""Splitting a formula into numbers, quoted text, words and symbols."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from wage.ruleset.errors.problems import quoted

MAX_LENGTH = 2_000
MILLISECONDS = {"ms": 1, "s": 1_000, "min": 60_000, "h": 3_600_000, "d": 86_400_000}

_MAX_NUMBER = 10**15
_TOKEN = re.compile(
    r"""(?P<number>(?P<digits>(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)(?:[eE][-+]?[0-9]{1,3})?)(?P<unit>\w*))
      | (?P<text>'[^']*'|"[^"]*")
      | (?P<word>\w+)
      | (?P<step>\.\w+)
      | (?P<foreign>&&|\|\||<>|=>|=<|\*\*|//|[=!]==)
      | (?P<symbol>[=!<>+-]=|[-+*/%<>=(),\[\]])
      | \S""",
    re.VERBOSE,
)
# What people bring from spreadsheets, word processors and other languages.
_SPELLINGS = {
    **dict.fromkeys(("&&", "&"), "and"),
    **dict.fromkeys(("||", "|"), "or"),
    **dict.fromkeys(("<>", "!==", "\u2260"), "!="),
    **dict.fromkeys(("=>", "\u2265"), ">="),
    **dict.fromkeys(("=<", "\u2264"), "<="),
    **dict.fromkeys("\u2018\u2019\u201c\u201d\u201e", "a straight quote, '"),
    **dict.fromkeys("\u2212\u2013", "-"),
    **dict.fromkeys("{}", "a path without braces"),
    "!": "not",
    "===": "==",
    "//": "floor(a / b)",
    "?": "if(test, a, b)",
    ";": "a comma",
    "\u00d7": "*",
    "\u00f7": "/",
}


class FormulaError(ValueError):
    """A formula cannot be read. `offset` counts characters from its start."""

    def __init__(self, message: str, offset: int) -> None:
        super().__init__(message)
        self.offset = offset


class Token(NamedTuple):
    """A `step` is a dot with the word after it."""

    sort: Literal["number", "text", "word", "step", "symbol", "end"]
    typed: str
    offset: int
    value: str | float = ""

    @property
    def shown(self) -> str:
        return "the end of the formula" if self.sort == "end" else quoted(self.typed)


def tokens_of(formula: str) -> Iterator[Token]:
    """Every token, and then one of sort `end`. Raises `FormulaError`."""
    if len(formula) > MAX_LENGTH:
        raise FormulaError(f"this formula is longer than the limit of {MAX_LENGTH:,} characters", 0)
    for found in _TOKEN.finditer(formula):
        typed, offset = found[0], found.start()
        match found.lastgroup:
            case "number":
                yield Token("number", typed, offset, _number(found))
            case "text":
                yield Token("text", typed, offset, typed[1:-1])
            case "word":
                yield Token("word", typed, offset)
            case "step":
                yield Token("step", typed, offset, typed[1:])
            case "symbol":
                yield Token("symbol", typed, offset)
            case _ if typed in ("'", '"'):
                raise FormulaError("this quote is never closed", offset)
            case _:
                hint = f"; write {_SPELLINGS[typed]}" if typed in _SPELLINGS else ""
                raise FormulaError(f"{quoted(typed)} means nothing here in a formula{hint}", offset)
    yield Token("end", "", len(formula.rstrip()))


def _number(found: re.Match[str]) -> float:
    if (unit := found["unit"]) and unit not in MILLISECONDS:
        raise FormulaError(
            f"no unit {quoted(unit)}; a time takes {', '.join(MILLISECONDS)}, and metres take none",
            found.start("unit"),
        )
    number = float(found["digits"])
    if unit:
        number = round(number * MILLISECONDS[unit], 6)
    if number >= _MAX_NUMBER:
        raise FormulaError("this number is too large", found.start())
    return int(number) if number.is_integer() else number
