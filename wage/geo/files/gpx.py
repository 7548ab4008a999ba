"""GPX 1.0 and 1.1: waypoints, routes, and tracks, whose segments are not joined."""

from collections.abc import Iterator
from functools import partial
from xml.etree.ElementTree import Element

from wage.geo.files.features import Feature, Line, Spot, UnusableFeature, clean_name, position, read_or_skip


def features(root: Element) -> Iterator[Feature]:
    for number, point in enumerate(root.findall("wpt"), start=1):
        name = clean_name(point.findtext("name"), f"Waypoint {number}")
        yield from read_or_skip(name, partial(_spot, name, point))
    for number, route in enumerate(root.findall("rte"), start=1):
        name = clean_name(route.findtext("name"), f"Route {number}")
        yield from read_or_skip(name, partial(_line, name, route.findall("rtept")))
    for number, track in enumerate(root.findall("trk"), start=1):
        title, segments = (
            clean_name(track.findtext("name"), f"Track {number}"),
            track.findall("trkseg") or [track],
        )
        for part, segment in enumerate(segments, start=1):
            name = f"{title}, part {part}" if len(segments) > 1 else title
            yield from read_or_skip(name, partial(_line, name, segment.findall("trkpt")))


def _spot(name: str, point: Element) -> Iterator[Spot]:
    yield Spot(name, position(point.get("lat"), point.get("lon")))


def _line(name: str, points: list[Element]) -> Iterator[Line]:
    # A watch that is still looking for satellites writes points with a time and no place.
    points = [point for point in points if point.get("lat") or point.get("lon")]
    if not points:
        raise UnusableFeature("it has no points")
    positions = [position(point.get("lat"), point.get("lon")) for point in points]
    yield Line(name, positions, [point.findtext("time") for point in points])
