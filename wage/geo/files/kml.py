"""KML, as Google My Maps, Google Earth and Organic Maps write it."""

from collections.abc import Container, Iterator
from functools import partial
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from wage.geo.files.features import (
    Area,
    Feature,
    LatLng,
    PositionReader,
    Skipped,
    Spot,
    UnusableFeature,
    clean_name,
    lines_of,
    read_or_skip,
)
from wage.geo.files.kml_coordinates import pairs_in
from wage.i18n import tr, trc

IS_A_PICTURE = tr("it is a picture")
_ONLINE = tr(
    "it is only a link to a map online, and links are not fetched; in Google My Maps, export "
    'again with "Keep data up to date" switched off'
)


def features(root: Element, files_read: Container[str] = ()) -> Iterator[Feature]:
    """`files_read` names the other files of a KMZ, without their folders. A link to one is not reported."""
    pending, number = [root], 0
    while pending:
        element = pending.pop()
        if element.tag in ("Placemark", "PhotoOverlay"):
            number += 1
            name = clean_name(
                _title(element), trc("an unnamed thing on a map", "Place {number}", number=number)
            )
            yield from read_or_skip(name, partial(_placemark, name, element))
        elif element.tag == "NetworkLink":
            yield from _link(element, files_read)
        elif element.tag == "GroundOverlay":
            yield Skipped(clean_name(element.findtext("name"), element.tag), IS_A_PICTURE)
        else:
            pending += reversed(element)


def _title(placemark: Element) -> str | None:
    """Its name. GIS programs write that among its data instead."""
    data = (one for one in placemark.iterfind("ExtendedData//*") if one.get("name", "").lower() == "name")
    return placemark.findtext("name") or next((one.findtext("value") or one.text for one in data), None)


def _link(link: Element, files_read: Container[str]) -> Iterator[Skipped]:
    name, address = clean_name(link.findtext("name"), link.tag), (link.findtext("*/href") or "").strip()
    file = address.replace("\\", "/").rpartition("/")[2]
    if "://" in address or not file:
        yield Skipped(name, _ONLINE)
    elif file not in files_read and unquote(file) not in files_read:
        yield Skipped(
            name, tr("it is only a link to another file, {name}; import that one", name=clean_name(file, ""))
        )


def _placemark(name: str, placemark: Element, reader: PositionReader) -> list[Feature]:
    spots: list[Feature] = []
    polygons, lines = [], []
    pending = [placemark]
    while pending:
        element = pending.pop()
        text = (element.findtext("coordinates") or "").strip()
        if element.tag == "Polygon":
            polygons.append(_rings(element, reader))
        elif element.tag == "Track" and (track := element.findall("coord")):
            # An empty `coord` stands for a moment with no position.
            texts = [(at.text or "").strip() or "0 0" for at in track]
            lines.append(reader.all([pairs_in(one, is_point=True)[0] for one in texts]))
        elif not text:
            pending += reversed(element)
        elif element.tag == "Point":
            spots += [Spot(name, spot) for spot in reader.all(pairs_in(text, is_point=True))]
        else:
            lines.append(reader.all(pairs_in(text)))
    if found := [*([Area(name, polygons)] if polygons else []), *spots, *lines_of(name, lines)]:
        return found
    if (placemark.findtext("address") or "").strip():
        raise UnusableFeature(
            tr("it has an address but no coordinates; drop a marker on it and export again")
        )
    raise UnusableFeature(tr("it has no coordinates"))


def _rings(polygon: Element, reader: PositionReader) -> list[list[LatLng]]:
    outer = polygon.find("outerBoundaryIs/LinearRing")
    if outer is None:
        raise UnusableFeature(tr("its polygon has no outer boundary"))
    rings = (outer, *polygon.findall("innerBoundaryIs/LinearRing"))
    return [reader.all(pairs_in(ring.findtext("coordinates") or "")) for ring in rings]
