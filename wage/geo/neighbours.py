"""Range and nearest-neighbour queries over a list of positions."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from wage.geo.plane import TOLERANCE, XY

Indexes = NDArray[np.int64]
Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]

MAX_FOR_PLAIN_LOOPS = 32
"""Up to this many positions, plain loops are faster than numpy, which has a fixed cost for each call."""

_NO_POSITION = (math.nan, math.nan)
_NEAREST_FIRST = 64  # Most callers stop within this many results, so the rest are sorted only on demand.


class PositionIndex:
    """The positions of a list of things. A thing with no position is near nothing."""

    def __init__(self, positions: Sequence[XY | None]) -> None:
        self._positions = list(positions)
        self._columns: tuple[Floats, Floats] | None = None

    def move(self, index: int, position: XY | None) -> None:
        self._positions[index] = position
        if self._columns:
            self._columns[0][index], self._columns[1][index] = position or _NO_POSITION

    def around(
        self, center: XY, meters: float | Floats = math.inf, among: Mask | None = None
    ) -> Iterator[tuple[int, float]]:
        """The index and distance of each thing in range: nearest first, and in list order on a tie.

        `meters` may give a range for each thing, and `among` leaves out those for which it is false.
        """
        if among is not None:
            meters = np.where(among, meters, -1.0)
        if isinstance(meters, np.ndarray) or len(self._positions) > MAX_FOR_PLAIN_LOOPS:
            return self._around_many(center, meters)
        (x, y), reach, found = center, meters + TOLERANCE, []
        for index, position in enumerate(self._positions):
            if position:
                dx, dy = position[0] - x, position[1] - y
                if (distance := math.sqrt(dx * dx + dy * dy)) <= reach:
                    found.append((int(distance * 1e6 + 0.5), index, distance))
        found.sort()
        return iter([(index, distance) for _, index, distance in found])

    def nearest(self, center: XY, count: int) -> list[int]:
        """The indexes alone, of the first `count` that `around` would give."""
        if len(self._positions) > MAX_FOR_PLAIN_LOOPS:
            keys, _ = self._sort_keys(center, math.inf)
            if len(keys) > count:
                keys = np.partition(keys, count)[:count]
            keys.sort()
            indexes: list[int] = (keys % len(self._positions)).tolist()
            return indexes
        dist = math.dist
        found = [(int(dist(p, center) * 1e6 + 0.5), index) for index, p in enumerate(self._positions) if p]
        found.sort()
        return [index for _, index in found[:count]]

    def nearest_to_each(self, centers: Sequence[XY], count: int) -> Indexes:
        """For each centre, the indexes that `nearest` gives, in no order. There must be more than `count`."""
        all_x, all_y = self._as_columns()
        (placed,) = (~np.isnan(all_x)).nonzero()
        x, y = np.array(centers).T[:, :, None]
        squares, dy = all_x[placed] - x, all_y[placed] - y
        squares *= squares
        dy *= dy
        squares += dy
        keys = (np.sqrt(squares, out=squares) * 1e6 + 0.5).astype(np.int64)
        keys *= len(all_x)
        keys += placed
        keys.partition(count, axis=1)
        found: Indexes = keys[:, :count] % len(all_x)
        return found

    def distances(self, center: XY) -> Floats:
        """To each thing, or NaN if it has no position."""
        x, y = self._as_columns()
        dx, dy = x - center[0], y - center[1]
        distances: Floats = np.sqrt(dx * dx + dy * dy)
        return distances

    def pairs(self, meters: float) -> tuple[Indexes, Indexes, Floats]:
        """Every pair in range once, the lower index first, with its distance.

        A sweep from west to east: only those within `meters` of each other's x are measured.
        """
        all_x, all_y = self._as_columns()
        order = all_x.argsort()[: np.count_nonzero(~np.isnan(all_x))]
        x, y = all_x[order], all_y[order]
        ranks = np.arange(len(order))
        counts = x.searchsorted(x + (meters + TOLERANCE), side="right") - ranks - 1
        west = ranks.repeat(counts)
        east = np.arange(len(west)) - (counts.cumsum() - counts - ranks - 1).repeat(counts)
        dx, dy = x[west] - x[east], y[west] - y[east]
        distances = np.sqrt(dx * dx + dy * dy)
        near = distances <= meters + TOLERANCE
        a, b = order[west[near]], order[east[near]]
        return np.minimum(a, b), np.maximum(a, b), distances[near]

    def _as_columns(self) -> tuple[Floats, Floats]:
        if self._columns is None:
            table = np.array([one or _NO_POSITION for one in self._positions], dtype=np.float64).reshape(
                -1, 2
            )
            self._columns = table[:, 0].copy(), table[:, 1].copy()
        return self._columns

    def _sort_keys(self, center: XY, meters: float | Floats) -> tuple[Indexes, Floats]:
        """For each thing in range, a key that sorts by micrometres and then by index; and all distances."""
        distances = self.distances(center)
        (found,) = (distances <= meters + TOLERANCE).nonzero()
        return (distances[found] * 1e6 + 0.5).astype(np.int64) * len(distances) + found, distances

    def _around_many(self, center: XY, meters: float | Floats) -> Iterator[tuple[int, float]]:
        keys, distances = self._sort_keys(center, meters)
        if len(keys) > _NEAREST_FIRST:
            keys.partition(_NEAREST_FIRST)
        for part in (keys[:_NEAREST_FIRST], keys[_NEAREST_FIRST:]):
            found = np.sort(part) % len(distances)
            yield from zip(found.tolist(), distances[found].tolist(), strict=True)
