"""Putting a player's late fixes in their place among the live ones."""

from bisect import insort
from copy import copy
from operator import attrgetter

from msgspec import Struct, field

from wage.geo import Frame
from wage.geo.gps_filter import GpsReading
from wage.results.odometer import Odometer
from wage.results.track import Track

_TIME = attrgetter("at_ms")


class _Step(Struct, frozen=True, array_like=True, gc=False):
    at_ms: int
    tick: int
    """The first that shows it."""
    fix: GpsReading | None = None
    """None where the path breaks."""
    is_stop: bool = False
    """They are out of play from this tick on."""

    def measure(self, odometer: Odometer) -> None:
        if self.fix:
            odometer.read(self.fix)
        else:
            odometer.break_path()


class LateRoute(Struct, array_like=True):
    """The fixes that a game with late play believed."""

    max_steps: int | None = None
    """With this, the steps are kept in order of time, and the earliest are measured and forgotten."""
    steps: list[_Step] = field(default_factory=list)
    has_late_fixes: bool = False
    forgotten: Odometer = field(default_factory=Odometer)
    forgotten_until_ms: int | None = None
    is_in_order: bool = True
    """False once a step has come that belongs among the forgotten ones. Then `meters` is wrong."""

    @property
    def meters(self) -> float:
        """The distance, as it would have been if every fix had been on time."""
        odometer = copy(self.forgotten)
        for step in sorted(self.steps, key=_TIME):
            step.measure(odometer)
        return odometer.meters

    def add(self, fix: GpsReading, tick: int, *, is_late: bool = False) -> None:
        self._add(_Step(fix.at_ms, tick, fix))
        self.has_late_fixes |= is_late

    def cut(self, at_ms: int, tick: int, *, is_stop: bool = False) -> None:
        self._add(_Step(at_ms, tick, None, is_stop))

    def track(self, last_tick: int, frame: Frame) -> Track:
        """The track, as it would have been if every fix had been on time."""
        track, position, tick = Track(), None, 0
        for step in [*sorted(self.steps, key=_TIME), _Step(0, last_tick + 1)]:
            until = max(tick, min(step.tick, last_tick + 1))
            if position and until > tick:
                track.mark(tick, position, frame, until - tick)
            tick = until
            if step.fix is None:
                track.cut()
                position = None if step.is_stop else position
            else:
                position = step.fix.position
        return track

    def _add(self, step: _Step) -> None:
        steps = self.steps
        if self.max_steps is None or not steps or step.at_ms >= steps[-1].at_ms:
            steps.append(step)
        else:
            insort(steps, step, key=_TIME)
            if self.forgotten_until_ms is not None and step.at_ms < self.forgotten_until_ms:
                self.is_in_order = False
        if self.max_steps and len(steps) > self.max_steps:
            earliest = steps.pop(0)
            earliest.measure(self.forgotten)
            self.forgotten_until_ms = earliest.at_ms
