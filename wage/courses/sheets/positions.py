"""A row's position, from its latitude and longitude or from one cell that has both."""

import re

from wage.courses.model import DECIMALS
from wage.courses.report import excerpt
from wage.courses.sheets.cells import BadCell, Cell
from wage.courses.sheets.coordinates import Angle, angle_in, is_link, position_in
from wage.geo.files.features import LatLng

_SWAPPED = "Latitude and longitude look swapped"
_NEGATIVE_NOTES = ("s", "south", "w", "west")


class BadPosition(Exception):
    """Why a row has no position, as a sentence without its full stop."""


def position_of(lat: Cell, lng: Cell, place: Cell, notes: dict[str, str]) -> LatLng:
    """`notes` are those of the headings, since "Longitude (W)" has its numbers without their minus sign."""
    if lat.is_empty and lng.is_empty:
        if place.is_empty:
            raise BadPosition("It has no position")
        north, east = _pasted(place)
    elif lng.is_empty and (both := position_in(lat.link or lat.shown)):
        north, east = both
    else:
        first, second = _angle("latitude", lat, notes.get("lat")), _angle("longitude", lng, notes.get("lng"))
        if first.is_east_or_west or second.letter in ("N", "S"):
            raise BadPosition(_SWAPPED)
        north, east = first.degrees, second.degrees
    if abs(north) > 180 or abs(east) > 180:
        raise BadPosition(
            f"Its position, {north:.10g}, {east:.10g}, is not in degrees. "
            "It may be a grid reference, or have lost its decimal point"
        )
    if abs(north) > 90:
        raise BadPosition(f"Its latitude is {north:g}, and cannot be over 90. {_SWAPPED}")
    if (north, east) == (0, 0):
        raise BadPosition("It has no position, only 0, 0")
    return round(north, DECIMALS), round(east, DECIMALS)


def has_doubtful_letter(*cells: Cell) -> bool:
    """Whether a position has an O, which is east in German and west in French."""
    return any(re.search(r"[\d°'\"\u2033] ?O$|(^| )O ?\d", cell.shown.strip()[-80:]) for cell in cells)


def _pasted(cell: Cell) -> LatLng:
    text = _text("position", cell)
    if position := position_in(text) or position_in(cell.link):
        return position
    if is_link(text) or cell.link:
        raise BadPosition(
            "Its link has no coordinates in it. Open the link, and copy the coordinates of the pin"
        )
    raise BadPosition(
        f"Its position, {excerpt(text)}, is not a latitude and a longitude such as 51.5031, -0.1204"
    )


def _angle(name: str, cell: Cell, note: str | None) -> Angle:
    if not (text := _text(name, cell)):
        raise BadPosition(f"It has no {name}")
    if cell.is_date:
        raise BadPosition(f"Its {name} was turned into a date, {excerpt(text)}. Format the column as text")
    if (angle := angle_in(text) if cell.number is None else Angle(cell.number)) is None:
        has_groups = re.fullmatch(r"-?\d{1,3}([.,]\d{3}){2,}", text)
        cause = "has lost its decimal point to a spreadsheet" if has_groups else "is not a number of degrees"
        raise BadPosition(f"Its {name}, {excerpt(text)}, {cause}")
    return Angle(-abs(angle.degrees)) if note in _NEGATIVE_NOTES and not angle.letter else angle


def _text(name: str, cell: Cell) -> str:
    try:
        return cell.text(4_000)
    except BadCell as reason:
        raise BadPosition(f"Its {name} {reason}") from None
