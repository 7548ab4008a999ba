"""When each session ticks, and whether the server keeps up."""

import asyncio
import logging
import math
from collections import deque
from collections.abc import Callable

from wage.server.metrics import TICK_LATENESS, TICKS_SKIPPED

log = logging.getLogger(__name__)

# Multiples of this, wrapped at 1, stay evenly spread however many there are.
_GOLDEN_RATIO = (math.sqrt(5) - 1) / 2
# Sessions share this many offsets within the second. A few that tick together find the CPU's caches warm.
OFFSETS = 25

LATE_SECONDS = 0.25
BAD_SECONDS, WINDOW_SECONDS = 5, 15


class TickLag:
    """A server lags when 5 of the last 15 seconds each had a late tick, so never for one stall."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._bad_seconds: deque[int] = deque(maxlen=BAD_SECONDS)

    @property
    def lagging(self) -> bool:
        bad = self._bad_seconds
        return len(bad) == BAD_SECONDS and self._clock() - bad[0] < WINDOW_SECONDS

    def record(self, lateness: float) -> None:
        TICK_LATENESS.observe(lateness)
        if lateness > LATE_SECONDS and (second := int(self._clock())) not in self._bad_seconds:
            was_lagging = self.lagging
            self._bad_seconds.append(second)
            if self.lagging and not was_lagging:
                log.warning(
                    "Ticks keep coming late, the last by %.2f s. The server has too much to do.", lateness
                )


class Ticker:
    """Calls `tick` once an interval, at an offset within it that is derived from `nth`.

    Ticks keep to a fixed grid, so they do not drift. One that is missed is skipped, not made up in a burst.
    """

    def __init__(self, tick: Callable[[], None], interval: float, nth: int, tick_lag: TickLag) -> None:
        self._tick = tick
        self._interval = interval
        self._offset = math.floor(nth * _GOLDEN_RATIO % 1 * OFFSETS) / OFFSETS * interval
        self._tick_lag = tick_lag
        self._loop = asyncio.get_running_loop()
        self._schedule_next(after=self._loop.time())

    def stop(self) -> None:
        self._timer.cancel()

    def _schedule_next(self, after: float) -> None:
        self._slot = math.floor((after - self._offset) / self._interval) + 1
        self._due = self._offset + self._slot * self._interval
        self._timer = self._loop.call_at(self._due, self._fire)

    def _fire(self) -> None:
        now, slot = self._loop.time(), self._slot
        self._tick_lag.record(max(0, now - self._due))
        # The margin keeps a timer that fires a little early, or very late, from ticking twice in a moment.
        self._schedule_next(after=now + self._interval / 4)
        if (skipped := self._slot - slot - 1) > 0:
            TICKS_SKIPPED.inc(skipped)
        self._tick()
