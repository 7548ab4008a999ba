"""One row of a sheet as a checkpoint."""

import re
from string import ascii_uppercase
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from wage.courses.model import MAX_ANSWERS, MAX_NAME_LENGTH, MAX_POINTS, MAX_RADIUS, Checkpoint
from wage.courses.report import excerpt
from wage.courses.sheets.cells import BadRow, Cell, Row
from wage.courses.sheets.columns import FIELDS, Columns
from wage.courses.sheets.coordinates import Side
from wage.courses.sheets.number_formats import as_shown_in
from wage.courses.sheets.positions import position_of
from wage.courses.sheets.words import meaning
from wage.i18n import ENGLISH, joined, tr, trc
from wage.ruleset.errors.problems import nearest
from wage.ruleset.schema.answers import is_same_answer, numbers_in
from wage.ruleset.schema.challenge import MAX_CHOICES, Challenge
from wage.typed_text import is_blank, is_longer, one_line

_RANGES = {
    "tolerance": (0, 1e12),
    "points": (0, MAX_POINTS),
    "radius": (1, MAX_RADIUS),
    "attempts": (1, 1_000),
}
_MAX_PARTS = {"answers": MAX_ANSWERS, "choices": MAX_CHOICES}
_METERS_IN = {"ft": 0.3048, "yd": 0.9144, "km": 1000}


def subject_for(row: Row, columns: Columns) -> str:
    """What a message about the row begins with."""
    name = columns.cell(row, "name").shown
    return excerpt(name) if name.strip() else trc("a sheet's row, as the subject of a sentence", "It")


def checkpoint_in(row: Row, columns: Columns, default_name: str, o_means: Side) -> Checkpoint:
    """Raises `BadRow`."""
    given: dict[str, Any] = {}
    language = min(columns.languages, default=ENGLISH)
    # Players read a choice, while a typed number matches with either decimal mark.
    has_choices = not all(cell.is_empty for cell in columns.cells(row, "choices"))
    for name in (name for name in FIELDS if name in columns.indexes and name not in ("lat", "lng")):
        label = tr("The cell under {heading}", heading=columns.quoted_heading(name))
        cells = [cell._replace(label=label) for cell in columns.cells(row, name)]
        if name in ("answers", "choices"):
            cells = [as_shown_in(language, cell, with_decimal_mark=has_choices) for cell in cells]
        value = _value(name, cells, columns)
        if value not in (None, "", []):
            given[name] = value
    subject = subject_for(row, columns)
    given["lat"], given["lng"] = position_of(row, columns, o_means, subject)
    if "code" in given and "qr" not in columns.indexes:
        given["qr"] = True
    if len(given.get("answers", [])) > len(given.get("choices", [])) > 1:
        raise BadRow(tr("{row} has more answers than choices.", row=subject))
    angles = (columns.cell(row, name).shown for name in ("lat", "lng"))
    _settle_question(given, has_decimal_commas=any("," in one for one in angles if "." not in one))
    checkpoint = Checkpoint.model_validate({"name": default_name} | given)
    _check_question(checkpoint, subject)
    return checkpoint


def _value(name: str, cells: list[Cell], columns: Columns) -> object:
    cell = cells[0]
    if name in _MAX_PARTS:
        return _parts(name, cells)
    if name in _RANGES:
        return _number(name, cell, columns.notes.get(name, ""))
    if name in ("photo", "qr"):
        return cell.is_yes(columns.languages)
    if name in ("clue", "question", "hint") or not (text := one_line(cell.text())):
        return cell.text()
    if name == "name" and is_longer(text, MAX_NAME_LENGTH):
        raise cell.too_long(MAX_NAME_LENGTH)
    if name == "code" and not 4 <= len(text) <= 128:
        raise BadRow(
            tr(
                "{cell} is {text}, and a printed code has from 4 to 128 characters.",
                cell=cell.label,
                text=excerpt(text),
            )
        )
    if name == "picture":
        return cell.text(255)
    if name == "role":
        if (role := meaning("roles", text)) is None:
            raise BadRow(
                tr("{cell} is {text}. Write start, control or finish.", cell=cell.label, text=excerpt(text))
            )
        return role
    return None if is_blank(text) else text


