"""How far someone went, from fixes that wander even when they stand still."""

from math import dist, exp

from msgspec import Struct

from wage.geo import XY
from wage.geo.gps_filter import GpsReading

# GPS error drifts more slowly than anyone walks. A mark that trails the fixes with this time constant keeps
# up with drift, but falls behind a walker.
_LAG_MS = 19_000


class Odometer(Struct, array_like=True, gc=False):
    """Counts a leg each time the fixes get further ahead of a trailing mark than their error explains."""

    counted: float = 0.0
    last: XY | None = None
    before_last: XY | None = None
    leg_start: XY = (0.0, 0.0)
    mark: XY = (0.0, 0.0)
    here: XY = (0.0, 0.0)
    margin: float = 0.0
    at_ms: int = 0

    @property
    def meters(self) -> float:
        unfinished = dist(self.leg_start, self.here)
        return self.counted + (unfinished if unfinished > self.margin else 0)

    def break_path(self) -> None:
        """Do not count the distance to the next position, which was not walked in the game."""
        self.counted, self.leg_start = self.meters, self.here
        self.last = self.before_last = None

    def step(self, position: XY) -> None:
        """Count the distance to an exact position."""
        if self.last:
            self.counted += dist(self.leg_start, position)
        self.before_last, self.last = self.last, position
        self.leg_start = self.mark = self.here = position

    def read(self, fix: GpsReading) -> None:
        """This runs for every fix of a live game, so the medians are written out."""
        position, last, before_last = fix.position, self.last, self.before_last
        if last is None:
            self.leg_start = self.mark = last = before_last = position
        (east, north), (x1, y1) = position, last
        if before_last is None:
            east, north = (x1 + east) / 2, (y1 + north) / 2
        else:  # The median of three, so that one wild fix moves nothing.
            x2, y2 = before_last
            if x1 > x2:
                x1, x2 = x2, x1
            if y1 > y2:
                y1, y2 = y2, y1
            east = x1 if east < x1 else x2 if east > x2 else east
            north = y1 if north < y1 else y2 if north > y2 else north
        self.before_last, self.last = last, position
        self.here = here = east, north
        self.margin = fix.margin
        if dist(self.mark, here) > self.margin:
            self.counted += dist(self.leg_start, here)
            self.leg_start = self.mark = here
        else:
            (x, y), pull = self.mark, 1 - exp((self.at_ms - fix.at_ms) / _LAG_MS)
            self.mark = x + (east - x) * pull, y + (north - y) * pull
        self.at_ms = fix.at_ms
