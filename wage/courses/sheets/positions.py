"""A row's position, from its latitude and longitude or from one cell that has both."""

import re
from typing import NamedTuple

from wage.courses.model import DECIMALS
from wage.courses.report import excerpt
from wage.courses.sheets.cells import BadRow, Cell, Row
from wage.courses.sheets.columns import Columns
from wage.courses.sheets.coordinates import Angle, Side, angle_in, compass_letters_in, is_link, position_in
from wage.courses.sheets.words import meaning, meanings
from wage.geo.files.features import LatLng
from wage.i18n import joined, tr

_SWAPPED = tr("Latitude and longitude look swapped.")
_LABELS = {"lat": tr("Its latitude"), "lng": tr("Its longitude"), "place": tr("Its position")}
_DOUBTS = {
    "E": tr("O was read as east. If it means west, as in French or Spanish, change it to W."),
    "W": tr("O was read as west. If it means east, as in German or Dutch, change it to E."),
}


class LetterO(NamedTuple):
    """How a sheet's O is read."""

    means: Side
    warning: str | None = None


def letter_o_in(rows: list[Row], columns: Columns, host_language: str) -> LetterO:
    """By the language of the headings, and by whether other rows have an E or a W.

    If those say nothing or disagree, there is a warning.
    """
    cells = (columns.cell(row, name) for row in rows for name in _LABELS)
    letters = compass_letters_in(columns.notes.get("lng", ""))
    letters.update(*(compass_letters_in(cell.shown) for cell in cells if cell.number is None))
    if "O" not in letters:
        return LetterO("E")
    by_headings = {side for language in columns.languages if (side := _side_of_o(language))}
    by_letters: set[Side] = {"E" if letter == "W" else "W" for letter in letters & {"E", "W"}}
    if len(by_headings | by_letters) == 1 and by_headings:
        return LetterO(by_headings.pop())
    likeliest = (sides.pop() for sides in (by_headings, by_letters) if len(sides) == 1)
    guess = next(likeliest, _side_of_o(host_language) or "E")
    return LetterO(guess, _DOUBTS[guess])


def position_of(row: Row, columns: Columns, o_means: Side, subject: str) -> LatLng:
    """Raises `BadRow`. `subject` stands for the row in a message."""
    lat, lng, place = (columns.cell(row, name)._replace(label=label) for name, label in _LABELS.items())
    if lat.is_empty and lng.is_empty:
        if place.is_empty:
            raise BadRow(tr("{row} has no position.", row=subject))
        north, east = _pasted(place, o_means)
    elif lng.is_empty and (both := position_in(lat.link or lat.shown, o_means)):
        north, east = both
    else:
        if not lat.text(4_000):
            raise BadRow(tr("{row} has no latitude.", row=subject))
        first = _angle(lat, columns.notes.get("lat", ""), o_means)
        if not lng.text(4_000):
            raise BadRow(tr("{row} has no longitude.", row=subject))
        second = _angle(lng, columns.notes.get("lng", ""), o_means)
        if first.is_east_or_west or second.letter in ("N", "S"):
            raise BadRow(_SWAPPED)
        north, east = first.degrees, second.degrees
    if abs(north) > 180 or abs(east) > 180:
        raise BadRow(
            tr(
                "Its position, {position}, is not in degrees. "
                "It may be a grid reference, or have lost its decimal point.",
                position=f"{north:.10g}, {east:.10g}",
            )
        )
    if abs(north) > 90:
        raise BadRow(
            joined([tr("Its latitude is {degrees:g}, and cannot be over 90.", degrees=north), _SWAPPED])
        )
    if (north, east) == (0, 0):
        raise BadRow(tr("{row} has no position, only 0, 0.", row=subject))
    return round(north, DECIMALS), round(east, DECIMALS)


def _side_of_o(language: str) -> Side | None:
    """None for a language that has no such letter."""
    sides = meanings("compass", "O", [language])
    return None if len(sides) > 1 else "W" if "W" in sides else "E"


def _pasted(cell: Cell, o_means: Side) -> LatLng:
    text = cell.text(4_000)
    if position := position_in(text, o_means) or position_in(cell.link, o_means):
        return position
    if is_link(text) or cell.link:
        raise BadRow(
            tr("Its link has no coordinates in it. Open the link, and copy the coordinates of the pin.")
        )
    raise BadRow(
        tr(
            "Its position, {text}, is not a latitude and a longitude such as 51.5031, -0.1204.",
            text=excerpt(text),
        )
    )


def _angle(cell: Cell, note: str, o_means: Side) -> Angle:
    """`note` is the heading's, since "Longitude (W)" has its numbers without their minus sign."""
    text = cell.text(4_000)
    if cell.is_date:
        raise BadRow(
            tr(
                "{cell} was turned into a date, {text}. Format the column as text.",
                cell=cell.label,
                text=excerpt(text),
            )
        )
    if (angle := angle_in(text, o_means) if cell.number is None else Angle(cell.number)) is None:
        if re.fullmatch(r"-?\d{1,3}([.,]\d{3}){2,}", text):
            raise BadRow(
                tr(
                    "{cell}, {text}, has lost its decimal point to a spreadsheet.",
                    cell=cell.label,
                    text=excerpt(text),
                )
            )
        raise BadRow(tr("{cell}, {text}, is not a number of degrees.", cell=cell.label, text=excerpt(text)))
    side = o_means if note.strip(" .") == "o" else meaning("compass", note)
    return Angle(-abs(angle.degrees)) if side in ("S", "W") and not angle.letter else angle
