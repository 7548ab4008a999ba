"""Shortest paths inside an area and around its walls."""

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


class WalkableArea:
    """Where a walker may go: inside all of `bounds` and outside all of `walls`."""

    def __init__(self, bounds: Sequence[BaseGeometry], walls: Sequence[BaseGeometry] = ()) -> None:
        free: BaseGeometry = shapely.intersection_all(list(bounds)).buffer(
            -_EDGE_CLEARANCE, join_style="mitre"
        )
        for wall in walls:
            free = free.difference(wall.buffer(_WALL_CLEARANCE, join_style="mitre"))
        self._components = [_Component(polygon) for polygon in polygons(free)]

    def walk(self, start: XY, goal: XY, meters: float) -> XY:
        """The point `meters` along a shortest path to `goal`, or to the reachable point nearest to it."""
        if not self._components:
            return start
        component = min(self._components, key=lambda component: distance(start, component.nearest(start)))
        entry = component.nearest(start)
        for corner in [entry, *component.shortest_path(entry, component.nearest(goal))]:
            stretch = distance(start, corner)
            start = towards(start, corner, meters)
            meters -= stretch
            if meters <= 0:
                break
        return rounded(*start)

    def is_clear(self, start: XY, end: XY) -> bool:
        return any(component.is_clear(start, end) for component in self._components)


class _Component:
    """One connected part of the area. Shortest paths bend only at its reflex corners, tangent to them."""

    def __init__(self, polygon: shapely.Polygon) -> None:
        self._polygon = orient(polygon)
        self._padded = polygon.buffer(_SLACK, join_style="mitre")
        shapely.prepare(self._padded)
        self._links: dict[int, list[int]] = {}

    def nearest(self, point: XY) -> XY:
        if shapely.intersects_xy(self._padded, *point):
            return point
        found = nearest_points(self._polygon, shapely.Point(point))[0]
        return found.x, found.y

    def is_clear(self, start: XY, end: XY) -> bool:
        return start == end or bool(self._padded.covers(shapely.linestrings([start, end])))

    def shortest_path(self, start: XY, goal: XY) -> list[XY]:
        """The bends of a shortest path and then the goal, found by A*."""
        if self.is_clear(start, goal):
            return [goal]
        points: list[XY] = [(x, y) for x, y in self._corners[1].tolist()]
        last_bends = set(self._tangent_corners(goal))
        queue: list[tuple[float, float, tuple[int, ...]]] = []

        def extend(bends: tuple[int, ...], walked: float, here: XY, corners: list[int]) -> None:
            for corner in corners:
                length = walked + distance(here, points[corner])
                heapq.heappush(queue, (length + distance(points[corner], goal), length, (*bends, corner)))

        extend((), 0.0, start, self._tangent_corners(start))
        reached = set()
        while queue:
            _, walked, bends = heapq.heappop(queue)
            corner = bends[-1]
            if corner in last_bends:
                return [*(points[bend] for bend in bends), goal]
            if corner not in reached:
                reached.add(corner)
                if corner not in self._links:
                    self._links[corner] = self._tangent_corners(points[corner])
                extend(bends, walked, points[corner], self._links[corner])
        return []

    @cached_property
    def _corners(self) -> NDArray[np.float64]:
        """The reflex corners, as three arrays: the vertex before each, itself, and the vertex after."""
        found = []
        for ring in (self._polygon.exterior, *self._polygon.interiors):
            at = np.array(ring.coords[:-1])
            before, after = np.roll(at, 1, axis=0), np.roll(at, -1, axis=0)
            found.append(np.stack([before, at, after])[:, _cross(at - before, after - at) < 0])
        return np.concatenate(found, axis=1)

    def _tangent_corners(self, point: XY) -> list[int]:
        """The corners that a straight walk from `point` reaches without heading into their wall."""
        before, at, after = self._corners
        sight = at - point
        reach = np.hypot(*sight.T)
        sides = [_cross(sight, edge) / np.hypot(*edge.T) for edge in (before - at, after - at)]
        along_an_edge = np.minimum(abs(sides[0]), abs(sides[1])) <= 2 * _SLACK
        (tangent,) = (((sides[0] * sides[1] >= 0) | along_an_edge) & (reach > 0)).nonzero()
        if not len(tangent):
            return []
        lines = shapely.linestrings(
            np.stack([np.broadcast_to(point, at[tangent].shape), at[tangent]], axis=1)
        )
        return [int(corner) for corner in tangent[shapely.covers(self._padded, lines)]]


def _cross(a: NDArray[np.float64], b: NDArray[np.float64]) -> NDArray[np.float64]:
    return a[:, 0] * b[:, 1] - a[:, 1] * b[:, 0]
