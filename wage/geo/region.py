"""Areas made of discs and outlines."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry
from shapely.geometry.polygon import orient

from wage.geo.plane import TOLERANCE, XY, Placement, distance, rounded

_DISC_ERROR_METERS = 0.1
_MAX_QUARTER_SEGMENTS = 64
_MAX_SIDES = 12
_EDGE_MARGIN_METERS = 0.001  # a point nearer to an edge than this is tested exactly, by shapely


@dataclass(frozen=True)
class Disc:
    """A filled circle. Points are tested against its radius, since a polygon would miss some at its edge."""

    center: XY
    radius: float

    def covers(self, point: XY) -> bool:
        dx, dy = point[0] - self.center[0], point[1] - self.center[1]
        return math.sqrt(dx * dx + dy * dy) <= self.radius + TOLERANCE

    def surrounds(self, point: XY) -> bool:
        return distance(point, self.center) < self.radius - TOLERANCE

    def placed(self, placement: Placement) -> "Disc":
        return Disc(rounded(*placement.of(self.center)), round(self.radius * placement.scale, 2))

    @cached_property
    def geometry(self) -> BaseGeometry:
        segments = math.ceil(math.pi / 4 * math.sqrt(self.radius / (2 * _DISC_ERROR_METERS)))
        return shapely.Point(self.center).buffer(self.radius, min(max(segments, 8), _MAX_QUARTER_SEGMENTS))


@dataclass(frozen=True)
class Outline:
    """A polygon. One that crosses itself covers each of its loops."""

    corners: tuple[XY, ...]

    def covers(self, point: XY) -> bool:
        (x, y), is_clear = point, bool(self._sides)
        for east, north, offset in self._sides:
            depth = east * x + north * y + offset
            if depth < -_EDGE_MARGIN_METERS:
                return False
            is_clear = is_clear and depth > _EDGE_MARGIN_METERS
        return is_clear or bool(shapely.intersects_xy(self.geometry, x, y))

    def surrounds(self, point: XY) -> bool:
        return bool(shapely.contains_xy(self.geometry, *point))

    def placed(self, placement: Placement) -> "Outline":
        return Outline(tuple(rounded(*placement.of(corner)) for corner in self.corners))

    @cached_property
    def geometry(self) -> BaseGeometry:
        geometry = shapely.MultiPolygon(list(polygons(shapely.make_valid(shapely.Polygon(self.corners)))))
        shapely.prepare(geometry)
        return geometry

    @cached_property
    def box(self) -> tuple[float, float, float, float]:
        """West, south, east and north."""
        xs, ys = zip(*self.corners, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    @cached_property
    def _sides(self) -> list[tuple[float, float, float]]:
        """For a small convex polygon, each side's inward normal and offset: a fast test for most points."""
        hull = self.geometry.convex_hull
        if (
            len(self.corners) > _MAX_SIDES
            or not isinstance(hull, shapely.Polygon)
            or not hull.equals(self.geometry)
        ):
            return []
        sides = []
        for (x, y), end in pairwise((corner[0], corner[1]) for corner in orient(hull).exterior.coords):
            length = distance((x, y), end)
            east, north = (y - end[1]) / length, (end[0] - x) / length
            sides.append((east, north, -(east * x + north * y)))
        return sides


class Region:
    """The union of some pieces, less some cutouts. Every edge counts as inside, a cutout's too."""

    def __init__(self, pieces: Sequence["Piece"] = (), cutouts: Sequence["Piece"] = ()) -> None:
        self.pieces, self.cutouts = pieces, cutouts

    def covers(self, point: XY) -> bool:
        if len(self.pieces) == 1 and not self.cutouts:
            return self.pieces[0].covers(point)
        return any(p.covers(point) for p in self.pieces) and not any(c.surrounds(point) for c in self.cutouts)

    def surrounds(self, point: XY) -> bool:
        """Whether the point is strictly inside: unlike in `covers`, an edge does not count."""
        return any(p.surrounds(point) for p in self.pieces) and not any(c.covers(point) for c in self.cutouts)

    def placed(self, placement: Placement) -> "Region":
        return Region([p.placed(placement) for p in self.pieces], [c.placed(placement) for c in self.cutouts])

    def distance(self, point: XY) -> float:
        """How far outside a point is."""
        if self.covers(point):
            return 0.0
        if self.geometry.is_empty:
            return math.inf
        if not self.cutouts and len(self.pieces) == 1 and isinstance(disc := self.pieces[0], Disc):
            return distance(point, disc.center) - disc.radius
        return float(self.geometry.distance(shapely.Point(point)))

    @cached_property
    def geometry(self) -> BaseGeometry:
        whole = shapely.union_all([piece.geometry for piece in self.pieces])
        return (
            whole.difference(shapely.union_all([c.geometry for c in self.cutouts])) if self.cutouts else whole
        )

    @cached_property
    def center(self) -> XY:
        """The centroid of the pieces, whatever is cut out of them."""
        centroid = (Region(self.pieces) if self.cutouts else self).geometry.centroid
        return (0.0, 0.0) if centroid.is_empty else rounded(centroid.x, centroid.y)

    @cached_property
    def interior_point(self) -> XY:
        """A point inside to head for: the centre, unless that is outside, as a ring's is."""
        if self.covers(self.center) or self.geometry.is_empty:
            return self.center
        point = self.geometry.representative_point()
        return rounded(point.x, point.y)

    @cached_property
    def heart(self) -> XY:
        """The name of `interior_point` in release 0.1.0."""
        return self.interior_point

    def rings(self) -> list[list[list[XY]]]:
        """Each polygon as its outer ring and then its holes, with no corner repeated."""
        return [
            [[(x, y) for x, y in ring.coords[:-1]] for ring in (polygon.exterior, *polygon.interiors)]
            for polygon in polygons(self.geometry)
        ]


Piece = Disc | Outline | Region


def polygons(geometry: BaseGeometry) -> Iterator[shapely.Polygon]:
    """The parts of any geometry that have an area."""
    if isinstance(geometry, shapely.Polygon):
        if not geometry.is_empty:
            yield geometry
    else:
        for part in getattr(geometry, "geoms", ()):
            yield from polygons(part)


def random_point(geometry: BaseGeometry, draw: Callable[[], float]) -> XY | None:
    """A uniformly random point inside the geometry, with `draw` as the source of numbers from 0 to 1."""
    if geometry.area == 0:
        return None
    west, south, east, north = geometry.bounds
    for _ in range(200):
        point = rounded(west + draw() * (east - west), south + draw() * (north - south))
        if shapely.contains_xy(geometry, *point):
            return point
    # Every try missed, so the geometry is a sliver, far smaller than its bounding box.
    inside = geometry.representative_point()
    return rounded(inside.x, inside.y)
