"""Joining a KMZ's ground overlays into the one picture that the maps draw.

Points are complex numbers, x + yi, in the Mercator plane of a web map, where a turn keeps a picture's shape.
"""

import cmath
import math
from dataclasses import asdict
from typing import NamedTuple

from PIL import Image

from wage.geo.files import MapFileError
from wage.geo.files.ground_overlays import Box, Tile, read_tiles
from wage.i18n import tr
from wage.pictures.encoding import OVERLAY_SIDE, as_webp, decoded, opened
from wage.refusal import Refusal, RefusalCode, naming_file

MAX_TOTAL_PIXELS = 150_000_000
MAX_LAYERS = 6
MIN_METERS, MAX_METERS = 1, 100_000

_EARTH_RADIUS = 6_371_000
# Tiles overlap by this many pixels, so that rounding in their positions leaves no seam between them.
_OVERLAP_PIXELS = 0.5


class _Parallelogram(NamedTuple):
    """Where a picture lies: its top left corner, and its top and left sides from there."""

    corner: complex
    across: complex
    down: complex

    @property
    def corners(self) -> list[complex]:
        return [self.corner + x * self.across + y * self.down for x in (0, 1) for y in (0, 1)]


def read_overlay(kmz: bytes, most_bytes: int) -> tuple[bytes, dict[str, float]]:
    """A WebP picture, and its place as `map.overlay` gives it. It can take seconds. Raises a `Refusal`."""
    try:
        picture, box = _joined(read_tiles(kmz, most_bytes))
    except MapFileError as error:
        raise Refusal(RefusalCode.BAD_MAP_FILE, str(error)) from None
    return picture, {key: round(degrees, 8) for key, degrees in asdict(box).items()}


def _joined(tiles: list[Tile]) -> tuple[bytes, Box]:
    sizes = [_size(tile) for tile in tiles]
    if sum(width * height for width, height in sizes) > MAX_TOTAL_PIXELS:
        message = tr(
            "The map has more than the limit of {limit} megapixels. Make it smaller.",
            limit=MAX_TOTAL_PIXELS // 10**6,
        )
        raise Refusal(RefusalCode.TOO_LARGE, message, limit=MAX_TOTAL_PIXELS)
    places = [_parallelogram(tile) for tile in tiles]
    # The picture is turned as the first tile is, so that a turned map's tiles stay square on it.
    turn = cmath.rect(1, cmath.phase(places[0].across))
    places = [_Parallelogram(*(point / turn for point in _beside(one, places[0]))) for one in places]
    low, high = _bounds([corner for place in places for corner in place.corners])
    top_left, width, height = complex(low.real, high.imag), (high - low).real, (high - low).imag
    middle = (low + high) / 2 * turn
    _check_extent(max(width, height), middle)
    if len(tiles) == 1 and isinstance(tiles[0].place, Box):
        with naming_file(tiles[0].name):
            return as_webp(decoded(tiles[0].picture, OVERLAY_SIDE)), tiles[0].place

    _check_overlap(places, width * height)
    finest = max(size[0] / abs(place.across) for size, place in zip(sizes, places, strict=True))
    scale = min(finest, OVERLAY_SIDE / max(width, height))
    canvas = Image.new("RGBA", (max(1, round(width * scale)), max(1, round(height * scale))))

    def in_pixels(offset: complex) -> complex:
        return complex(offset.real * canvas.width / width, -offset.imag * canvas.height / height)

    for tile, (corner, across, down) in zip(tiles, places, strict=True):
        _draw(canvas, tile, _Parallelogram(*map(in_pixels, (corner - top_left, across, down))))
    (north, east), (south, west) = (_degrees(middle + side * complex(width, height) / 2) for side in (1, -1))
    shift = math.remainder(west, 360) - west
    return as_webp(canvas), Box(north, south, east + shift, west + shift, math.degrees(cmath.phase(turn)))


