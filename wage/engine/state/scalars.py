"""Comparing, normalising and formatting the values in state."""

import math
import operator
from collections.abc import Callable
from typing import Any, cast

from msgspec import msgpack

from wage.engine.state.clock_value import ClockValue
from wage.i18n import in_english

_encode = msgpack.Encoder(enc_hook=in_english).encode

_MAX_SAFE_INTEGER = 2**53 - 1  # beyond this a phone's JavaScript cannot tell integers apart


def is_number(value: Any) -> bool:
    return type(value) is int or type(value) is float or type(value) is ClockValue


def is_true(value: Any) -> bool:
    """Whether a value passes as a test. Unlike in Python, an empty list or mapping does."""
    return bool(value) or isinstance(value, list | dict)


def number(value: Any) -> float:
    """What a value counts as in arithmetic."""
    return value if is_number(value) else 0


def as_float(value: Any) -> float:
    """As `number`, for arithmetic that must round alike whether its operands are whole or not."""
    if type(value) is int or type(value) is float:
        return float(value)
    return cast(float, value.mapped(float)) if type(value) is ClockValue else 0.0


def normalize_number(result: float) -> float:
    """Normalise a number for storing: clamped, an int if whole, and rounded so that 0.1 + 0.2 equals 0.3."""
    if type(result) is int and -_MAX_SAFE_INTEGER <= result <= _MAX_SAFE_INTEGER:
        return result
    if isinstance(value := cast(object, result), ClockValue):
        return cast(float, value.mapped(normalize_number))
    if math.isnan(result):
        return 0
    result = round(max(-_MAX_SAFE_INTEGER, min(_MAX_SAFE_INTEGER, result)), 9)
    return int(result) if result == int(result) else result


def duration(value: Any) -> int:
    """What a value counts as in milliseconds."""
    return math.ceil(normalize_number(max(0, number(value))))


def equal(left: Any, right: Any) -> bool:
    """Python's equality, except that true is not 1 and false is not 0."""
    return bool(left == right) and (type(left) is bool) == (type(right) is bool)


def deep_equal(left: Any, right: Any) -> bool:
    """Like `equal`, for nested data."""
    return left is right or (left == right and _encode(left) == _encode(right))


def _ordering(holds: Callable[[Any, Any], bool]) -> Callable[[Any, Any], bool]:
    return lambda left, right: is_number(left) and is_number(right) and holds(left, right)


COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "eq": equal,
    "ne": lambda left, right: not equal(left, right),
    "gt": _ordering(operator.gt),
    "gte": _ordering(operator.ge),
    "lt": _ordering(operator.lt),
    "lte": _ordering(operator.le),
}


def format_value(value: Any) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return "true" if value else "false"
    return str(normalize_number(round(value, 2)) if is_number(value) else value)


def format_duration(milliseconds: Any) -> str:
    total = math.ceil(number(milliseconds) / 1000)
    minutes, seconds = divmod(abs(total), 60)
    clock = f"{minutes // 60}:{minutes % 60:02}:{seconds:02}" if minutes >= 60 else f"{minutes}:{seconds:02}"
    return "-" * (total < 0) + clock
