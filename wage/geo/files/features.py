"""What any map file holds, in latitude and longitude."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from wage.i18n import joined, tr, trn
from wage.i18n.errors import TranslatableError
from wage.typed_text import is_blank, is_longer, one_line, parse_number, shortened, without_controls

LatLng = tuple[float, float]
_USE_A_KNOWN_FORMAT = tr("Use a GeoJSON, KML, KMZ or GPX file.")
_MAX_NAME_LENGTH = 60
_NO_POSITION = tr("it has no position, only 0,0; drop a marker on it and export again")


class MapFileError(TranslatableError):
    """Why a whole file cannot be used, in a message for the user."""


class UnknownFormat(MapFileError):
    """The file is of no format that is read. The message adds to `cause` which ones are."""

    def __init__(self, cause: str) -> None:
        super().__init__(joined([cause, _USE_A_KNOWN_FORMAT]))
        self.cause = cause


class UnusableFeature(TranslatableError):
    """Why one feature cannot be used, as a clause that follows its name and a colon."""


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
        if parts <= 1:
            return self.name
        room = _MAX_NAME_LENGTH - len(tr("{track}, part {number}", track="", number=number))
        track = shortened(self.name, room) if is_longer(self.name, room) else self.name
        return tr("{track}, part {number}", track=track, number=number)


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
    return tr("The file is larger than the limit of {size:g} MiB.", size=most_bytes / 2**20)


def _degrees(lat: object, lng: object) -> LatLng:
    north, east = _number(lat), _number(lng)
    if abs(north) > 360 or abs(east) > 360:
        raise UnusableFeature(
            tr("its coordinates are projected, not degrees; export it as WGS 84 (EPSG:4326)")
        )
    if abs(north) > 90:
        raise UnusableFeature(
            tr(
                "it has a latitude of {latitude:g}; are latitude and longitude the wrong way round?",
                latitude=north,
            )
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
                name,
                trn(
                    "{count:,} of its points had no position, or 0,0; the rest are read",
                    "{count:,} of its points had no position, or 0,0; the rest are read",
                    reader.left_out,
                ),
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
        raise UnusableFeature(tr("one of its coordinates is missing or not a number"))
    return number
