"""The parser's output: the nested form of a formula, in which each part knows where it was typed."""

from typing import Any, NamedTuple

from wage.ruleset.errors.source_positions import Mark, MarkedDict, MarkedList
from wage.ruleset.formulas.tokens import FormulaError

GROUND = "ground"
"""The holder of the items that no player holds."""
MAX_DEPTH = 32
TOO_DEEP = f"this formula is nested deeper than the limit of {MAX_DEPTH} levels"


class Node(NamedTuple):
    """A scalar, a list of nodes, or a mapping of keys to nodes."""

    data: Any
    offset: int
    depth: int = 0
    """How many mappings are nested in it, itself included."""


class Reference(NamedTuple):
    """`same`, `other`, `zone`, `any`, `ground`, `zones.ID` or `points.ID`. Only some functions take one."""

    typed: str
    node: Node


def mapping(offset: int, parts: dict[str, Node]) -> Node:
    depth = 1 + max((part.depth for part in parts.values()), default=0)
    if depth > MAX_DEPTH:
        raise FormulaError(TOO_DEEP, offset)
    return Node(parts, offset, depth)


def listed(parts: list[Node]) -> Node:
    return Node(parts, parts[0].offset, max(part.depth for part in parts))


def as_document(node: Node, marks: list[Mark]) -> Any:
    """The node as a ruleset's data. `marks` has the source position of each offset."""
    mark = marks[node.offset]
    if isinstance(node.data, dict):
        keyed = MarkedDict(mark)
        for key, part in node.data.items():
            keyed.put(key, as_document(part, marks), marks[part.offset], marks[part.offset])
        return keyed
    if isinstance(node.data, list):
        entries = MarkedList(mark)
        for part in node.data:
            entries.put(as_document(part, marks), marks[part.offset])
        return entries
    return node.data
