"""Parts of a snapshot that stay the same object from one moment to the next, for as long as they are true.

Whoever compares two snapshots can then pass over them at a glance.
"""

from collections.abc import Hashable
from typing import Any, TypeVar

from wage.engine.state.scalars import alike

T = TypeVar("T")
_MAX_KEPT = 16  # times as many parts as there are players; past this they are all forgotten


class Keepsakes:
    def __init__(self) -> None:
        self._parts: dict[Hashable, Any] = {}

    def kept(self, key: Hashable, part: T) -> T:
        """The part that was last given under this key, if this one is just like it."""
        earlier: T = self._parts.setdefault(key, part)
        if alike(earlier, part):
            return earlier
        self._parts[key] = part
        return part

    def tidy(self, players: int) -> None:
        if len(self._parts) > _MAX_KEPT * (players + 1):
            self._parts.clear()
