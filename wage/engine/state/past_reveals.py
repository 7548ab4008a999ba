"""The record of a `reveal` with `live: false`, which shows where players were at one moment."""

from msgspec import Struct

from wage.geo import XY


class PastReveal(Struct, frozen=True):
    viewer_ids: dict[str, None]
    """A set that is saved in a fixed order."""
    seen: dict[str, tuple[XY, int | None, bool]]
    """By player: their position and heading, and whether they were stale."""
    at_ms: int
    until_ms: int | None
    replaced: int = 0
    """How many later reveals have shown these players to these viewers. Above 0 it is part of a trail."""
