"""A sheet's cells, whichever format they came in, and the values that they hold."""

import math
import re
import unicodedata
from typing import NamedTuple

from wage.courses.model import MAX_TEXT_LENGTH
from wage.courses.report import excerpt
from wage.courses.sheets.words import meaning
from wage.typed_text import one_line, parse_number, without_controls

MAX_ROWS = 5_000
MAX_COLUMNS = 100
TOO_MANY_ROWS = f"The sheet has more than the limit of {MAX_ROWS:,} rows."
TOO_MANY_COLUMNS = f"The sheet has more than the limit of {MAX_COLUMNS} columns."

_ERROR_VALUE = re.compile(
    r"#(N/A|NV|(NAME|VALUE|WERT|REF|BEZUG|DIV/0|NUM|NULL|SPILL|CALC|ERROR)[!?])|Err:5\d\d"
)
_PLACEHOLDER = re.compile(r"[-\u2013\u2014]*|n/?a|none", re.IGNORECASE)
_DECORATION = re.compile(r"^(±|\+/?-)\s*|\s*(m|metres?|meters?|pts?\.?|points?)$", re.IGNORECASE)
_LIST_SEPARATOR = re.compile(r"(?<!\\)\||\n")


class BadCell(Exception):
    """Why a cell cannot be used, as the end of a sentence that begins with its column."""


class Cell(NamedTuple):
    shown: str = ""
    """Its text, as a spreadsheet would show it."""
    number: float | None = None
    """The number that a workbook stores, which may have more decimals than are shown."""
    link: str = ""
    is_date: bool = False
    fault: str = ""
    """Why it has no value, as for `BadCell`."""

    @property
    def is_empty(self) -> bool:
        return not (self.shown.strip() or self.fault)

    def text(self, limit: int = MAX_TEXT_LENGTH) -> str:
        """With its line breaks, and single spaces."""
        if self.fault:
            raise BadCell(self.fault)
        if _ERROR_VALUE.fullmatch(self.shown.strip()):
            raise BadCell(f"shows the error {self.shown.strip()}. Mend its formula")
        lines = (one_line(without_controls(one_line(line))) for line in self.shown.splitlines())
        if len(text := "\n".join(lines).strip()) > limit:
            raise BadCell(f"is longer than the limit of {limit:,} characters")
        return text

    def parts(self) -> list[str]:
        """The texts between its `|` signs and line breaks. `\\|` is the sign itself."""
        parts = (part.strip().replace("\\|", "|") for part in _LIST_SEPARATOR.split(self.text(32_000)))
        return [Cell(part).text() for part in parts if part]

    def amount(self, *, is_count: bool) -> float | None:
        if self.number is not None:
            return self.number
        if _PLACEHOLDER.fullmatch(text := self.text()):
            return None
        if self.is_date:
            raise BadCell(f"was turned into a date, {excerpt(text)}. Type the number again")
        digits = _DECORATION.sub("", unicodedata.normalize("NFKC", text))
        if grouped := re.fullmatch(r"([1-9]\d{0,2})([., '])(\d{3})", digits):
            before, mark, after = grouped.groups()
            if mark in " '" or (is_count and after != "000"):
                return float(before + after)
            other = before if after == "000" else f"{digits}0"
            raise BadCell(
                f"is {excerpt(text)}, which can be read in two ways. Write {before}{after} or {other}"
            )
        try:
            if math.isfinite(number := parse_number(digits)):
                return number
        except ValueError:
            pass
        raise BadCell(f"is {excerpt(text)}, which is not a number")

    def is_yes(self) -> bool:
        if _PLACEHOLDER.fullmatch(text := self.text()):
            return False
        if (word := meaning("yes_no", text)) is None:
            raise BadCell(f"is {excerpt(text)}. Write yes or no")
        return word == "yes"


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
