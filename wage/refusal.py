"""How a game says no."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


class Refusal(Exception):
    """Why an input was not taken. `details` holds measurements as numbers, in metres and milliseconds."""

    def __init__(self, code: str, message: str, /, **details: Any) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.details = details

    def __repr__(self) -> str:
        return f"Refusal({self.code!r}, {self.message!r})"


class Interruption(Exception):
    """Whoever feeds the game has stopped its work. Nothing in the game may catch it."""


@contextmanager
def past_refusing() -> Iterator[None]:
    """The game has begun to change. An extension's refusal would now leave it half changed, so is a fault."""
    try:
        yield
    except Refusal as refusal:
        raise RuntimeError(f"{refusal!r} came after the game had begun to change") from refusal
