"""How far someone went, from fixes that wander even when they stand still."""

import math
from collections import deque
from statistics import median

from wage.geo import XY
from wage.geo.gps_filter import GpsReading
from wage.geo.plane import distance

# GPS error drifts more slowly than anyone walks. A mark that trails the fixes with this time constant keeps
# up with drift, but falls behind a walker.
_LAG_MS = 19_000


class Odometer:
    """Counts a leg each time the fixes get further ahead of a trailing mark than their error explains."""

    def __init__(self) -> None:
        self._counted = 0.0
        self._recent: deque[XY] = deque(maxlen=3)
        self._leg_start = self._mark = self._here = (0.0, 0.0)
        self._margin = 0.0
        self._at_ms = 0

    @property
    def meters(self) -> float:
        unfinished = distance(self._leg_start, self._here)
        return self._counted + (unfinished if unfinished > self._margin else 0)

    def break_path(self) -> None:
        """Do not count the distance to the next position, which was not walked in the game."""
        self._counted, self._leg_start = self.meters, self._here
        self._recent.clear()

    def step(self, position: XY) -> None:
        """Count the distance to an exact position."""
        self._counted += distance(self._leg_start, position) if self._recent else 0
        self._recent.append(position)
        self._leg_start = self._mark = self._here = position

    def read(self, fix: GpsReading) -> None:
        if not self._recent:
            self._leg_start = self._mark = fix.position
            self._recent.extend([fix.position] * 2)
        self._recent.append(fix.position)
        east, north = map(median, zip(*self._recent, strict=True))  # so that one wild fix moves nothing
        pull = 1 - math.exp((self._at_ms - fix.at_ms) / _LAG_MS)
        self._here, self._margin, self._at_ms = (east, north), fix.margin, fix.at_ms
        if distance(self._mark, self._here) > fix.margin:
            self._counted += distance(self._leg_start, self._here)
            self._leg_start = self._mark = self._here
        else:
            x, y = self._mark
            self._mark = x + (east - x) * pull, y + (north - y) * pull
