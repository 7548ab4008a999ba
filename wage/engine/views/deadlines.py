"""Countdowns as the `elapsedMs` at which they end, which stays the same from one tick to the next."""

from collections.abc import Mapping
from typing import Any

_DEADLINES = {"remainingMs": "endsAtMs", "readyInMs": "readyAtMs"}
_COUNTDOWNS = {deadline: countdown for countdown, deadline in _DEADLINES.items()}
_TIMED = "turn", "turns", "claims", "prospects"


def with_deadlines(part: Mapping[str, Any], elapsed_ms: int) -> dict[str, Any]:
    """`part` is a snapshot's `you` or its `round`."""
    return _converted(part, _DEADLINES, elapsed_ms)


def with_countdowns(part: Mapping[str, Any], elapsed_ms: int) -> dict[str, Any]:
    return _converted(part, _COUNTDOWNS, -elapsed_ms)


def _converted(part: Mapping[str, Any], names: dict[str, str], by_ms: int) -> dict[str, Any]:
    def convert(timed: dict[str, Any]) -> dict[str, Any]:
        for old, new in names.items():
            if old in timed:
                timed = dict(timed)
                timed[new] = timed.pop(old) + by_ms
        return timed

    converted = dict(part)
    for key in _TIMED:
        if value := part.get(key):
            converted[key] = list(map(convert, value)) if isinstance(value, list) else convert(value)
    return converted
