"""KML, as Google My Maps and Google Earth write it."""

import re
from collections.abc import Iterator
from functools import partial
from xml.etree.ElementTree import Element

from wage.geo.files.features import (
    Area,
    Feature,
    LatLng,
    Line,
    Skipped,
    Spot,
    UnusableFeature,
    clean_name,
    position,
    read_or_skip,
)

_NOT_PLACES = {
    "NetworkLink": "it is only a link to a map online, and links are not fetched; in Google My Maps, export "
    'again with "Keep data up to date" switched off',
    "GroundOverlay": "it is a picture",
}


def features(root: Element) -> Iterator[Feature]:
    pending, number = [root], 0
    while pending:
        element = pending.pop()
        if element.tag == "Placemark":
            number += 1
            name = clean_name(element.findtext("name"), f"Place {number}")
            yield from read_or_skip(name, partial(_placemark, name, element))
        elif element.tag in _NOT_PLACES:
            yield Skipped(clean_name(element.findtext("name"), element.tag), _NOT_PLACES[element.tag])
        else:
            pending += reversed(element)


def _placemark(name: str, placemark: Element) -> list[Feature]:
    found: list[Feature] = []
    polygons = []
    pending = [placemark]
    while pending:
        element = pending.pop()
        if element.tag == "Polygon":
            polygons.append(_rings(element))
        elif element.tag == "Track" and (track := element.findall("coord")):
            found.append(Line(name, [_position((at.text or "").split()) for at in track]))
        elif not (element.findtext("coordinates") or "").strip():
            pending += reversed(element)
        elif element.tag == "Point":
            found.append(Spot(name, _coordinates(element)[0]))
        else:
            found.append(Line(name, _coordinates(element)))
    if found or polygons:
        return [Area(name, polygons), *found] if polygons else found
    if (placemark.findtext("address") or "").strip():
        raise UnusableFeature("it has an address but no coordinates; drop a marker on it and export again")
    raise UnusableFeature("it has no coordinates")


def _rings(polygon: Element) -> list[list[LatLng]]:
    outer = polygon.find("outerBoundaryIs/LinearRing")
    if outer is None:
        raise UnusableFeature("its polygon has no outer boundary")
    return [_coordinates(ring) for ring in (outer, *polygon.findall("innerBoundaryIs/LinearRing"))]


def _coordinates(geometry: Element) -> list[LatLng]:
    """Tuples are separated by spaces, but hand-written files put spaces after their commas too."""
    tuples = re.sub(" ?, ?", ",", " ".join((geometry.findtext("coordinates") or "").split())).split()
    if not tuples:
        raise UnusableFeature("it has no coordinates")
    return [_position(one.split(",")) for one in tuples]


def _position(parts: list[str]) -> LatLng:
    lng, lat, *_ = *parts, None, None
    return position(lat, lng)
