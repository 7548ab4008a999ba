"""Results that many players, viewers or matches would each work out again, kept while they stay true.

A cache is set as `Play.results` for one stretch of work. It changes how long that takes, never its outcome.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from wage.engine.state.world import Player
from wage.geo.neighbours import Mask

if TYPE_CHECKING:
    from wage.engine.state.zone_results import ZoneResults

POSITIONS = "\x1fpositions"
"""Stands among state keys for where the players are."""

_UNTESTED, _PASSED, _FAILED = range(3)


@dataclass(frozen=True, eq=False, slots=True)
class Dependencies:
    """All that one computation's result depends on. `expressions.dependencies` finds them."""

    state_keys: frozenset[str]
    """The state keys that it reads, of any owner, and perhaps `POSITIONS`."""
    from_binding: tuple[Callable[[Any, Any], object], ...] = ()
    """A reader for each value that it takes from its binding. Bindings that agree on these share a result."""
    is_about_zones: bool = False
    """It reads nothing that can change but the zones' state, so its result can be one of `ZoneResults`."""
    reads_kept_state: bool = False


class ResultCache:
    """For a stretch of work in which nothing that a ruleset can read changes, apart from `changing`."""

    __slots__ = ("_changing", "_parts", "_results", "zones")

    def __init__(self, changing: frozenset[str] = frozenset(), zones: "ZoneResults | None" = None) -> None:
        self._changing, self.zones = changing, zones
        self._results: dict[Dependencies, dict[Hashable, Any] | None] = {}
        self._parts: dict[Hashable, ResultCache] = {}

    def part(self, key: Hashable) -> "ResultCache":
        """A separate cache for the same stretch of work, for those to whom the game looks different."""
        if key not in self._parts:
            self._parts[key] = ResultCache(self._changing)
        return self._parts[key]

    def of(self, dependencies: Dependencies, same: Player | None = None) -> dict[Hashable, Any] | None:
        """One computation's results, or None if they would go out of date. `same` is its binding's."""
        if self.zones and same and dependencies.is_about_zones:
            kept = self.zones.of(same if dependencies.reads_kept_state else None)
            results: dict[Hashable, Any] = kept.setdefault(dependencies, {})
            return results
        if dependencies not in self._results:
            self._results[dependencies] = {} if self._changing.isdisjoint(dependencies.state_keys) else None
        return self._results[dependencies]


class Verdicts:
    """Which of `Play.players` pass a test. Each is tested at most once, and only on demand."""

    def __init__(self, players: Sequence[Player], test: Callable[[Player], bool]) -> None:
        self._players, self._test = players, test
        self._verdicts = bytearray(len(players))
        self._as_array = np.frombuffer(self._verdicts, dtype=np.uint8)

    def passes(self, index: int) -> bool:
        if self._verdicts[index] == _UNTESTED:
            self._verdicts[index] = _PASSED if self._test(self._players[index]) else _FAILED
        return self._verdicts[index] == _PASSED

    def not_failed(self) -> Mask:
        """Those who have passed or are yet to be tested."""
        mask: Mask = self._as_array != _FAILED
        return mask

    def passing(self, among: Mask) -> Mask:
        for index in (among & (self._as_array == _UNTESTED)).nonzero()[0].tolist():
            self.passes(index)
        mask: Mask = among & (self._as_array == _PASSED)
        return mask
