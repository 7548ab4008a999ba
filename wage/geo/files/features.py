"""What any map file holds, in latitude and longitude."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

LatLng = tuple[float, float]
_MAX_NAME_LENGTH = 60


class MapFileError(Exception):
    """Why a whole file cannot be used, in a message for the user."""


class UnusableFeature(Exception):
    """Why one feature cannot be used, as the end of a sentence about it."""


@dataclass(frozen=True, slots=True)
class Spot:
    """A single point, such as a waypoint."""

    name: str
    position: LatLng


@dataclass(frozen=True, slots=True)
class Line:
    """A track, a route or a drawn line."""

    name: str
    positions: list[LatLng]
    times: list[str | None] | None = None  # as the file spells them


@dataclass(frozen=True, slots=True)
class Area:
    """One or more polygons."""

    name: str
    polygons: list[list[list[LatLng]]]  # each an outer ring and then its holes


@dataclass(frozen=True, slots=True)
class Skipped:
    """A feature that cannot be used, and why."""

    name: str
    reason: str


Feature = Spot | Line | Area | Skipped


def position(lat: object, lng: object) -> LatLng:
    north, east = _number(lat), _number(lng)
    if abs(north) > 360 or abs(east) > 360:
        raise UnusableFeature("its coordinates are projected, not degrees; export it as WGS 84 (EPSG:4326)")
    if abs(north) > 90:
        raise UnusableFeature(
            f"it has a latitude of {north:g}; are latitude and longitude the wrong way round?"
        )
    # A map that was scrolled round the world writes longitudes past 180.
    return north, east if abs(east) <= 180 else math.remainder(east, 360)


def clean_name(given: object, otherwise: str) -> str:
    name = " ".join(str(given).split()) if isinstance(given, str | int | float) else ""
    return "".join(filter(str.isprintable, name[:_MAX_NAME_LENGTH])) or otherwise


def read_or_skip(name: str, read: Callable[[], Iterable[Feature]]) -> Iterator[Feature]:
    """What `read` gives, or a `Skipped` if it is unusable, so that one bad feature does not fail the file."""
    try:
        yield from list(read())
    except UnusableFeature as reason:
        yield Skipped(name, str(reason))


def _number(given: object) -> float:
    try:
        number = float(given) if isinstance(given, str | int | float) and given is not True else math.nan
    except (ValueError, OverflowError):
        number = math.nan
    if not math.isfinite(number):
        raise UnusableFeature("one of its coordinates is missing or not a number")
    return number
