"""Deterministic randomness, with no generator state.

Each draw is a hash of the seed, the tick, its cause and how many draws that cause has made on this tick. So
undoing one action leaves every unrelated draw as it was.
"""

from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

from wage.engine.state.world import World

T = TypeVar("T")


def digest(*key: object) -> bytes:
    return blake2b("\x1f".join(map(str, key)).encode(), digest_size=8).digest()


class Dice:
    def __init__(self, seed: int, world: World) -> None:
        self._seed = seed
        self._world = world

    def peek(self, *key: object) -> float:
        """A number from 0 up to 1 that is the same for this key all through the tick. It changes nothing."""
        return (int.from_bytes(digest(self._seed, self._world.tick, *key)) >> 11) / 2**53

    def constant(self, *key: object) -> bytes:
        """Eight bytes that are the same for this key all through the game."""
        return digest(self._seed, "constant", *key)

    def draw(self, cause: str) -> float:
        """A fresh number from 0 up to 1."""
        count = self._world.draws.get(cause, 0)
        self._world.draws[cause] = count + 1
        return self.peek(cause, count)

    def sample(self, cause: str, choices: Sequence[T], count: int) -> list[T]:
        """Up to `count` different choices, in a random order."""
        left = list(choices)
        return [left.pop(int(self.draw(cause) * len(left))) for _ in range(min(count, len(left)))]
