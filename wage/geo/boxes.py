"""Finding among many regions the few that are at or near a point, by their bounding boxes."""

import math
from collections.abc import Sequence

import numpy as np

from wage.geo.plane import XY
from wage.geo.region import Disc, Piece, Region

_MARGIN_METERS = 0.01  # more than any tolerance with which a region covers a point


class RegionIndex:
    """Its answers are those of asking each region in turn."""

    def __init__(self, regions: Sequence[Region]) -> None:
        self._regions = regions
        boxes = np.array([_box(region) for region in regions], dtype=np.float64).reshape(-1, 4)
        self._west, self._south = (boxes[:, :2] - _MARGIN_METERS).T
        self._east, self._north = (boxes[:, 2:] + _MARGIN_METERS).T

    def may_cover(self, point: XY) -> list[int]:
        """In order, the indexes of all the regions that cover the point, and perhaps of others."""
        x, y = point
        inside = (self._west <= x) & (x <= self._east) & (self._south <= y) & (y <= self._north)
        indexes: list[int] = inside.nonzero()[0].tolist()
        return indexes

    def nearest(self, point: XY) -> int:
        """The index of the region at the least distance, and of equals the first. There must be one."""
        x, y = point
        dx = np.maximum(self._west - x, x - self._east).clip(min=0)
        dy = np.maximum(self._south - y, y - self._north).clip(min=0)
        at_least, best = np.hypot(dx, dy), (math.inf, 0)
        for index in map(int, at_least.argsort(kind="stable")):
            if (at_least[index], index) > best:
                break
            best = min(best, (self._regions[index].distance(point), index))
        return best[1]


def _box(piece: Piece) -> tuple[float, float, float, float]:
    """West, south, east and north. An empty region's box holds no point."""
    if isinstance(piece, Disc):
        (x, y), radius = piece.center, piece.radius
        return x - radius, y - radius, x + radius, y + radius
    if not isinstance(piece, Region):
        return piece.box
    boxes = [_box(part) for part in piece.pieces] or [(math.inf, math.inf, -math.inf, -math.inf)]
    west, south, east, north = zip(*boxes, strict=True)
    return min(west), min(south), max(east), max(north)
