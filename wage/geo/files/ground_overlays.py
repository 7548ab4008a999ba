"""A KMZ's ground overlays: pictures with their place on Earth, such as an orienteering map or its tiles."""

import math
import posixpath
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from wage.geo.files import zips
from wage.geo.files.features import (
    LatLng,
    MapFileError,
    PositionReader,
    UnusableFeature,
    clean_name,
    too_large,
)
from wage.geo.files.kml_coordinates import pairs_in
from wage.geo.files.xml_parsing import parse_xml
from wage.i18n import tr
from wage.text_encoding import decode_text
from wage.typed_text import parse_number

MAX_TILES = 500
MAX_LATITUDE = 85
"""Web maps end there."""

_SIDES = ("north", "south", "east", "west")


@dataclass(frozen=True, slots=True)
class Box:
    """A picture's sides in degrees, before it is turned anticlockwise about its middle."""

    north: float
    south: float
    east: float  # above 180 where it crosses the antimeridian
    west: float
    rotation: float = 0


@dataclass(frozen=True, slots=True)
class Tile:
    name: str
    picture: bytes
    place: Box | list[LatLng]  # or its four corners, anticlockwise from the picture's bottom left


def read_tiles(data: bytes, most_bytes: int) -> list[Tile]:
    """At least one, in the order in which they are drawn. Raises `MapFileError`."""
    if len(data) > most_bytes:
        raise MapFileError(f"{too_large(most_bytes)}.")
    if not data.startswith(b"PK"):
        raise MapFileError(
            tr("This is not a KMZ. Export the map as a KMZ, which holds its picture and its place.")
        )
    files = zips.kmz_files(data, most_bytes)
    found = [
        (path, overlay)
        for path in files
        if path.endswith(".kml")
        for overlay in parse_xml(decode_text(files[path]).text.strip("\ufeff\0 \t\r\n")).iter("GroundOverlay")
    ]
    if not found:
        raise MapFileError(
            tr("This KMZ has no picture of a map. Export it with the map as a ground overlay.")
        )
    shown = [one for one in found if (one[1].findtext("visibility") or "").strip() not in ("0", "false")]
    if len(found := shown or found) > MAX_TILES:
        raise MapFileError(
            tr(
                "This map has more than the limit of {limit} tiles. Export it with larger ones.",
                limit=MAX_TILES,
            )
        )
    found.sort(key=lambda one: _number(one[1], "drawOrder") or 0)
    return [_tile(overlay, posixpath.dirname(path), files) for path, overlay in found]


def _tile(overlay: Element, folder: str, files: dict[str, bytes]) -> Tile:
    address = (overlay.findtext("Icon/href") or "").strip().replace("\\", "/")
    name = clean_name(posixpath.basename(address), tr("without a name"))
    try:
        return Tile(name, _picture(address, folder, files), _place(overlay))
    except UnusableFeature as error:
        raise MapFileError(
            tr("The overlay {name} cannot be used: {reason}.", name=name, reason=str(error))
        ) from None


def _picture(address: str, folder: str, files: dict[str, bytes]) -> bytes:
    if address.startswith(("http:", "https:")):
        raise UnusableFeature(tr("it is only a link to a picture online, and links are not fetched"))
    spellings = address.lower(), unquote(address).lower()
    for spelling in spellings:
        if (path := posixpath.normpath(posixpath.join(folder, spelling))) in files:
            return files[path]
    # Some programs write the path that the picture had on the computer.
    namesakes = [path for path in files if posixpath.basename(path) in map(posixpath.basename, spellings)]
    if len(namesakes) != 1:
        raise UnusableFeature(tr("its picture is not in the KMZ"))
    return files[namesakes[0]]


def _place(overlay: Element) -> Box | list[LatLng]:
    if corners := (overlay.findtext("LatLonQuad/coordinates") or "").strip():
        quad = PositionReader().all(pairs_in(corners))
        if len(quad) < 4 or any(abs(lat) > MAX_LATITUDE for lat, _ in quad):
            raise UnusableFeature(tr("its LatLonQuad needs four corners"))
        return quad[:4]
    north, south, east, west = (_number(overlay, f"LatLonBox/{side}") for side in _SIDES)
    if north is None or south is None or east is None or west is None:
        raise UnusableFeature(tr("it needs a LatLonBox with a north, a south, an east and a west"))
    if not (-MAX_LATITUDE <= south < north <= MAX_LATITUDE and max(abs(east), abs(west)) <= 360):
        raise UnusableFeature(tr("its sides are not in degrees, or its north is not above its south"))
    width, west = (east - west) % 360, math.remainder(west, 360)
    if not 0 < width < 180:
        raise UnusableFeature(tr("its east is not to the east of its west"))
    return Box(
        north, south, west + width, west, math.remainder(_number(overlay, "LatLonBox/rotation") or 0, 360)
    )


def _number(overlay: Element, path: str) -> float | None:
    if not (text := (overlay.findtext(path) or "").strip()):
        return None
    with suppress(ValueError):
        if math.isfinite(number := parse_number(text)):
            return number
    raise MapFileError(
        tr(
            "An overlay's {xml_tag} is “{text}”, not a number.",
            xml_tag=posixpath.basename(path),
            text=clean_name(text, ""),
        )
    )
