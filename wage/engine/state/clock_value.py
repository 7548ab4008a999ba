"""A number that depends on the game's clock, and that notes how long each decision made from it stays true.

This is symbolic execution by operator overloading. `wage/engine/quiet_ticks.py` plays one tick with such a
number as `World.tick`, so any code that reads the clock reports its own deadlines without knowing it.
"""

import math
import operator
from bisect import bisect_left
from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")


class Horizon:
    """The ticks from `first` up to `end`, on all of which every decision so far comes out the same."""

    def __init__(self, first: int, end: int) -> None:
        self.first, self.end = first, end

    def decide(self, outcome_at: Callable[[int], T]) -> T:
        """The outcome on the first tick. It must be monotonic: once changed, it never changes back."""
        outcome = outcome_at(self.first)
        if outcome_at(self.end - 1) != outcome:
            ticks = range(self.first, self.end)
            self.end = self.first + bisect_left(ticks, True, key=lambda tick: outcome_at(tick) != outcome)
        return outcome


def _arithmetic(combine: Callable[[Any, Any], Any]) -> Callable[["ClockValue", Any], "ClockValue"]:
    def method(self: "ClockValue", other: Any) -> "ClockValue":
        constant = _as_constant(other)
        return self.mapped(lambda value: combine(value, constant))

    return method


def _ordering(holds: Callable[[int, int], bool]) -> Callable[["ClockValue", Any], bool]:
    return lambda self, other: holds(self._side_of(other), 0)


class ClockValue:
    """A monotonic function of the tick. Arithmetic with a constant gives another.

    Anything else, such as a comparison, gives a plain result and shortens the horizon to where that result
    would change. It is no subclass of `int`, so C code cannot read it unnoticed, and raises `TypeError`.
    """

    __slots__ = ("_at", "_horizon")
    __array_ufunc__ = None

    def __init__(self, horizon: Horizon, at: Callable[[int], Any] = int) -> None:
        self._horizon, self._at = horizon, at

    def mapped(self, monotonic: Callable[[Any], Any]) -> "ClockValue":
        at = self._at
        return ClockValue(self._horizon, lambda tick: monotonic(at(tick)))

    def fixed(self, monotonic: Callable[[Any], Any] | None = None) -> Any:
        """The plain value on the first tick, or that function of it."""
        return self._horizon.decide((self.mapped(monotonic) if monotonic else self)._at)

    def _side_of(self, other: Any) -> int:
        constant = _as_constant(other)
        side: int = self.fixed(lambda value: (value > constant) - (value < constant))
        return side

    __add__ = __radd__ = _arithmetic(operator.add)
    __mul__ = __rmul__ = _arithmetic(operator.mul)
    __sub__ = _arithmetic(operator.sub)
    __rsub__ = _arithmetic(lambda value, constant: constant - value)
    __truediv__ = _arithmetic(operator.truediv)
    __lt__, __le__ = _ordering(operator.lt), _ordering(operator.le)
    __gt__, __ge__ = _ordering(operator.gt), _ordering(operator.ge)

    def __eq__(self, other: object) -> bool:
        return not isinstance(other, str | dict | list | None) and self._side_of(other) == 0

    def __bool__(self) -> bool:
        return self._side_of(0) != 0

    def __neg__(self) -> "ClockValue":
        return self.mapped(operator.neg)

    def __abs__(self) -> "ClockValue":
        return self if self >= 0 else -self

    def __floordiv__(self, other: Any) -> Any:
        divisor = _as_constant(other)
        return self.fixed(lambda value: value // divisor)

    def __mod__(self, other: Any) -> "ClockValue":
        divisor = _as_constant(other)
        self.fixed(lambda value: value // divisor)  # The remainder is monotonic until the quotient changes.
        return self.mapped(lambda value: value % divisor)

    def __floor__(self) -> Any:
        return self.fixed(math.floor)

    def __ceil__(self) -> Any:
        return self.fixed(math.ceil)

    def __round__(self, digits: int | None = None) -> Any:
        return self.fixed(lambda value: round(value, digits))

    def __hash__(self) -> int:
        return hash(self.fixed())

    def __repr__(self) -> str:
        return repr(self.fixed())


def _as_constant(operand: Any) -> Any:
    if isinstance(operand, ClockValue):
        return operand.fixed()
    if not isinstance(operand, int | float):
        raise TypeError(f"a {type(operand).__name__} cannot be combined with the clock")
    return operand
