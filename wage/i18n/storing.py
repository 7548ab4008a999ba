"""Keeping texts translatable in a file or a pipe. Each is written in English, with its parts beside it."""

from dataclasses import dataclass, field, fields, is_dataclass
from functools import cache
from typing import Any, TypeVar, cast

from msgspec import Struct, msgpack
from msgspec.structs import force_setattr

from wage.i18n.encoding import in_english
from wage.i18n.translatable import Translatable, from_parts

T = TypeVar("T")
_WITHOUT_TEXT = {int, float, bool, bytes, type(None)}


@dataclass(slots=True)
class PartsCollector:
    """An `enc_hook` that writes English, and notes each text's parts under its English."""

    parts: dict[str, Any] = field(default_factory=dict)

    def __call__(self, text: Translatable) -> str:
        if (english := in_english(text)) not in self.parts:
            self.parts[english] = text.to_parts()
        return english


def with_parts(data: T, parts: object) -> T:
    """Make the texts of newly decoded data translatable again. It changes `data`, even what is frozen."""
    if not parts or not isinstance(parts, dict):
        return data
    return cast(T, _restored(data, {english: from_parts(english, its) for english, its in parts.items()}))


def pack(data: object) -> bytes:
    """As msgpack, for `unpack`."""
    collector = PartsCollector()
    # The parts are complete by the time that the encoder reaches them.
    return msgpack.encode((data, collector.parts), enc_hook=collector)


def unpack(packed: bytes, kind: Any) -> Any:
    """`kind` is the type to expect. Raises msgspec's `DecodeError`."""
    return with_parts(*msgpack.decode(packed, type=tuple[kind, Any]))


def _restored(data: Any, texts: dict[str, str]) -> Any:
    """`texts` has each translatable text under its English. A restart walks thousands of toasts with this."""
    kind: type = type(data)
    if kind is str:
        return texts.get(data, data)
    if kind is dict:
        for key, value in data.items():
            data[key] = texts.get(value, value) if type(value) is str else _restored(value, texts)
        if not texts.keys().isdisjoint(data):
            return {texts.get(key, key): value for key, value in data.items()}
    elif kind is list or kind is tuple:
        return kind([_restored(entry, texts) for entry in data])
    elif kind not in _WITHOUT_TEXT:
        set_field = force_setattr if isinstance(data, Struct) else object.__setattr__
        for name in _field_names(kind):
            if type(value := getattr(data, name)) not in _WITHOUT_TEXT:
                set_field(data, name, _restored(value, texts))
    return data


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    if issubclass(kind, Struct):
        return kind.__struct_fields__
    return tuple(one.name for one in fields(kind)) if is_dataclass(kind) else ()
