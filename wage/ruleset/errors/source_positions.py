"""Plain data that remembers where in which file each part of it was written."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal, NamedTuple

from wage.ruleset.errors.problems import Problem

Route = tuple[str | int, ...]
"""The keys and indexes that lead from the top of a document to one part of it."""


class Offset(int):
    """The last step of a route into a text: a number of characters from its start."""


class Mark(NamedTuple):
    """A position in a source file."""

    file: str
    line: int
    column: int
    typed: str | None = None  # a scalar's own spelling, so that 1.50 can stay "1.50" where text is wanted
    is_bare: bool = False  # a scalar with no quotes round it
    source: str | None = None  # a scalar as in the file, if it has escapes, an anchor or several lines

    def of_characters(self, start: int, end: int) -> list["Mark"]:
        """Where each of these characters of a scalar stands. Those past its end stand just after it."""
        text = self.typed or ""
        if self.source is None:
            first = self.column + (not self.is_bare) * bool(text)
            return [Mark(self.file, self.line, first + min(at, len(text))) for at in range(start, end)]
        # Matching from the end passes over an anchor, a block's header, indents and the marks of escapes.
        found, left = (
            [],
            len(self.source)
            - self.source.endswith(("'", '"')) * (self.source[0] not in "|>" and not self.is_bare),
        )
        for character in reversed(text[start:]):
            if not character.isspace() and (at := self.source.rfind(character, 0, left)) >= 0:
                left = at
            found.append(left)
        after = len(self.source.rstrip())
        return [self._in_source(at) for at in [*reversed(found), *[after] * (end - start)][: end - start]]

    def _in_source(self, at: int) -> "Mark":
        source = self.source or ""
        lines = source.count("\n", 0, at)
        return Mark(
            self.file, self.line + lines, at - source.rfind("\n", 0, at) if lines else self.column + at
        )

    def problem(self, message: str, severity: Literal["error", "warning"] = "error") -> Problem:
        return Problem(self.file, self.line, self.column, message, severity)


UNMARKED = Mark("ruleset", 1, 1)


class MarkedDict(dict[str, Any]):
    __slots__ = ("key_marks", "mark", "marks")

    def __init__(self, mark: Mark) -> None:
        self.mark = mark
        self.key_marks: dict[str, Mark] = {}
        self.marks: dict[str, Mark] = {}

    def put(self, key: str, value: Any, key_mark: Mark, mark: Mark) -> None:
        self[key] = value
        self.key_marks[key] = key_mark
        self.marks[key] = mark

    def adopt(self, source: "MarkedDict", key: str, value: Any) -> None:
        """Hold `value` under `key`, as if it stood where `source` has that key."""
        self.put(key, value, source.key_marks[key], source.marks[key])


class MarkedList(list[Any]):
    __slots__ = ("mark", "marks")

    def __init__(self, mark: Mark) -> None:
        self.mark = mark
        self.marks: list[Mark] = []

    def put(self, value: Any, mark: Mark) -> None:
        self.append(value)
        self.marks.append(mark)


def locate(document: Any, route: Iterable[str | int], *, key: bool = False) -> Mark:
    """Where the value at `route` was written, or its key; failing that, the nearest thing around it."""
    mark: Mark = getattr(document, "mark", UNMARKED)
    key_mark = mark
    for step in route:
        if isinstance(step, Offset):
            return mark.of_characters(step, step + 1)[0]
        if isinstance(document, MarkedDict) and isinstance(step, str) and step in document:
            document, mark, key_mark = document[step], document.marks[step], document.key_marks[step]
        elif isinstance(document, MarkedList) and isinstance(step, int) and step < len(document):
            document, mark, key_mark = document[step], document.marks[step], document.marks[step]
    return key_mark if key else mark


class SourceNode(NamedTuple):
    """A part of a document and where it was written. `at` ignores a key or index that does not exist."""

    part: Any
    mark: Mark

    def at(self, *route: str | int) -> "SourceNode":
        part, mark = self
        for step in route:
            if (isinstance(part, dict) and step in part) or (
                isinstance(part, list) and isinstance(step, int) and step < len(part)
            ):
                holder: Any = part
                part, mark = holder[step], holder.marks[step] if hasattr(holder, "marks") else mark
        return SourceNode(part, mark)

    def first(self, spellings: Iterable[str]) -> "SourceNode":
        """The value under whichever spelling of a key was used."""
        keys = self.part if isinstance(self.part, dict) else ()
        return next((self.at(key) for key in spellings if key in keys), self)

    def key(self, key: str) -> "SourceNode":
        """A key itself, and not its value."""
        return SourceNode(key, getattr(self.part, "key_marks", {}).get(key, self.mark))

    @property
    def varies(self) -> bool:
        """Whether an `{option: id}` appears anywhere in this part."""
        return any(option_named(mapping) is not None for _, mapping in mappings(self.part))

    def warning(self, message: str) -> Problem:
        return self.mark.problem(message, "warning")


_OPTION_KEYS = ("option", "cases")


def option_named(data: Any) -> Any:
    """The id in `{option: id}`, or None for anything else."""
    if (
        isinstance(data, dict)
        and "option" in data
        and all(k in _OPTION_KEYS or k.startswith("x-") for k in data)
    ):
        return data["option"]
    return None


def mappings(document: Any, route: Route = ()) -> Iterator[tuple[Route, dict[str, Any]]]:
    """Every mapping in a document, outermost first."""
    if isinstance(document, dict):
        yield route, document
        for key, value in document.items():
            yield from mappings(value, (*route, key))
    elif isinstance(document, list):
        for index, value in enumerate(document):
            yield from mappings(value, (*route, index))


def unmarked(document: Any) -> Any:
    """A copy made of built-in dicts and lists alone, with no part shared."""
    if isinstance(document, dict):
        return {key: unmarked(value) for key, value in document.items()}
    if isinstance(document, list):
        return [unmarked(value) for value in document]
    return document
