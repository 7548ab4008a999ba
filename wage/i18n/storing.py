"""Keeping texts translatable in a file or a pipe. Each is written in English, with its parts beside it."""

from dataclasses import dataclass, field, fields, is_dataclass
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
    return cast(T, _restored(data, parts)) if parts and isinstance(parts, dict) else data


def pack(data: object) -> bytes:
    """As msgpack, for `unpack`."""
    collector = PartsCollector()
    # The parts are complete by the time that the encoder reaches them.
    return msgpack.encode((data, collector.parts), enc_hook=collector)


def unpack(packed: bytes, kind: Any) -> Any:
    """`kind` is the type to expect. Raises msgspec's `DecodeError`."""
    return with_parts(*msgpack.decode(packed, type=tuple[kind, Any]))


def _restored(data: Any, parts: dict[str, Any]) -> Any:
    if type(data) is str:
        return from_parts(data, parts[data]) if data in parts else data
    if type(data) in _WITHOUT_TEXT:
        return data
    if type(data) is dict:
        return {_restored(key, parts): _restored(value, parts) for key, value in data.items()}
    if type(data) in (list, tuple):
        return type(data)(_restored(entry, parts) for entry in data)
    if isinstance(data, Struct):
        for name in data.__struct_fields__:
            force_setattr(data, name, _restored(getattr(data, name), parts))
    elif is_dataclass(data):
        for name in (one.name for one in fields(data)):
            object.__setattr__(data, name, _restored(getattr(data, name), parts))
    return data
