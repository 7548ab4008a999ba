"""Telling a tracker app's backlog from a phone whose clock is slow, in a game with late play.

Both post fixes that seem old. A backlog arrives faster than it was made, and a slow clock's fixes never do.
"""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from wage.server.protocol.messages import Position

CLOCK_TOLERANCE_SECONDS = 30
"""How far a live fix's time may be from the server's, either way."""

ON_TIME_SECONDS = 5
"""A post that is slower than usual by more than this may be part of a backlog."""

_BURST_GAP_SECONDS = 3
_MIN_FIX_GAP_SECONDS = 0.5
_MIN_GAIN_SECONDS = 2  # Some apps round their times to the second.
_MIN_GAIN_SHARE = 0.25


class TimedFix(NamedTuple):
    taken_at: float
    position: Position


@dataclass(slots=True)
class _Burst:
    """Old fixes that arrive one straight after another."""

    began_at: float
    first_lag: float
    latest_at: float = 0.0
    undecided: list[TimedFix] = field(default_factory=list)


@dataclass(eq=False)
class TrackerBacklog:
    """Times are seconds since 1970: `now` by the server's calendar, and `taken_at` by the phone's."""

    _max_fixes: int
    _usual_lag: float | None = None
    """How old a live fix seems as it arrives. None until one has shown that the phone's clock is right."""
    _newest: float = -math.inf
    _was_set_back: bool = False
    _burst: _Burst | None = None
    _backlog: list[TimedFix] = field(default_factory=list)

    def keeps(self, fix: TimedFix, now: float) -> bool:
        """Whether it may be part of a backlog. If not, the caller treats it as a live fix."""
        lag = now - fix.taken_at
        if lag < -CLOCK_TOLERANCE_SECONDS:
            return False
        if lag <= min(max(self._usual_lag or 0, 0) + ON_TIME_SECONDS, CLOCK_TOLERANCE_SECONDS):
            self._trust(fix, lag if self._usual_lag is None else min(lag, self._usual_lag))
            return False
        if fix.taken_at < self._newest - ON_TIME_SECONDS:
            self._was_set_back, self._burst = True, None
        if self._was_set_back or fix.taken_at < self._newest + _MIN_FIX_GAP_SECONDS:
            return False
        self._newest = fix.taken_at
        burst = self._burst = self._burst or _Burst(now, lag)
        burst.latest_at = now
        if len(self._backlog) + len(burst.undecided) < self._max_fixes:
            burst.undecided.append(fix)
        if burst.first_lag - lag > max(_MIN_GAIN_SECONDS, _MIN_GAIN_SHARE * (now - burst.began_at)):
            self._backlog += burst.undecided
            burst.undecided = []
        return True

    def end_burst(self, now: float) -> TimedFix | None:
        """If a burst has ended without proving to be a backlog, its last fix, to be treated as a live one."""
        burst = self._burst
        if burst is None:
            return None
        is_slow = bool(burst.undecided) and now - burst.began_at >= 2 * _BURST_GAP_SECONDS
        if not is_slow and now - burst.latest_at < _BURST_GAP_SECONDS:
            return None
        self._burst = None
        if not burst.undecided:
            return None
        last = burst.undecided[-1]
        if (lag := burst.latest_at - last.taken_at) <= CLOCK_TOLERANCE_SECONDS:
            self._trust(last, lag)
        return last

    def release(self) -> list[TimedFix]:
        """The fixes that count, with their times by the server's calendar. Each is given once."""
        if (lag := self._usual_lag) is None:
            return []
        fixes, self._backlog = self._backlog, []
        return [TimedFix(fix.taken_at + lag, fix.position) for fix in fixes]

    def _trust(self, fix: TimedFix, lag: float) -> None:
        self._usual_lag, self._was_set_back, self._burst = lag, False, None
        self._newest = max(self._newest, fix.taken_at)
