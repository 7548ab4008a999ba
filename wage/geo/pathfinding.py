"""Walking within an area and round its walls."""

import heapq
from collections.abc import Sequence
from functools import cached_property

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry
from shapely.geometry.polygon import orient
from shapely.ops import nearest_points

from wage.geo.plane import XY, distance, rounded, towards
from wage.geo.region import polygons

# A disc's polygon lies a little inside the disc, so a walker keeps further off a wall than that.
_WALL_CLEARANCE = 0.25
# Rounding moves a position by up to 0.71 cm, which must neither leave the area nor block the next step.
_EDGE_CLEARANCE = 0.01
_SLACK = 0.009


class Ground:
    """Where a walker may go: inside all of `bounds` and outside all of `walls`."""

    def __init__(self, bounds: Sequence[BaseGeometry], walls: Sequence[BaseGeometry] = ()) -> None:
        free: BaseGeometry = shapely.intersection_all(list(bounds)).buffer(
            -_EDGE_CLEARANCE, join_style="mitre"
        )
        for wall in walls:
            free = free.difference(wall.buffer(_WALL_CLEARANCE, join_style="mitre"))
        self._islands = [_Island(polygon) for polygon in polygons(free)]

    def walk(self, start: XY, goal: XY, meters: float) -> XY:
        """Where one is after `meters` along a shortest way to `goal`, or to as near it as one can get."""
        if not self._islands:
            return start
        island = min(self._islands, key=lambda island: distance(start, island.nearest(start)))
        entry = island.nearest(start)
        for corner in [entry, *island.way(entry, island.nearest(goal))]:
            stretch = distance(start, corner)
            start = towards(start, corner, meters)
            meters -= stretch
            if meters <= 0:
                break
        return rounded(*start)

    def is_clear(self, start: XY, end: XY) -> bool:
        return any(island.is_clear(start, end) for island in self._islands)


class _Island:
    """One connected piece of ground. Shortest ways bend only at its jutting corners, and only graze them."""

    def __init__(self, polygon: shapely.Polygon) -> None:
        self._polygon = orient(polygon)
        self._roomy = polygon.buffer(_SLACK, join_style="mitre")
        shapely.prepare(self._roomy)
        self._links: dict[int, list[int]] = {}

    def nearest(self, point: XY) -> XY:
        if shapely.intersects_xy(self._roomy, *point):
            return point
        found = nearest_points(self._polygon, shapely.Point(point))[0]
        return found.x, found.y

    def is_clear(self, start: XY, end: XY) -> bool:
        return start == end or bool(self._roomy.covers(shapely.linestrings([start, end])))

    def way(self, start: XY, goal: XY) -> list[XY]:
        """The bends of a shortest way and then the goal, found by A*."""
        if self.is_clear(start, goal):
            return [goal]
        spots: list[XY] = [(x, y) for x, y in self._corners[1].tolist()]
        last_bends = set(self._grazed_from(goal))
        queue: list[tuple[float, float, tuple[int, ...]]] = []

        def extend(bends: tuple[int, ...], walked: float, here: XY, corners: list[int]) -> None:
            for corner in corners:
                length = walked + distance(here, spots[corner])
                heapq.heappush(queue, (length + distance(spots[corner], goal), length, (*bends, corner)))

        extend((), 0.0, start, self._grazed_from(start))
        reached = set()
        while queue:
            _, walked, bends = heapq.heappop(queue)
            corner = bends[-1]
            if corner in last_bends:
                return [*(spots[bend] for bend in bends), goal]
            if corner not in reached:
                reached.add(corner)
                if corner not in self._links:
                    self._links[corner] = self._grazed_from(spots[corner])
                extend(bends, walked, spots[corner], self._links[corner])
        return []

    @cached_property
    def _corners(self) -> NDArray[np.float64]:
        """The jutting corners, as three tables: the vertex before each, itself, and the vertex after."""
        found = []
        for ring in (self._polygon.exterior, *self._polygon.interiors):
            at = np.array(ring.coords[:-1])
            before, after = np.roll(at, 1, axis=0), np.roll(at, -1, axis=0)
            found.append(np.stack([before, at, after])[:, _cross(at - before, after - at) < 0])
        return np.concatenate(found, axis=1)

    def _grazed_from(self, point: XY) -> list[int]:
        """The corners that a straight walk from `point` reaches without heading into their wall."""
        before, at, after = self._corners
        sight = at - point
        reach = np.hypot(*sight.T)
        sides = [_cross(sight, edge) / np.hypot(*edge.T) for edge in (before - at, after - at)]
        along_an_edge = np.minimum(abs(sides[0]), abs(sides[1])) <= 2 * _SLACK
        (grazed,) = (((sides[0] * sides[1] >= 0) | along_an_edge) & (reach > 0)).nonzero()
        if not len(grazed):
            return []
        lines = shapely.linestrings(np.stack([np.broadcast_to(point, at[grazed].shape), at[grazed]], axis=1))
        return [int(corner) for corner in grazed[shapely.covers(self._roomy, lines)]]


def _cross(a: NDArray[np.float64], b: NDArray[np.float64]) -> NDArray[np.float64]:
    return a[:, 0] * b[:, 1] - a[:, 1] * b[:, 0]
