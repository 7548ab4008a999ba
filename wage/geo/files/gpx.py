"""GPX 1.0 and 1.1: waypoints, routes and tracks."""

from collections.abc import Iterator
from functools import partial
from xml.etree.ElementTree import Element

from wage.geo.files.features import (
    Feature,
    Line,
    PositionReader,
    Spot,
    Track,
    UnusableFeature,
    clean_name,
    read_or_skip,
)
from wage.i18n import tr, trc


def features(root: Element) -> Iterator[Feature]:
    for number, point in enumerate(root.iter("wpt"), start=1):
        name = clean_name(point.findtext("name"), tr("Waypoint {number}", number=number))
        yield from read_or_skip(name, partial(_spot, name, point))
    for number, route in enumerate(_outermost(root, "rte"), start=1):
        name = clean_name(route.findtext("name"), tr("Route {number}", number=number))
        # Garmin and others keep the bends between two route points in an extension of the first.
        points = [one for one in route.iter() if one.tag == "rtept" or {"lat", "lon"} <= one.attrib.keys()]
        yield from read_or_skip(name, partial(_line, name, points, None))
    for number, element in enumerate(_outermost(root, "trk"), start=1):
        track, segments = (
            Track(
                clean_name(element.findtext("name"), trc("a recorded walk", "Track {number}", number=number))
            ),
            _segments(element),
        )
        for part, points in enumerate(segments, start=1):
            name = track.part_name(part, len(segments))
            yield from read_or_skip(name, partial(_line, name, points, track))


def route_points(root: Element) -> Iterator[Feature]:
    """The stops of its routes, as points."""
    for number, point in enumerate(root.iter("rtept"), start=1):
        name = clean_name(point.findtext("name"), tr("Waypoint {number}", number=number))
        yield from read_or_skip(name, partial(_spot, name, point))


def _outermost(root: Element, tag: str) -> Iterator[Element]:
    pending = [root]
    while pending:
        if (element := pending.pop()).tag == tag:
            yield element
        else:
            pending += reversed(element)


def _segments(track: Element) -> list[list[Element]]:
    """The points of each segment that has any. Some programs leave out `trkseg`."""
    segments: list[list[Element]] = [[]]
    for element in track.iter():
        if element.tag == "trkseg":
            segments.append([])
        elif element.tag == "trkpt":
            segments[-1].append(element)
    return [points for points in segments if points] or [[]]


def _spot(name: str, point: Element, reader: PositionReader) -> list[Feature]:
    return [Spot(name, spot) for spot in reader.all([(point.get("lat"), point.get("lon"))])]


def _line(name: str, points: list[Element], track: Track | None, reader: PositionReader) -> list[Feature]:
    if not points:
        raise UnusableFeature(tr("it has no points"))
    # A watch that is still looking for satellites writes points with a time and no place.
    pairs = [(p.get("lat"), p.get("lon")) if p.get("lat") or p.get("lon") else (0, 0) for p in points]
    known = reader.by_index(pairs)
    return [Line(name, list(known.values()), [points[index].findtext("time") for index in known], track)]
