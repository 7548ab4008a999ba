"""How much slower this machine is than the one that the limits on CPU time were chosen on."""

import math
import time
from collections.abc import Callable

REFERENCE_SECONDS = 0.0007
"""What the probe takes on a shared core of an AMD EPYC, with Python 3.11."""
MAX_SLOWDOWN = 20
REMEASURE_SECONDS = 5
"""A machine slows down when it is hot, saves power or shares its cores, so a measurement does not last."""


def probe_seconds() -> float:
    """The CPU time of a fixed piece of work that is like a tick: calls, floats and small dicts.

    It is the median of three runs.
    """
    times = []
    for _ in range(3):
        began = time.thread_time()
        rows = [{"id": f"p{n}", "meters": round(math.hypot(n % 37, n % 11), 2)} for n in range(500)]
        sum(row["id"] != "p1" for row in sorted(rows, key=lambda row: str(row["meters"])))
        times.append(time.thread_time() - began)
    return sorted(times)[1]


class MachineSpeed:
    def __init__(
        self, probe: Callable[[], float] = probe_seconds, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._probe, self._clock = probe, clock
        self._measured_at, self._slowdown = -math.inf, 1.0

    def slowdown(self) -> float:
        """From 1, for the reference machine or any that is faster, to `MAX_SLOWDOWN`."""
        if self._clock() - self._measured_at >= REMEASURE_SECONDS:
            self._measured_at = self._clock()
            self._slowdown = min(max(self._probe() / REFERENCE_SECONDS, 1.0), MAX_SLOWDOWN)
        return self._slowdown


THIS_MACHINE = MachineSpeed()
