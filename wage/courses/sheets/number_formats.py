"""The text that a spreadsheet shows for a number or a date, which is what its author meant as an answer."""

import math
import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from wage.courses.sheets.cells import Cell
from wage.courses.sheets.words import word_for

_NOT_A_PLACEHOLDER = re.compile(r'"[^"]*"|\[[^\]]*\]|\\.|[_*].')
_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_SYSTEM_DATE = "mm-dd-yy"  # Each computer shows it in its own order.
_AS_IN_EXCEL = Context(prec=600, rounding=ROUND_HALF_UP)


def cell_of(value: object, number_format: str) -> Cell:
    pattern = _NOT_A_PLACEHOLDER.sub(
        lambda found: found[0][1:] if found[0][0] == "\\" else "", number_format[:255]
    )
    pattern = pattern.split(";")[0].lower()
    if isinstance(value, bool):
        return Cell(str(value).upper(), is_boolean=True)
    if isinstance(value, int | float):
        return _number(value, pattern)
    if isinstance(value, time | timedelta):
        return Cell(_time(value, pattern), is_date=True)
    if isinstance(value, date):
        return Cell(_date(value, pattern), is_date=True)
    # XLSX writes a control character, such as a carriage return, as _x000D_.
    return Cell(re.sub("_x00([01][0-9A-F])_", lambda found: chr(int(found[1], 16)), str(value)))


def as_shown_in(language: str, cell: Cell, *, with_decimal_mark: bool) -> Cell:
    """A workbook stores TRUE and 2.5 in every language, where a German spreadsheet shows WAHR and 2,5."""
    if cell.is_boolean:
        return cell._replace(shown=word_for("notation", cell.shown.lower(), language))
    if with_decimal_mark and cell.number is not None:
        return cell._replace(shown=cell.shown.replace(".", word_for("notation", "decimal_mark", language)))
    return cell


def _number(value: float, pattern: str) -> Cell:
    if abs(value) > 1e300 or math.isnan(value):
        return Cell("#NUM!")
    if "%" in pattern:
        return Cell(f"{_number(value * 100, pattern.replace('%', '')).shown}%")
    if "?/" in pattern:
        whole, part = divmod(Fraction(abs(value)).limit_denominator(999), 1)
        return Cell(
            "-" * (value < 0) + " ".join(str(one) for one in (whole, part) if one) or "0", float(value)
        )
    if fixed := re.fullmatch(r"[#,]*(0+)(?:\.(0+))?", pattern.strip()):
        decimals = len(fixed[2] or "")
        rounded = format(
            Decimal(f"{value:.15g}").quantize(Decimal(1).scaleb(-decimals), context=_AS_IN_EXCEL), "f"
        )
        return Cell(rounded.zfill(len(fixed[1]) + (decimals and decimals + 1) + (value < 0)), float(value))
    return Cell(format(Decimal(f"{value:.15g}"), "f"), float(value))


def _time(value: time | timedelta, pattern: str) -> str:
    if isinstance(value, time):
        value = timedelta(hours=value.hour, minutes=value.minute, seconds=value.second)
    minutes, seconds = divmod(round(value.total_seconds()), 60)
    if pattern.startswith("m"):
        return f"{minutes}:{seconds:02}"
    return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")


def _date(value: date, pattern: str) -> str:
    if pattern == _SYSTEM_DATE or "h" in pattern or not re.search("[dmy]", pattern):
        has_time = isinstance(value, datetime) and value.time() != time()
        return f"{value:%Y-%m-%d %H:%M}" if has_time else f"{value:%Y-%m-%d}"
    month = _MONTHS[value.month - 1]
    parts = {
        "d": str(value.day),
        "dd": f"{value.day:02}",
        "m": str(value.month),
        "mm": f"{value.month:02}",
        "mmm": month[:3],
        "mmmm": month,
        "yy": f"{value.year % 100:02}",
        "yyyy": str(value.year),
    }
    return re.sub("d+|m+|y+", lambda found: parts.get(found[0], ""), pattern).strip(", ")
