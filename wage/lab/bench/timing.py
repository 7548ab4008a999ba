"""From the times at which snapshots arrived: how late they were, and how many never came."""

import math
from collections.abc import Sequence

from msgspec import Struct

from wage.lab.bench.server import BenchError

Arrivals = dict[int, float]
"""For one phone in one game, by tick from 1 on: when its first snapshot came."""

# After a skipped tick, a snapshot can come slightly earlier in its second than the most punctual one before.
_EARLY_SECONDS = 0.02


class Lateness(Struct, rename="camel"):
    """How late snapshots arrive, in milliseconds, relative to the most punctual one in the same game."""

    snapshots: int
    median: float
    p99: float
    worst: float


class Delivery(Struct, rename="camel"):
    """A phone expects a snapshot in each second of its game. A second in which none came is missed."""

    expected: int = 0
    delivered: int = 0
    missed: int = 0

    def count(self, game: Sequence[Arrivals], since: float, until: float) -> None:
        """Add the seconds of one game that end between the two times."""
        start = _start_of(game, default=since - 1) - _EARLY_SECONDS
        seconds = range(max(1, math.floor(since - start)), math.floor(until - start))
        for arrivals in game:
            self.expected += len(seconds)
            self.delivered += sum(one in seconds for one in {int(at - start) for at in arrivals.values()})
        self.missed = self.expected - self.delivered


def lateness(games: Sequence[Sequence[Arrivals]], since: float) -> Lateness:
    """The lateness of snapshots from `since` on. A skipped tick makes all later ones a second late."""
    delays = []
    for game in games:
        start = _start_of(game, default=0)
        delays += [(at - tick - start) * 1000 for one in game for tick, at in one.items() if at >= since]
    if not delays:
        raise BenchError("no snapshot arrived while it measured. Give it more --seconds.")
    delays.sort()
    return Lateness(
        len(delays), *(round(delays[round(share * (len(delays) - 1))], 1) for share in (0.5, 0.99, 1))
    )


def _start_of(game: Sequence[Arrivals], default: float) -> float:
    """When tick 0 was, judged by the most punctual snapshot."""
    return min((at - tick for arrivals in game for tick, at in arrivals.items()), default=default)
