"""Keeping a CSV cell's text as text when a spreadsheet opens it, by an apostrophe in front."""

import re

# Where the list separator is a semicolon, a spreadsheet starts a new cell there, inside quotes or not.
_CELL_START = r"(?:^|(?<=[;\t\r\n]))"
_FORMULA = r"""(?=[\s"']{0,100}[-=+@\uff0d\uff1d\uff0b\uff20]|[\s"']{101})"""
# A code such as 0451 or 1E5, more digits than a float holds, or what looks like a date or a time.
_RETYPED = r"(?='*(?:0\d+|\d+[eE]\d+|\d{12,}|\d+(?:[-/:]\d+){1,2})\Z)"


def escape_formula(text: str) -> str:
    """So that a spreadsheet does not run it."""
    return re.sub(_CELL_START + _FORMULA, "'", text)


def escaped(text: str) -> str:
    """So that a spreadsheet neither runs it, nor turns it into another number or a date."""
    return re.sub(f"^{_RETYPED}", "'", escape_formula(text))


def unescaped(cell: str) -> str:
    """The reverse of `escaped`. It also reads `="0451"`, which other programs write for the same purpose."""
    if quoted := re.fullmatch(r'="([^"]*)"', cell):
        return quoted[1]
    return re.sub(f"{_CELL_START}'{_FORMULA}|^'{_RETYPED}", "", cell)
