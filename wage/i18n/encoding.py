"""Hooks for msgspec, which does not encode a `Translatable` without one."""

from collections.abc import Callable
from functools import cache
from typing import Any

from msgspec import to_builtins

from wage.i18n.catalogs import ENGLISH
from wage.i18n.translatable import Translatable, translate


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
