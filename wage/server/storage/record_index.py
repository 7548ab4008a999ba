"""What a session remembers: the notes of its journal, read in order."""

from collections.abc import Iterator
from functools import cache
from typing import TypeVar, cast

from wage.server.storage.records import Erased, Record

N = TypeVar("N", bound=Record)


class RecordIndex:
    """The latest note of each kind and key, in the order in which each key was first written."""

    def __init__(self) -> None:
        self._pages: dict[str, dict[str, Record]] = {}
        self.edition = object()
        """Another object after each change."""

    def __iter__(self) -> Iterator[Record]:
        return iter([note for page in self._pages.values() for note in page.values()])

    def get(self, kind: type[N], key: str = "") -> N | None:
        page = self._pages.get(_tag(kind))
        return cast("N | None", page.get(key)) if page else None

    def all(self, kind: type[N]) -> list[N]:
        return cast("list[N]", list(self._pages.get(_tag(kind), {}).values()))

    def write(self, note: Record) -> None:
        if isinstance(note, Erased):
            self._pages.get(note.kind, {}).pop(note.of, None)
        else:
            self._pages.setdefault(_tag(type(note)), {})[note.key] = note
        self.edition = object()

    def copy(self) -> "RecordIndex":
        copy = RecordIndex()
        for note in self:
            copy.write(note)
        return copy


def erasure_of(note: Record) -> Erased:
    return Erased(_tag(type(note)), note.key)


@cache
def _tag(kind: type[Record]) -> str:
    return str(kind.__struct_config__.tag)
