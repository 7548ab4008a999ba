"""Encoding data that holds a `Translatable`: with a hook for msgspec, or by translating it first."""

from collections.abc import Callable, Iterable
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any, TypeVar, cast

from msgspec import Struct, structs, to_builtins

from wage.i18n.catalogs import ENGLISH
from wage.i18n.translatable import Translatable, translate

T = TypeVar("T")
_PLAIN = {str, int, float, bool, type(None)}


def in_english(text: object) -> str:
    """An `enc_hook`. Unlike `str`, it still refuses every other type."""
    if isinstance(text, Translatable):
        return str(text)
    raise TypeError(f"Encoding objects of type {type(text).__name__} is unsupported")


@cache
def translator(language: str) -> Callable[[Any], str]:
    """An `enc_hook` that translates."""

    def translated(text: object) -> str:
        return translate(text, language) if isinstance(text, Translatable) else in_english(text)

    return in_english if language == ENGLISH else translated


def as_builtins(data: object) -> Any:
    """As msgspec's `to_builtins`, but texts stay translatable."""
    return to_builtins(data, builtin_types=Translatable.__subclasses__())


def translate_all(data: T, language: str) -> T:
    """With each text translated to a plain string. A part that has none is not copied."""
    if isinstance(data, Translatable):
        return cast(T, translate(data, language))
    changed = {
        key: translated
        for key, part in _parts_of(data)
        if type(part) not in _PLAIN and (translated := translate_all(part, language)) is not part
    }
    return cast(T, _with_parts(data, changed)) if changed else data


def as_english(data: T) -> T:
    """With each text as a plain string, which any encoder takes."""
    return translate_all(data, ENGLISH)


def _parts_of(data: object) -> Iterable[tuple[Any, Any]]:
    if isinstance(data, dict):
        return data.items()
    if isinstance(data, list | tuple):
        return enumerate(data)
    if isinstance(data, Struct):
        return structs.asdict(data).items()
    return [(one.name, getattr(data, one.name)) for one in fields(data)] if is_dataclass(data) else ()


def _with_parts(data: Any, changed: dict[Any, Any]) -> Any:
    if isinstance(data, dict):
        return data | changed
    if isinstance(data, list | tuple):
        make = getattr(data, "_make", type(data))  # A named tuple has `_make`.
        return make(changed.get(index, part) for index, part in enumerate(data))
    return structs.replace(data, **changed) if isinstance(data, Struct) else replace(data, **changed)
