"""From YAML or JSON text to marked plain data.

libyaml only finds the structure. Scalars are typed here, by the rules of YAML 1.2, so `no` and `on` are
text; and sizes are added up as the parser goes, so that a file past a limit is refused before it is built.
"""

import json
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import yaml

from wage.ruleset.errors.problems import MAX_PROBLEMS, Problem, RulesetError, quoted
from wage.ruleset.errors.source_positions import Mark, MarkedDict, MarkedList
from wage.ruleset.limits import MAX_CHARACTERS
from wage.ruleset.loading import yaml_hints
from wage.ruleset.loading.text_file import check_size

MAX_DEPTH = 64
MAX_NODES = 200_000

_TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH} levels"
_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TEXT_TAGS = {"!", "tag:yaml.org,2002:str"}
_KNOWN_TAGS = {None, *_TEXT_TAGS} | {
    f"tag:yaml.org,2002:{name}" for name in ("int", "float", "bool", "null", "map", "seq")
}
_WORDS = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
# With a leading zero, or more digits than a float holds, it is a code and not a number.
_NUMBER = re.compile(r"[-+]?((0|[1-9][0-9]{0,14})(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]{1,3})?")
# JSON escapes an emoji as two halves, which YAML does not allow.
_SURROGATE_PAIR = re.compile(r"(?<!\\)\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}")


@dataclass
class SizeCounter:
    """How much has been read, with aliases expanded. Files that extend one another share one."""

    nodes: int = 0
    characters: int = 0


def read_documents(text: str, file: str, tally: SizeCounter | None = None) -> tuple[list[Any], list[Problem]]:
    """Each document in `text` that is not empty, and the problems that did not stop the reading."""
    check_size(len(text.encode(errors="replace")), Mark(file, 1, 1))
    text = text.removeprefix("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if text.lstrip().startswith("{"):
        text = _SURROGATE_PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), text)
    yaml_hints.refuse_unprintable(text, file)
    reader = _Reader(text, file, tally or SizeCounter())
    try:
        return list(reader.documents()), reader.problems
    except yaml.MarkedYAMLError as error:
        problem = yaml_hints.explain(error, reader.lines, file)
        if "depth" in (error.problem or ""):  # the parser looks ahead, and can reach its own limit first
            problem = replace(problem, message=_TOO_DEEP)
        raise RulesetError([*reader.problems, problem]) from None


def typed_value(text: str) -> Any:
    """What a scalar written without quotes stands for."""
    if text in _WORDS:
        return _WORDS[text]
    if _NUMBER.fullmatch(text) and math.isfinite(number := float(text)):
        return int(number) if number.is_integer() and abs(number) < 2**53 else number
    return text


class _Node(NamedTuple):
    value: Any
    mark: Mark
    height: int = 0


class _Reader:
    def __init__(self, text: str, file: str, tally: SizeCounter) -> None:
        self.lines = text.split("\n")
        self.problems: list[Problem] = []
        self._file = file
        self._events: Iterator[Any] = yaml.parse(text, _PARSER)
        self._anchors: dict[str, tuple[_Node, int, int]] = {}
        self._tally = tally

    def documents(self) -> Iterator[Any]:
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and (value := self._node(event, 1).value) is not None:
                yield value

    def _node(self, event: Any, depth: int) -> _Node:
        mark = Mark(self._file, event.start_mark.line + 1, event.start_mark.column + 1)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), mark, depth)
        nodes, characters = self._tally.nodes, self._tally.characters
        self._count(1, len(getattr(event, "value", "")), depth, mark)
        if event.tag not in _KNOWN_TAGS:
            self._report(mark, f"unknown tag {quoted(event.tag)}; text that starts with ! needs quotes")
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, mark)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = self._list(mark, depth)
        else:
            node = self._mapping(mark, depth)
        if event.anchor:
            self._anchors[event.anchor] = node, self._tally.nodes - nodes, self._tally.characters - characters
        return node

    def _alias(self, anchor: str, mark: Mark, depth: int) -> _Node:
        if anchor not in self._anchors:
            message = f"nothing above is marked &{anchor}; text that starts with * needs quotes"
            raise RulesetError([mark.problem(message)])
        node, nodes, characters = self._anchors[anchor]
        self._count(nodes, characters, depth + node.height, mark)
        return node

    def _count(self, nodes: int, characters: int, depth: int, mark: Mark) -> None:
        tally = self._tally
        tally.nodes += nodes
        tally.characters += characters
        if tally.nodes > MAX_NODES or tally.characters > MAX_CHARACTERS:
            limit = f"{MAX_NODES:,} nodes" if tally.nodes > MAX_NODES else f"{MAX_CHARACTERS:,} characters"
            message = f"more than the limit of {limit}, once aliases and extends are expanded"
            raise RulesetError([mark.problem(message)])
        if depth > MAX_DEPTH:
            raise RulesetError([mark.problem(_TOO_DEEP)])

    def _scalar(self, event: yaml.ScalarEvent, mark: Mark) -> _Node:
        text = event.value
        mark = Mark(mark.file, mark.line, mark.column, text, not event.style, self._unusual_source(event))
        if event.style or event.tag in _TEXT_TAGS:
            return _Node(text, mark)
        if typo := yaml_hints.bare_scalar_problem(text, mark, self.lines):
            self._report(mark, typo)
        return _Node(typed_value(text), mark)

    def _unusual_source(self, event: Any) -> str | None:
        """A scalar as it stands in the file, unless that is only its text with or without quotes."""
        start, end = event.start_mark, event.end_mark
        if start.line == end.line:
            is_plain = end.column - start.column == len(event.value) + 2 * bool(event.style)
            return (
                None
                if is_plain
                else "".join(self.lines[start.line : start.line + 1])[start.column : end.column]
            )
        lines = self.lines[start.line : end.line + 1]
        return "\n".join([*lines[:-1], *(last[: end.column] for last in lines[-1:])])[start.column :]

    def _children(self, depth: int) -> Iterator[_Node]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield self._node(event, depth + 1)

    def _list(self, mark: Mark, depth: int) -> _Node:
        entries, height = MarkedList(mark), 0
        for child in self._children(depth):
            entries.put(child.value, child.mark)
            height = max(height, child.height + 1)
        return _Node(entries, mark, height)

    def _mapping(self, mark: Mark, depth: int) -> _Node:
        mapping, height = MarkedDict(mark), 0
        merged: list[Any] = []
        children = self._children(depth)
        for key in children:
            child = next(children)
            height = max(height, child.height + 1)
            name = key.mark.typed
            if name is None:
                self._report(key.mark, "a key must be a word; text that starts with { or [ needs quotes")
            elif name == "<<":
                merged += child.value if isinstance(child.value, list) else [child.value]
            elif name in mapping:
                first = mapping.key_marks[name].line
                self._report(key.mark, f"duplicate key {quoted(name)}; it is already set on line {first}")
            else:
                mapping.put(name, child.value, key.mark, child.mark)
        for source in merged:
            self._merge(source, mapping)
        return _Node(mapping, mark, height)

    def _merge(self, source: Any, mapping: MarkedDict) -> None:
        if not isinstance(source, MarkedDict):
            self._report(mapping.mark, f"<< merges mappings, not {quoted(source)}")
            return
        for name, value in source.items():
            if name not in mapping:
                mapping.adopt(source, name, value)

    def _report(self, mark: Mark, message: str) -> None:
        if len(self.problems) <= MAX_PROBLEMS:
            self.problems.append(mark.problem(message))
