"""What any map file holds, in latitude and longitude."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from wage.typed_text import is_blank, one_line, parse_number, shortened, without_controls

LatLng = tuple[float, float]
USE_A_KNOWN_FORMAT = "Use a GeoJSON, KML, KMZ or GPX file."
_MAX_NAME_LENGTH = 60
_NO_POSITION = "it has no position, only 0,0; drop a marker on it and export again"


class MapFileError(Exception):
    """Why a whole file cannot be used, in a message for the user."""


class UnusableFeature(Exception):
    """Why one feature cannot be used, as the end of a sentence about it."""


@dataclass(frozen=True, slots=True)
class Spot:
    """A single point, such as a waypoint."""

    name: str
    position: LatLng

    @property
    def is_unnamed(self) -> bool:
        """Whether its name only numbers it, as the readers' names for a nameless point do."""
        return re.fullmatch(r"(Waypoint|Place|Feature) \d+", self.name) is not None


@dataclass(frozen=True, slots=True, eq=False)
class Track:
    """What several lines are the parts of, such as a walk that was paused."""

    name: str

    def part_name(self, number: int, parts: int) -> str:
        suffix = f", part {number}"
        return shortened(self.name, _MAX_NAME_LENGTH - len(suffix)) + suffix if parts > 1 else self.name


@dataclass(frozen=True, slots=True)
class Line:
    """A track, a route or a drawn line."""

    name: str
    positions: list[LatLng]
    times: list[str | None] | None = None  # as the file spells them
    track: Track | None = field(default=None, compare=False)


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


class PositionReader:
    """Reads one feature's positions, and counts those that it leaves out.

    0,0 is what receivers and exports write when they have no position.
    """

    def __init__(self) -> None:
        self.left_out = 0

    def by_index(self, pairs: Sequence[tuple[object, object]]) -> dict[int, LatLng]:
        """The position of each latitude and longitude that has one. Raises `UnusableFeature` if none has."""
        known = {index: at for index, pair in enumerate(pairs) if (at := _degrees(*pair)) != (0, 0)}
        if not known:
            raise UnusableFeature(_NO_POSITION)
        self.left_out += len(pairs) - len(known)
        return known

    def all(self, pairs: Sequence[tuple[object, object]]) -> list[LatLng]:
        return list(self.by_index(pairs).values())


def lines_of(name: str, parts: list[list[LatLng]]) -> list[Feature]:
    """The lines of one feature, marked as belonging together."""
    track = Track(name)
    return [Line(name, positions, track=track) for positions in parts]


def too_large(most_bytes: int) -> str:
    return f"The file is larger than the limit of {most_bytes / 2**20:g} MiB"


def _degrees(lat: object, lng: object) -> LatLng:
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
    words = str(given).split()[:_MAX_NAME_LENGTH] if isinstance(given, str | int | float) else []
    name = one_line(without_controls(shortened(" ".join(words), 2 * _MAX_NAME_LENGTH)))
    name = shortened(name, _MAX_NAME_LENGTH)
    return otherwise if is_blank(name) else name


def read_or_skip(name: str, read: Callable[[PositionReader], Iterable[Feature]]) -> Iterator[Feature]:
    """What `read` gives, or a `Skipped` if it is unusable, so that one bad feature does not fail the file."""
    reader = PositionReader()
    try:
        yield from list(read(reader))
    except UnusableFeature as reason:
        yield Skipped(name, str(reason))
    else:
        if reader.left_out:
            yield Skipped(
                name, f"{reader.left_out:,} of its points had no position, or 0,0; the rest are read"
            )


def _number(given: object) -> float:
    try:
        if isinstance(given, str):
            number = parse_number(given)
        else:
            number = float(given) if isinstance(given, int | float) and type(given) is not bool else math.nan
    except (ValueError, OverflowError):
        number = math.nan
    if not math.isfinite(number):
        raise UnusableFeature("one of its coordinates is missing or not a number")
    return number
