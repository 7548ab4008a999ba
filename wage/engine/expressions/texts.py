"""Filling paths and formulas into text."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from wage.engine.expressions.compiler import Compiler
from wage.engine.expressions.paths import path_reader
from wage.engine.state.binding import Binding, Reader, Writer
from wage.engine.state.play import Play
from wage.engine.state.scalars import format_duration, format_value, number
from wage.ruleset.schema.registry import Value
from wage.ruleset.schema.texts import FORMULA_PREFIX, PLACEHOLDER

_NAMES = {"player": "same.name", "other": "other.name"}


def text_writer(text: str, scope: Compiler) -> Writer:
    """Compile a text with placeholders.

    It is filled in one pass, so braces in a player's name stay as typed.
    """
    pieces = PLACEHOLDER.split(text)
    if len(pieces) == 1:
        return lambda play, binding: text
    slots: list[tuple[Reader, Callable[[Play, Any], str], str]] = [
        (_reader(inside, scope), _as_time if as_time else _as_value, tail)
        for inside, as_time, tail in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True)
    ]

    def write(play: Play, binding: Binding) -> str:
        return pieces[0] + "".join([spell(play, read(play, binding)) + tail for read, spell, tail in slots])

    return write


def data_writer(data: Any, scope: Compiler) -> Reader:
    """Fills in every text inside free-form data, such as an event."""
    if isinstance(data, str):
        return text_writer(data, scope)
    if isinstance(data, dict):
        fields = {key: data_writer(part, scope) for key, part in data.items()}
        return lambda play, binding: {key: write(play, binding) for key, write in fields.items()}
    if isinstance(data, list):
        parts = [data_writer(part, scope) for part in data]
        return lambda play, binding: [write(play, binding) for write in parts]
    return lambda play, binding: data


def values_in_text(text: str) -> list[Value]:
    """What each of a text's placeholders reads."""
    return [_value(inside) for inside in PLACEHOLDER.split(text)[1::3]]


@lru_cache(maxsize=256)
def _value(inside: str) -> Value:
    if inside.startswith(FORMULA_PREFIX):
        return Value.model_validate({"formula": inside.removeprefix(FORMULA_PREFIX)})
    return Value.model_validate({"ref": _NAMES.get(inside, inside)})


def _reader(inside: str, scope: Compiler) -> Reader:
    if inside.startswith(FORMULA_PREFIX):
        return scope.value(_value(inside))
    return path_reader(_NAMES.get(inside, inside))


def _as_time(play: Play, value: Any) -> str:
    return format_duration(max(0, number(value)) if play.semantics.negative_times_as_zero else value)


def _as_value(_: Play, value: Any) -> str:
    return format_value(value)
