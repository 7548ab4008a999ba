"""Turning a file's features into outlines that a zone can take, and points."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from wage.geo.files.features import Area, Feature, LatLng, Line, Skipped, Spot, UnusableFeature
from wage.geo.files.segments import Chain, chains
from wage.geo.projection import Frame
from wage.geo.region import polygons
from wage.i18n import tr, trn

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

    A line that comes back near its start, such as a walk round the park, is an outline too. So are lines
    that do so once they are joined end to end.
    """
    found, builder = Found(), _OutlineBuilder()
    open_lines: list[tuple[Line, Skipped]] = []
    for count, feature in enumerate(_with_tracks_joined(features, builder)):
        if count == MAX_FEATURES:
            found.skipped.append(
                Skipped(
                    tr("The rest"), tr("only the first {limit} things in a file are read", limit=MAX_FEATURES)
                )
            )
            break
        if isinstance(feature, Spot):
            found.points.append(feature)
        elif isinstance(feature, Skipped):
            found.skipped.append(feature)
        elif isinstance(feature, FoundOutline):
            found.outlines.append(feature)
        else:
            try:
                found.outlines.append(builder.outline(feature))
            except UnusableFeature as reason:
                found.skipped.append(skipped := Skipped(feature.name, str(reason)))
                if isinstance(feature, Line) and feature.positions:
                    open_lines.append((feature, skipped))
    _join_open_lines(found, open_lines, builder)
    return found


def _with_tracks_joined(
    features: Iterable[Feature], builder: "_OutlineBuilder"
) -> Iterator[Feature | FoundOutline]:
    """The features, with an outline in place of the parts of a track that make one together."""
    parts: list[Line] = []
    skipped: list[Skipped] = []  # among the parts, which they must not separate

    def joined() -> Iterator[Feature | FoundOutline]:
        for chain in chains(parts, is_one_track=True):
            yield from [outline] if (outline := builder.joined_outline(chain)) else chain.lines
        yield from skipped
        parts.clear()
        skipped.clear()

    for feature in features:
        line = feature if isinstance(feature, Line) and feature.track and feature.positions else None
        is_among_parts = isinstance(feature, Skipped) and len(skipped) < MAX_FEATURES
        if parts and not is_among_parts and not (line and line.track is parts[0].track):
            yield from joined()
        if line:
            parts.append(line)
        elif parts and isinstance(feature, Skipped):
            skipped.append(feature)
        else:
            yield feature
    yield from joined()


def _join_open_lines(
    found: Found, open_lines: list[tuple[Line, Skipped]], builder: "_OutlineBuilder"
) -> None:
    """Make outlines of separate lines whose ends meet, such as a walk that was saved as two tracks."""
    reports = {id(line): skipped for line, skipped in open_lines}
    for chain in chains([line for line, _ in open_lines], is_one_track=False):
        if outline := builder.joined_outline(chain):
            found.outlines.append(outline)
            used = {id(reports[id(line)]) for line in chain.lines}
            found.skipped = [skipped for skipped in found.skipped if id(skipped) not in used]


class _OutlineBuilder:
    def __init__(self) -> None:
        self._repairs = 0

    def joined_outline(self, chain: Chain) -> FoundOutline | None:
        """The outline of several lines together, or None if they make none."""
        first, *others = chain.lines
        if not others:
            return None
        try:
            outline = self.outline(Line(first.track.name if first.track else first.name, chain.positions))
        except UnusableFeature:
            return None
        count, gap = len(chain.lines), chain.longest_gap
        if gap >= 1:
            note = trn(
                "{count:,} line was joined, across gaps of up to {gap:,.0f} m",
                "{count:,} lines were joined, across gaps of up to {gap:,.0f} m",
                count,
                gap=gap,
            )
        else:
            note = trn("{count:,} line was joined", "{count:,} lines were joined", count)
        outline.notes.insert(0, note)
        return outline

    def outline(self, feature: Area | Line) -> FoundOutline:
        drawn = [[feature.positions]] if isinstance(feature, Line) else feature.polygons
        if min(len(ring) for rings in drawn for ring in rings) < 3:
            raise UnusableFeature(tr("it has fewer than the three points that an outline needs"))
        if sum(map(len, drawn)) > _MAX_RINGS:
            raise UnusableFeature(tr("it has more than {limit} separate parts and holes", limit=_MAX_RINGS))
        frame = Frame(*drawn[0][0][0])
        lines = [[_in_metres(frame, ring) for ring in rings] for rings in drawn]
        notes = _closing_notes(lines[0][0]) if isinstance(feature, Line) else []
        lines, tolerance = _simplified(lines)
        if tolerance:
            notes.append(tr("it was simplified, to within {tolerance:g} m", tolerance=tolerance))
        whole = shapely.union_all([self._polygon(rings, notes) for rings in lines])
        parts = [part for part in polygons(whole) if part.area >= _MIN_AREA]
        if not parts:
            raise UnusableFeature(tr("it encloses less than {area} m²", area=_MIN_AREA))
        if shapely.get_num_coordinates(parts).sum() > 4 * MAX_CORNERS:
            raise UnusableFeature(tr("it is too tangled to make an outline of"))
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
                tr(
                    "it crosses itself, and only {limit} such outlines in a file are mended",
                    limit=_MAX_REPAIRS,
                )
            )
        notes.append(tr("it crossed itself, so it now covers all of its loops"))
        edges = shapely.get_parts(shapely.union_all([polygon.exterior], grid_size=0.01))
        return shapely.union_all(shapely.get_parts(shapely.polygonize(edges)))


def _in_metres(frame: Frame, ring: list[LatLng]) -> shapely.LineString:
    thinned = [*ring[: -1 : 1 + len(ring) // _MAX_POINTS], ring[-1]]
    points = frame.all_to_local(np.array(thinned))
    if not (across := np.abs(points).max()) <= _MAX_REACH_METERS:
        raise UnusableFeature(
            tr("it reaches over {across:,.0f} km, which is too far for a game", across=across / 1000)
        )
    return shapely.LineString(points)


def _closing_notes(line: shapely.LineString) -> list[str]:
    gap = shapely.Point(line.coords[0]).distance(shapely.Point(line.coords[-1]))
    if gap > _MAX_GAP_SHARE * line.length:
        raise UnusableFeature(
            tr("it is a line that does not come back to its start; its ends are {gap:,.0f} m apart", gap=gap)
        )
    return [tr("its ends were {gap:,.0f} m apart, and are now joined", gap=gap)] if gap >= 1 else []


def _simplified(lines: list[list[shapely.LineString]]) -> tuple[list[list[shapely.LineString]], float]:
    simple, tolerance = lines, 0.0
    while sum(len(ring.coords) for rings in simple for ring in rings) > MAX_CORNERS:
        tolerance = 2 * tolerance or 0.5
        simple = [
            [shapely.LineString(r.simplify(tolerance, preserve_topology=False).coords) for r in rings]
            for rings in lines
        ]
    return simple, tolerance