def _parts(name: str, cells: list[Cell]) -> list[str]:
    label, limit = cells[0].label, _MAX_PARTS[name]
    if len(parts := [part for one in cells for part in one.parts()]) <= limit:
        return list(dict.fromkeys(parts)) if name == "answers" else parts
    if name == "answers":
        raise BadRow(tr("{cell} has more than the limit of {limit} answers.", cell=label, limit=limit))
    raise BadRow(tr("{cell} has more than the limit of {limit} choices.", cell=label, limit=limit))


def _number(name: str, cell: Cell, note: str) -> float | None:
    is_count = name in ("points", "attempts")
    if name == "attempts" and meaning("amounts", cell.shown) == "unlimited":
        return None
    if (number := cell.amount(is_count=is_count)) is None:
        return None
    if name == "radius" and (unit := meaning("units", note)) in _METERS_IN:
        number = round(number * _METERS_IN[unit], 2)
    least, most = _RANGES[name]
    if least <= number <= most and (number.is_integer() or not is_count):
        return int(number) if is_count else number
    values = {"cell": cell.label, "text": excerpt(cell.shown), "least": least, "most": most}
    if is_count:
        raise BadRow(
            tr("{cell} is {text}, and must be a whole number from {least} to {most:,.0f}.", **values)
        )
    raise BadRow(tr("{cell} is {text}, and must be a number from {least} to {most:,.0f}.", **values))


def _settle_question(given: dict[str, Any], *, has_decimal_commas: bool) -> None:
    """Allow for the ways in which people fill in a quiz."""
    choices = given.get("choices", [])
    if "answers" not in given:
        # A column may have been filled down, through the rows that have no question.
        if not given.get("photo"):
            given.pop("attempts", None)
        given.pop("tolerance", None)
    elif choices:
        if given.get("tolerance") == 0:
            del given["tolerance"]
        by_letter = dict(zip(ascii_uppercase, choices, strict=False))
        given["answers"] = [
            answer
            if any(is_same_answer(answer, one) for one in choices)
            else by_letter.get(answer.upper().strip("()."), answer)
            for answer in given["answers"]
        ]
    elif has_decimal_commas:
        # An answer matches by value either way. With three decimals, the comma may be marking thousands.
        given["answers"] = [re.sub(r"^(-?\d+),(?!\d{3}$)(\d+)$", r"\1.\2", one) for one in given["answers"]]


def _check_question(checkpoint: Checkpoint, subject: str) -> None:
    if (checkpoint.question or checkpoint.choices) and not (
        checkpoint.answers or checkpoint.qr or checkpoint.photo
    ):
        raise BadRow(
            tr(
                "{row} has a question but no answer. "
                "Give one, or make it a photo task with yes under “photo”.",
                row=subject,
            )
        )
    if len(checkpoint.choices) == 1:
        raise BadRow(
            tr("{row} has only one choice. Put a | between the choices, as in Owl|Crow|Swan.", row=subject)
        )
    try:
        if checkpoint.answers or checkpoint.choices:
            Challenge.model_validate(checkpoint.challenge() | {"picture": None})
    except ValidationError as error:
        raise BadRow(_reworded(error.errors()[0], checkpoint)) from None


def _reworded(error: ErrorDetails, checkpoint: Checkpoint) -> str:
    """A ruleset's errors are English, for its author. This gives a host the same in any language."""
    answers, choices = checkpoint.answers, checkpoint.choices
    match error.get("ctx", {}).get("route"):
        case ["photo"]:
            return tr("Give answers or ask for a photo, not both.")
        case ["tolerance"]:
            return tr("Give choices or a tolerance, not both.")
        case ["choices"] if not answers:
            return tr("The choices need an answer.")
        case ["choices"]:
            return tr("The choices must all be different.")
        case ["answers"] if choices:
            challenge = Challenge.model_construct(choices=choices)
            wrong = next(one for one in answers if challenge.choice_for(one) is None)
            message = tr("The answer {answer} is not one of the choices.", answer=excerpt(wrong))
            meant = nearest(wrong, choices)
            return (
                joined([message, tr("Did you mean {choice}?", choice=excerpt(meant))]) if meant else message
            )
        case ["answers"]:
            wrong = next(one for one in answers if not numbers_in(one))
            return tr("With a tolerance the answer is a number, not {answer}.", answer=excerpt(wrong))
    return error["msg"]
