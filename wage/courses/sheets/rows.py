"""One row of a sheet as a checkpoint."""

import re
from string import ascii_uppercase
from typing import Any

from pydantic import ValidationError

from wage.courses.model import MAX_ANSWERS, MAX_NAME_LENGTH, MAX_POINTS, MAX_RADIUS, Checkpoint
from wage.courses.report import excerpt
from wage.courses.sheets.cells import BadCell, Cell, Row
from wage.courses.sheets.columns import FIELDS, Columns
from wage.courses.sheets.positions import BadPosition, position_of
from wage.courses.sheets.words import meaning
from wage.ruleset.schema.answers import is_same_answer
from wage.ruleset.schema.challenge import MAX_CHOICES, Challenge
from wage.typed_text import is_blank, is_longer, one_line

_RANGES = {
    "tolerance": (0, 1e12),
    "points": (0, MAX_POINTS),
    "radius": (1, MAX_RADIUS),
    "attempts": (1, 1_000),
}
_MAX_PARTS = {"answers": MAX_ANSWERS, "choices": MAX_CHOICES}
_NO_LIMIT = re.compile("any|unlimited|no limit|∞|beliebig|unbegrenzt", re.IGNORECASE)
_METERS_IN = {"ft": 0.3048, "feet": 0.3048, "yd": 0.9144, "yards": 0.9144, "km": 1000}


class BadRow(Exception):
    """Why a row cannot be used, as a sentence without its full stop."""


def checkpoint_in(row: Row, columns: Columns, default_name: str) -> Checkpoint:
    """Raises `BadRow`."""
    given: dict[str, Any] = {}
    for name in (name for name in FIELDS if name not in ("lat", "lng")):
        try:
            value = _value(name, columns.cells(row, name) or [Cell()], columns.notes.get(name, ""))
        except BadCell as reason:
            raise BadRow(
                f"The cell under {excerpt(columns.headings[columns.indexes[name][0]])} {reason}"
            ) from None
        if value not in (None, "", []):
            given[name] = value
    place = [columns.cell(row, name) for name in ("lat", "lng", "place")]
    try:
        given["lat"], given["lng"] = position_of(place[0], place[1], place[2], columns.notes)
    except BadPosition as reason:
        raise BadRow(str(reason)) from None
    if "code" in given and "qr" not in columns.indexes:
        given["qr"] = True
    _settle_question(
        given, has_decimal_commas=any("," in one.shown for one in place[:2] if "." not in one.shown)
    )
    checkpoint = Checkpoint.model_validate({"name": default_name} | given)
    _check_question(checkpoint)
    return checkpoint


def _value(name: str, cells: list[Cell], note: str) -> object:
    cell = cells[0]
    if name in _MAX_PARTS:
        if len(parts := [part for one in cells for part in one.parts()]) > _MAX_PARTS[name]:
            raise BadCell(f"has more than the limit of {_MAX_PARTS[name]} {name}")
        return list(dict.fromkeys(parts)) if name == "answers" else parts
    if name in _RANGES:
        return _number(name, cell, note)
    if name in ("photo", "qr"):
        return cell.is_yes()
    if name in ("clue", "question", "hint") or not (text := one_line(cell.text())):
        return cell.text()
    if name == "name" and is_longer(text, MAX_NAME_LENGTH):
        raise BadCell(f"is longer than the limit of {MAX_NAME_LENGTH} characters")
    if name == "code" and not 4 <= len(text) <= 128:
        raise BadCell(f"is {excerpt(text)}, and a printed code has from 4 to 128 characters")
    if name == "picture":
        return cell.text(255)
    if name == "role":
        if (role := meaning("roles", text)) is None:
            raise BadCell(f"is {excerpt(text)}. Write start, control or finish")
        return role
    return None if is_blank(text) else text


def _number(name: str, cell: Cell, note: str) -> float | None:
    is_count = name in ("points", "attempts")
    if name == "attempts" and _NO_LIMIT.fullmatch(cell.shown.strip()):
        return None
    if (number := cell.amount(is_count=is_count)) is None:
        return None
    if name == "radius" and note in _METERS_IN:
        number = round(number * _METERS_IN[note], 2)
    least, most = _RANGES[name]
    if not least <= number <= most or (is_count and not number.is_integer()):
        kind = "a whole number" if is_count else "a number"
        raise BadCell(f"is {excerpt(cell.shown)}, and must be {kind} from {least} to {most:,.0f}")
    return int(number) if is_count else number


def _settle_question(given: dict[str, Any], *, has_decimal_commas: bool) -> None:
    """Allow for the ways in which people fill in a quiz."""
    choices = given.get("choices", [])
    if "answers" not in given:
        # A column may have been filled down, through the rows that have no question.
        if not given.get("photo"):
            given.pop("attempts", None)
        given.pop("tolerance", None)
    elif choices:
        if len(given["answers"]) > len(choices) > 1:
            raise BadRow("It has more answers than choices")
        if given.get("tolerance") == 0:
            del given["tolerance"]
        by_letter = dict(zip(ascii_uppercase, choices, strict=False))
        given["answers"] = [
            answer
            if any(is_same_answer(answer, one) for one in choices)
            else by_letter.get(answer.upper(), answer)
            for answer in given["answers"]
        ]
    elif has_decimal_commas:
        # An answer matches by value either way. With three decimals, the comma may be marking thousands.
        given["answers"] = [re.sub(r"^(-?\d+),(?!\d{3}$)(\d+)$", r"\1.\2", one) for one in given["answers"]]


def _check_question(checkpoint: Checkpoint) -> None:
    if (checkpoint.question or checkpoint.choices) and not (
        checkpoint.answers or checkpoint.qr or checkpoint.photo
    ):
        raise BadRow(
            "It has a question but no answer. Give one, or make it a photo task with yes under “photo”"
        )
    if len(checkpoint.choices) == 1:
        raise BadRow("It has only one choice. Put a | between the choices, as in Owl|Crow|Swan")
    try:
        if checkpoint.answers or checkpoint.choices:
            Challenge.model_validate(checkpoint.challenge() | {"picture": None})
    except ValidationError as error:
        message = error.errors()[0]["msg"].removeprefix("Value error, ")
        raise BadRow(message[0].upper() + message[1:]) from None
