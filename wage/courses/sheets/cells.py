"""A sheet's cells, whichever format they came in, and the values that they hold."""

import math
import re
import unicodedata
from collections.abc import Collection
from typing import Literal, NamedTuple

from wage.courses.model import MAX_TEXT_LENGTH
from wage.courses.report import excerpt
from wage.courses.sheets.words import meaning
from wage.i18n import tr
from wage.i18n.errors import TranslatableError
from wage.typed_text import one_line, parse_number, without_controls

MAX_ROWS = 5_000
MAX_COLUMNS = 100
TOO_MANY_ROWS = tr("The sheet has more than the limit of {limit:,} rows.", limit=MAX_ROWS)
TOO_MANY_COLUMNS = tr("The sheet has more than the limit of {limit} columns.", limit=MAX_COLUMNS)

_ERROR_VALUE = re.compile(
    r"#(N/[ABD]|NV|[¡¿]?(NAME|NAAM|NOM|NOMBRE|VALUE|WERT|WAARDE|VALEUR|VALOR|REF|BEZUG|VERW|DIV/0|DEEL/0"
    r"|NUM|ZAHL|GETAL|NUL[LO]?|LEEG|SPILL|CALC|ERROR)[!?])|Err:5\d\d"
)
_DASHES = re.compile(r"[-\u2013\u2014]*")
_PLUS_OR_MINUS = re.compile(r"^(±|\+/?-)\s*")
_LAST_WORD = re.compile(r"[^\W\d]{1,12}\.?$")
_LIST_SEPARATOR = re.compile(r"(?<!\\)\||\n")


class BadRow(TranslatableError):
    """Why a row cannot be used, in whole sentences."""


class Cell(NamedTuple):
    """Reading a value raises `BadRow` if it is unusable."""

    shown: str = ""
    """Its text, as a spreadsheet would show it."""
    number: float | None = None
    """The number that a workbook stores, which may have more decimals than are shown."""
    link: str = ""
    is_date: bool = False
    is_boolean: bool = False
    fault: Literal["unclosed", "uncalculated"] | None = None
    """Why it has no value."""
    label: str = ""
    """The subject of a message about it, such as "Its latitude"."""

    @property
    def is_empty(self) -> bool:
        return not (self.shown.strip() or self.fault)

    def text(self, limit: int = MAX_TEXT_LENGTH) -> str:
        """With its line breaks, and single spaces."""
        if self.fault == "unclosed":
            raise BadRow(
                tr(
                    "{cell} has a quotation mark that is not closed, so it runs on into the next rows.",
                    cell=self.label,
                )
            )
        if self.fault == "uncalculated":
            raise BadRow(
                tr(
                    "{cell} is a formula with no saved result. "
                    "Open the file in a spreadsheet program, and save it.",
                    cell=self.label,
                )
            )
        if _ERROR_VALUE.fullmatch(shown := self.shown.strip()):
            raise BadRow(
                tr("{cell} shows the error {error}. Mend its formula.", cell=self.label, error=shown)
            )
        lines = (one_line(without_controls(one_line(line))) for line in self.shown.splitlines())
        if len(text := "\n".join(lines).strip()) > limit:
            raise self.too_long(limit)
        return text

    def too_long(self, limit: int) -> BadRow:
        return BadRow(
            tr("{cell} is longer than the limit of {limit:,} characters.", cell=self.label, limit=limit)
        )

    def parts(self) -> list[str]:
        """The texts between its `|` signs and line breaks. `\\|` is the sign itself."""
        parts = (part.strip().replace("\\|", "|") for part in _LIST_SEPARATOR.split(self.text(32_000)))
        return [Cell(part, label=self.label).text() for part in parts if part]

    def amount(self, *, is_count: bool) -> float | None:
        if self.number is not None:
            return self.number
        if _is_placeholder(text := self.text()):
            return None
        if self.is_date:
            raise BadRow(
                tr(
                    "{cell} was turned into a date, {text}. Type the number again.",
                    cell=self.label,
                    text=excerpt(text),
                )
            )
        digits = _PLUS_OR_MINUS.sub("", unicodedata.normalize("NFKC", text))
        if (unit := _LAST_WORD.search(digits)) and meaning("units", unit[0]) in ("m", "points"):
            digits = digits[: unit.start()].rstrip()
        if grouped := re.fullmatch(r"([1-9]\d{0,2})([., '])(\d{3})", digits):
            before, mark, after = grouped.groups()
            if mark in " '" or (is_count and after != "000"):
                return float(before + after)
            other = before if after == "000" else f"{digits}0"
            raise BadRow(
                tr(
                    "{cell} is {text}, which can be read in two ways. Write {one} or {other}.",
                    cell=self.label,
                    text=excerpt(text),
                    one=before + after,
                    other=other,
                )
            )
        try:
            if math.isfinite(number := parse_number(digits)):
                return number
        except ValueError:
            pass
        raise BadRow(tr("{cell} is {text}, which is not a number.", cell=self.label, text=excerpt(text)))

    def is_yes(self, languages: Collection[str]) -> bool:
        if _is_placeholder(text := self.text()):
            return False
        if (word := meaning("yes_no", text, languages)) is None:
            raise BadRow(tr("{cell} is {text}. Write yes or no.", cell=self.label, text=excerpt(text)))
        return word == "yes"


def _is_placeholder(text: str) -> bool:
    return _DASHES.fullmatch(text) is not None or meaning("amounts", text) == "none"


class Row(NamedTuple):
    number: int
    """As a spreadsheet shows it."""
    cells: list[Cell]

    def cell(self, index: int) -> Cell:
        return self.cells[index] if index < len(self.cells) else Cell()


class Sheet(NamedTuple):
    name: str
    rows: list[Row]
    """Without the empty ones."""
    separator: str | None = None
    """Between the cells of a text file."""
