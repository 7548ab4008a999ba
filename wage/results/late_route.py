"""Putting a player's late fixes in their place among the live ones."""

from operator import attrgetter
from typing import NamedTuple

from wage.geo import Frame
from wage.geo.gps_filter import GpsReading
from wage.results.odometer import Odometer
from wage.results.track import Track


class _Step(NamedTuple):
    at_ms: int
    tick: int
    """The first that shows it."""
    fix: GpsReading | None = None
    """None where the path breaks."""
    is_stop: bool = False
    """They are out of play from this tick on."""


class LateRoute:
    """The fixes that a game with late play believed, in the order in which they arrived."""

    def __init__(self) -> None:
        self.has_late_fixes = False
        self._steps: list[_Step] = []

    def add(self, fix: GpsReading, tick: int, *, is_late: bool = False) -> None:
        self._steps.append(_Step(fix.at_ms, tick, fix))
        self.has_late_fixes |= is_late

    def cut(self, at_ms: int, tick: int, *, is_stop: bool = False) -> None:
        self._steps.append(_Step(at_ms, tick, None, is_stop))

    def rebuilt(self, last_tick: int, frame: Frame) -> tuple[Track, Odometer]:
        """The track and the distance, as they would have been if every fix had been on time."""
        track, odometer, position, tick = Track(), Odometer(), None, 0
        for step in [*sorted(self._steps, key=attrgetter("at_ms")), _Step(0, last_tick + 1)]:
            until = max(tick, min(step.tick, last_tick + 1))
            if position:
                for second in range(tick, until):
                    track.mark(second, position, frame)
            tick = until
            if step.fix is None:
                track.cut()
                odometer.break_path()
                position = None if step.is_stop else position
            else:
                odometer.read(step.fix)
                position = step.fix.position
        return track, odometer
