"""A session's current server records, by kind and key."""

from collections.abc import Iterator
from functools import cache
from typing import TypeVar, cast

from wage.server.storage.records import Erased, Record

N = TypeVar("N", bound=Record)


class RecordIndex:
    """The latest record of each kind and key, in the order in which each key was first written."""

    def __init__(self) -> None:
        self._by_kind: dict[str, dict[str, Record]] = {}
        self.version = object()
        """Replaced at each change, so that a cache can compare it by identity."""

    def __iter__(self) -> Iterator[Record]:
        return iter([record for of_kind in self._by_kind.values() for record in of_kind.values()])

    def get(self, kind: type[N], key: str = "") -> N | None:
        of_kind = self._by_kind.get(_tag(kind))
        return cast("N | None", of_kind.get(key)) if of_kind else None

    def all(self, kind: type[N]) -> list[N]:
        return cast("list[N]", list(self._by_kind.get(_tag(kind), {}).values()))

    def write(self, record: Record) -> None:
        if isinstance(record, Erased):
            self._by_kind.get(record.kind, {}).pop(record.of, None)
        else:
            self._by_kind.setdefault(_tag(type(record)), {})[record.key] = record
        self.version = object()

    def copy(self) -> "RecordIndex":
        copy = RecordIndex()
        for record in self:
            copy.write(record)
        return copy


def erasure_of(record: Record) -> Erased:
    return Erased(_tag(type(record)), record.key)


def slot_of(record: Record) -> tuple[str, str]:
    """The kind and key whose value this record sets or erases."""
    return (record.kind, record.of) if isinstance(record, Erased) else (_tag(type(record)), record.key)


@cache
def _tag(kind: type[Record]) -> str:
    return str(kind.__struct_config__.tag)
