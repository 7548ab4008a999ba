"""Turning a file's features into outlines that a zone can take, and points."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from wage.geo.files.features import Area, Feature, LatLng, Line, Skipped, Spot, UnusableFeature
from wage.geo.projection import Frame
from wage.geo.region import polygons

MAX_FEATURES = 500
MAX_CORNERS = 400
# Repairing a self-crossing ring takes quadratic time in its corners, so each file gets only this many.
_MAX_REPAIRS = 20
_MAX_POINTS = 5000  # a longer ring is thinned evenly before it is simplified
_MAX_RINGS = 100
_MAX_REACH_METERS = 50_000
_MIN_AREA = 25
_MAX_GAP_SHARE = 0.35  # between a line's ends, as a share of its length: three sides of a square will do


@dataclass(frozen=True, slots=True)
class FoundOutline:
    name: str
    polygons: list[list[list[LatLng]]]
    area: float
    notes: list[str]
    """What was done to it, each as the end of a sentence."""


@dataclass(slots=True)
class Found:
    """The usable outlines and points of a map file, and what was skipped."""

    outlines: list[FoundOutline] = field(default_factory=list)
    points: list[Spot] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)


def found_in(features: Iterable[Feature]) -> Found:
    """Sort features into outlines and points, simplifying and repairing the outlines.

    A line that comes back near its start, such as a walk round the park, is an outline too.
    """
    found, builder = Found(), _OutlineBuilder()
    for count, feature in enumerate(features):
        if count == MAX_FEATURES:
            found.skipped.append(
                Skipped("The rest", f"only the first {MAX_FEATURES} things in a file are read")
            )
            break
        if isinstance(feature, Spot):
            found.points.append(feature)
        elif isinstance(feature, Skipped):
            found.skipped.append(feature)
        else:
            try:
                found.outlines.append(builder.outline(feature))
            except UnusableFeature as reason:
                found.skipped.append(Skipped(feature.name, str(reason)))
    return found


class _OutlineBuilder:
    def __init__(self) -> None:
        self._repairs = 0

    def outline(self, feature: Area | Line) -> FoundOutline:
        drawn = [[feature.positions]] if isinstance(feature, Line) else feature.polygons
        if min(len(ring) for rings in drawn for ring in rings) < 3:
            raise UnusableFeature("it has fewer than the three points that an outline needs")
        if sum(map(len, drawn)) > _MAX_RINGS:
            raise UnusableFeature(f"it has more than {_MAX_RINGS} separate parts and holes")
        frame = Frame(*drawn[0][0][0])
        lines = [[_in_metres(frame, ring) for ring in rings] for rings in drawn]
        notes = _closing_notes(lines[0][0]) if isinstance(feature, Line) else []
        lines, tolerance = _simplified(lines)
        if tolerance:
            notes.append(f"it was simplified, to within {tolerance:g} m")
        whole = shapely.union_all([self._polygon(rings, notes) for rings in lines])
        parts = [part for part in polygons(whole) if part.area >= _MIN_AREA]
        if not parts:
            raise UnusableFeature(f"it encloses less than {_MIN_AREA} m²")
        if shapely.get_num_coordinates(parts).sum() > 4 * MAX_CORNERS:
            raise UnusableFeature("it is too tangled to make an outline of")
        rings = [[part.exterior, *part.interiors] for part in parts]
        on_earth = [[[frame.to_earth(x, y) for x, y in ring.coords[:-1]] for ring in part] for part in rings]
        return FoundOutline(
            feature.name, on_earth, sum(part.area for part in parts), list(dict.fromkeys(notes))
        )

    def _polygon(self, rings: list[shapely.LineString], notes: list[str]) -> BaseGeometry:
        outer, *holes = (self._inside(ring, notes) for ring in rings)
        return outer.difference(shapely.union_all(holes)) if holes else outer

    def _inside(self, ring: shapely.LineString, notes: list[str]) -> BaseGeometry:
        """The area that a ring encloses, however many times: two laps of a field are still the field."""
        if len(ring.coords) < 3 + ring.is_closed:
            return shapely.Polygon()
        if (polygon := shapely.Polygon(ring.coords)).is_valid:
            return polygon
        self._repairs += 1
        if self._repairs > _MAX_REPAIRS:
            raise UnusableFeature(
                f"it crosses itself, and only {_MAX_REPAIRS} such outlines in a file are mended"
            )
        notes.append("it crossed itself, so it now covers all of its loops")
        edges = shapely.get_parts(shapely.union_all([polygon.exterior], grid_size=0.01))
        return shapely.union_all(shapely.get_parts(shapely.polygonize(edges)))


def _in_metres(frame: Frame, ring: list[LatLng]) -> shapely.LineString:
    thinned = [*ring[: -1 : 1 + len(ring) // _MAX_POINTS], ring[-1]]
    points = frame.all_to_local(np.array(thinned))
    if not (across := np.abs(points).max()) <= _MAX_REACH_METERS:
        raise UnusableFeature(f"it reaches over {across / 1000:,.0f} km, which is too far for a game")
    return shapely.LineString(points)


def _closing_notes(line: shapely.LineString) -> list[str]:
    gap = shapely.Point(line.coords[0]).distance(shapely.Point(line.coords[-1]))
    if gap > _MAX_GAP_SHARE * line.length:
        raise UnusableFeature(
            f"it is a line that does not come back to its start; its ends are {gap:,.0f} m apart"
        )
    return [f"its ends were {gap:,.0f} m apart, and are now joined"] if gap >= 1 else []


def _simplified(lines: list[list[shapely.LineString]]) -> tuple[list[list[shapely.LineString]], float]:
    simple, tolerance = lines, 0.0
    while sum(len(ring.coords) for rings in simple for ring in rings) > MAX_CORNERS:
        tolerance = 2 * tolerance or 0.5
        simple = [
            [shapely.LineString(r.simplify(tolerance, preserve_topology=False).coords) for r in rings]
            for rings in lines
        ]
    return simple, tolerance
