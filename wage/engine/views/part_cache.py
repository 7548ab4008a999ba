"""Keeps each unchanged part of a snapshot the same object from one tick to the next.

The delta encoder can then skip that part by identity, without comparing its contents.
"""

from collections.abc import Hashable
from typing import Any, TypeVar

from wage.engine.state.scalars import deep_equal

T = TypeVar("T")
_MAX_PARTS_PER_PLAYER = 16  # Past this, the cache is emptied.


class PartCache:
    def __init__(self) -> None:
        self._parts: dict[Hashable, Any] = {}

    def reuse(self, key: Hashable, part: T) -> T:
        """The cached part under this key if it equals `part`; or else `part`, which replaces it."""
        earlier: T = self._parts.setdefault(key, part)
        if deep_equal(earlier, part):
            return earlier
        self._parts[key] = part
        return part

    def trim(self, players: int) -> None:
        if len(self._parts) > _MAX_PARTS_PER_PLAYER * (players + 1):
            self._parts.clear()
