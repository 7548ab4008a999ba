"""Zones and points that are drawn so that they will not work."""

from collections.abc import Iterator, Sequence

import shapely

from wage.engine.state.layout import region_of
from wage.geo import Region
from wage.lint.ranges import TOO_SMALL
from wage.lint.walker import Analysis
from wage.ruleset import Problem
from wage.ruleset.errors.problems import quoted
from wage.ruleset.errors.source_positions import SourceNode
from wage.ruleset.schema.map import Polygon, Zone

MIN_WIDTH_METERS = 15
# Limits on corners. Joining many overlapping shapes is slow, so a zone or a map with more is not measured.
_MAX_IN_A_ZONE, _MAX_IN_A_MAP = 200, 5_000


def _corners(zone: Zone) -> int:
    return sum(len(shape.points) if isinstance(shape, Polygon) else 10 for shape in zone.shapes)


def unusable_zones(analysis: Analysis) -> Iterator[Problem]:
    zones = list(_placed(analysis.spec.map.zones, analysis.top.at("map", "zones")))
    if sum(_corners(zone) for zone, _ in zones) > _MAX_IN_A_MAP:
        return
    tested, regions = analysis.names("zone") | analysis.names("zone tag"), {}
    for zone, place in zones:
        if problems := list(_invalid_outlines(zone, place)):
            yield from problems
        elif _corners(zone) <= _MAX_IN_A_ZONE:
            regions[zone.id] = region_of(zone)
            if any(name in tested for name in (zone.id, *zone.tags)):
                yield from _too_small(zone, regions[zone.id], place)
    yield from _outliers(analysis, regions, {zone.id: place for zone, place in zones})


def _placed(zones: Sequence[Zone], place: SourceNode) -> Iterator[tuple[Zone, SourceNode]]:
    for index, zone in enumerate(zones):
        yield zone, place.at(index)
        yield from _placed(zone.zones, place.at(index, "zones"))


def _invalid_outlines(zone: Zone, place: SourceNode) -> Iterator[Problem]:
    for index, shape in enumerate(zone.shapes):
        if isinstance(shape, Polygon) and not shapely.Polygon([p.xy for p in shape.points]).is_valid:
            message = (
                "this outline crosses or doubles back on itself; list its corners in order round the edge"
            )
            yield place.at("shapes", index).warning(message)


def _too_small(zone: Zone, region: Region, place: SourceNode) -> Iterator[Problem]:
    name = quoted(zone.id)
    if region.geometry.is_empty:
        if not (zone.required or zone.placeable):
            message = f"nobody can be in {name}, which has no area; give it a shape, or required: true"
            yield place.at("id").warning(message)
    # The 0.2 m allows for a circle being approximated by a polygon.
    elif region.geometry.buffer(0.2 - MIN_WIDTH_METERS / 2).is_empty:
        message = f"the zone {name} is {TOO_SMALL}; give it a radius of 15 m or more"
        yield place.at("id").warning(message)


def _outliers(
    analysis: Analysis, regions: dict[str, Region], places: dict[str, SourceNode]
) -> Iterator[Problem]:
    """Zones and points outside the play area, among those placed with it.

    The host chooses where the rest go.
    """
    drawn = analysis.spec.map
    area = regions.get(drawn.zones[0].id) if drawn.zones else None
    if (
        not area
        or not area.pieces
        or (not drawn.zones[0].placeable and any(z.placeable for z in drawn.zones))
    ):
        return
    outside = f"lies outside the play area, which is the first zone, {quoted(drawn.zones[0].id)}"
    extent = Region(area.pieces)
    for top in drawn.zones:
        for zone in top.family() if top is drawn.zones[0] or not top.placeable else ():
            region = regions.get(zone.id)
            if (
                region
                and region.pieces
                and not region.geometry.is_empty
                and zone.navigable
                and (extent.geometry.disjoint(region.geometry))
            ):
                yield places[zone.id].at("id").warning(f"the zone {quoted(zone.id)} {outside}")
    for index, point in enumerate(drawn.points[:_MAX_IN_A_MAP]):
        if point.position and not extent.covers(point.position.xy):
            yield analysis.top.at("map", "points", index, "id").warning(
                f"the point {quoted(point.id)} {outside}"
            )
