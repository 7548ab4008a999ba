"""Which tick a past moment on the caller's clock fell in, for inputs that arrive late."""

from bisect import bisect_right
from operator import itemgetter

from msgspec import Struct, field

_TICK_MS = 1000
_DRIFT_MS = 250
_MAX_MARKS = 5000


class ClockHistory(Struct):
    """Its times are the `at_ms` of inputs."""

    # A time and its tick. Later ticks follow a second apart, so another is needed only after a delay.
    marks: list[tuple[int, int]] = field(default_factory=list)
    # When the game started or resumed, and when it next paused or ended, in turn.
    switches: list[int] = field(default_factory=list)

    def set_running(self, running: bool, at_ms: int, tick: int) -> None:
        if running != (len(self.switches) % 2 == 1):
            self.switches.append(at_ms)
            if running:
                self.marks.append((at_ms, tick))

    def time_of(self, tick: int) -> int:
        """When a tick that is still to come is due."""
        since_ms, since_tick = self.marks[-1]
        return since_ms + (tick - since_tick) * _TICK_MS

    def note_tick(self, at_ms: int, tick: int) -> None:
        if abs(at_ms - self.time_of(tick)) > _DRIFT_MS:
            self.marks.append((at_ms, tick))
            del self.marks[:-_MAX_MARKS]

    def tick_at(self, at_ms: int, latest_tick: int) -> int | None:
        """The last tick before that moment. None if the game was not running then."""
        after = bisect_right(self.marks, at_ms, key=itemgetter(0))
        if after == 0 or bisect_right(self.switches, at_ms) % 2 == 0:
            return None
        since_ms, since_tick = self.marks[after - 1]
        if after < len(self.marks):
            next_ms, next_tick = self.marks[after]
            resumed_then = self.switches[bisect_right(self.switches, next_ms) - 1] == next_ms
            latest_tick = next_tick if resumed_then else next_tick - 1
        return min(since_tick + (at_ms - since_ms) // _TICK_MS, latest_tick)