def _draw(canvas: Image.Image, tile: Tile, place: _Parallelogram) -> None:
    across, down = (side + 2 * _OVERLAP_PIXELS * side / abs(side) for side in (place.across, place.down))
    place = _Parallelogram(place.corner - (across - place.across + down - place.down) / 2, across, down)
    with naming_file(tile.name):
        picture = decoded(tile.picture, min(OVERLAY_SIDE, math.ceil(max(abs(across), abs(down)))))
    low, high = _bounds(place.corners)
    left, top = max(0, math.floor(low.real)), max(0, math.floor(low.imag))
    size = max(1, math.ceil(high.real) - left), max(1, math.ceil(high.imag) - top)
    # Pillow takes the inverse transform: where (left, top) is in the picture, and a step on each axis.
    start, step_x, step_y = (
        complex(_cross(offset, down) * picture.width, _cross(across, offset) * picture.height)
        / _cross(across, down)
        for offset in (complex(left, top) - place.corner, 1, 1j)
    )
    matrix = step_x.real, step_y.real, start.real, step_x.imag, step_y.imag, start.imag
    moved = picture.convert("RGBA").transform(size, Image.Transform.AFFINE, matrix, Image.Resampling.BICUBIC)
    canvas.alpha_composite(moved, (left, top))


def _parallelogram(tile: Tile) -> _Parallelogram:
    if isinstance(box := tile.place, Box):
        low, high = _point(box.south, box.west), _point(box.north, box.east)
        turn = cmath.rect(1, math.radians(box.rotation))
        across, down = (high - low).real * turn, (high - low).imag * -1j * turn
        middle = (low + high) / 2
    else:
        # The nearest parallelogram. Over a few kilometres it differs little from the four corners.
        first = box[0][1]
        points = [_point(lat, first + math.remainder(lng - first, 360)) for lat, lng in box]
        bottom_left, bottom_right, top_right, top_left = points
        across = (top_right - top_left + bottom_right - bottom_left) / 2
        down = (bottom_left - top_left + bottom_right - top_right) / 2
        middle = sum(points) / 4
    if abs(_cross(across, down)) * _EARTH_RADIUS**2 < MIN_METERS**2:
        raise Refusal(RefusalCode.BAD_MAP_FILE, tr("The overlay {name} covers no ground.", name=tile.name))
    return _Parallelogram(middle - (across + down) / 2, across, down)


def _beside(place: _Parallelogram, first: _Parallelogram) -> _Parallelogram:
    """The same place, on the first one's side of the antimeridian."""
    laps = round((place.corner - first.corner).real / math.tau)
    return place._replace(corner=place.corner - laps * math.tau)


def _check_extent(side: float, middle: complex) -> None:
    if (meters := side * _EARTH_RADIUS / math.cosh(middle.imag)) > MAX_METERS:
        message = tr(
            "This map is {size:,.0f} km across, and the limit is {limit} km.",
            size=meters / 1000,
            limit=MAX_METERS // 1000,
        )
        raise Refusal(RefusalCode.BAD_MAP_FILE, message, limit=MAX_METERS)


def _check_overlap(places: list[_Parallelogram], area: float) -> None:
    """Drawing takes time in proportion to the area that the tiles cover, counted once for each."""
    diagonals = (high - low for low, high in (_bounds(place.corners) for place in places))
    if sum(one.real * one.imag for one in diagonals) > (MAX_LAYERS + 0.5) * area:
        message = tr(
            "This map's pictures lie more than the limit of {limit} deep. Export one layer.", limit=MAX_LAYERS
        )
        raise Refusal(RefusalCode.BAD_MAP_FILE, message, limit=MAX_LAYERS)


def _bounds(points: list[complex]) -> tuple[complex, complex]:
    xs, ys = [one.real for one in points], [one.imag for one in points]
    return complex(min(xs), min(ys)), complex(max(xs), max(ys))


def _size(tile: Tile) -> tuple[int, int]:
    with naming_file(tile.name):
        return opened(tile.picture).size


def _point(lat: float, lng: float) -> complex:
    return complex(math.radians(lng), math.asinh(math.tan(math.radians(lat))))


def _degrees(point: complex) -> tuple[float, float]:
    return math.degrees(math.atan(math.sinh(point.imag))), math.degrees(point.real)


def _cross(one: complex, other: complex) -> float:
    return (one.conjugate() * other).imag
