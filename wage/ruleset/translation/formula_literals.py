"""The quoted texts that a formula can give as its result, as opposed to those that it only compares."""

from collections.abc import Callable, Iterator

from wage.ruleset.formulas.nodes import Node
from wage.ruleset.formulas.parser import parse_formula
from wage.ruleset.formulas.tokens import FormulaError

RESULTS = {"if": slice(1, None), "firstOf": slice(None), "join": slice(None)}
"""For each kind of value that passes operands on to its result: which operands."""


def with_results_replaced(formula: str, replace: Callable[[str], str]) -> str:
    """The formula with `replace` applied to each such text. One that does not parse is left as it is."""
    try:
        literals = list(_results(parse_formula(formula)))
    except FormulaError:
        return formula
    pieces, end = [], 0
    for text, offset, _ in literals:
        if (replacement := replace(text)) != text:
            pieces += [formula[end:offset], _quoted(replacement)]
            end = offset + len(text) + 2
    return "".join([*pieces, formula[end:]])


def _results(node: Node) -> Iterator[Node]:
    if isinstance(node.data, str):
        yield node
    elif isinstance(node.data, dict):
        for kind in node.data.keys() & RESULTS.keys():
            operands = node.data[kind]
            for operand in operands.data[RESULTS[kind]] if isinstance(operands.data, list) else [operands]:
                yield from _results(operand)


def _quoted(text: str) -> str:
    """Formulas have no escapes, so a text with both kinds of quote gets typographic apostrophes."""
    return f'"{text}"' if '"' not in text else "'" + text.replace("'", "\u2019") + "'"
