"""The part of `Scope` that filters and selectors need. `Scope` imports them, so they cannot import it."""

from collections.abc import Sequence
from typing import Protocol

from wage.engine.state.binding import Reader, Test
from wage.ruleset.schema.registry import Value
from wage.ruleset.schema.selectors import Filter


class Compiler(Protocol):
    def value(self, value: Value | None) -> Reader: ...
    def test(self, filters: Sequence[Filter]) -> Test: ...
