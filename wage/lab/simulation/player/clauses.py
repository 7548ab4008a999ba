"""Filters, conditions and formulas taken apart into single tests, whichever way they were written."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from wage.engine.expressions.conjuncts import as_key_filters, conjuncts
from wage.engine.expressions.geometry import IsInZone
from wage.engine.expressions.values import Lit, PlayerTally, Ref, ZoneTally
from wage.engine.inspector import QueryCompiler
from wage.engine.rules.conditions.formulas import FormulaTest
from wage.engine.rules.conditions.logic import And, Not
from wage.engine.rules.conditions.state import Compare, HasItem, StateEquals
from wage.engine.state.binding import Check
from wage.ruleset.schema.model import Model
from wage.ruleset.schema.paths import is_rooted
from wage.ruleset.schema.registry import Condition, Value
from wage.ruleset.schema.selectors import Filter, Selector
from wage.ruleset.schema.spec import Rule


@dataclass(frozen=True)
class Clause:
    """One thing that must hold of `same` and `other`, with the paths that it reads."""

    holds: Check
    reads: frozenset[str]
    demands: tuple[str, str, object] | None = None
    """The side, key and value, if the clause is a plain test of equality."""


def filter_clauses(filters: Iterable[Filter], side: str, compiler: QueryCompiler) -> Iterator[Clause]:
    for one in filters:
        if one.formula:
            yield from _formula_clauses(one.formula, compiler)
        else:
            yield Clause(compiler.filter(one, side), paths_read(one, side), _demands(one, side))


def selector_clause(selector: Selector, side: str, compiler: QueryCompiler) -> Clause:
    # A selector tests each candidate as `other`, whichever side they are then bound to.
    reads = (
        side + path.removeprefix("other") if path.startswith("other.") else path
        for path in paths_read(selector, side)
    )
    return Clause(compiler.selector(selector, side), frozenset(reads))


def conditions_of(rule: Rule) -> list[Condition]:
    """The conditions that must all hold for the rule's `when` to hold."""
    return list(_flattened(rule.when))


def rule_clauses(rule: Rule, compiler: QueryCompiler) -> Iterator[Clause]:
    """The tests of state in a rule's `when` and `if` that need nothing bound but a pair of players."""
    clauses = [clause for part in conditions_of(rule) for clause in _condition_clauses(part, compiler)]
    if rule.if_:
        clauses += _formula_clauses(rule.if_, compiler)
    return (one for one in clauses if not any(path.startswith(("zone.", "params.")) for path in one.reads))


def paths_read(model: Model, side: str) -> frozenset[str]:
    """The full path of every value that a test of one side reads, apart from those inside a count."""
    counts = [route for route, part in model.walk() if isinstance(part, PlayerTally | ZoneTally)]
    paths = set()
    for route, part in model.walk():
        if any(route[: len(count)] == count for count in counts):
            continue
        if isinstance(part, Ref):
            paths.add(part.ref)
        elif isinstance(part, IsInZone):
            paths.add(f"{part.who.word or side}.inZone")
        elif isinstance(part, Filter | StateEquals) and part.key:
            paths.add(part.key if is_rooted(part.key) else f"{side}.{part.key}")
    return frozenset(paths)


def _flattened(condition: Condition) -> Iterator[Condition]:
    if isinstance(condition, And):
        for child in condition.children:
            yield from _flattened(child)
    else:
        yield condition


def _condition_clauses(part: Condition, compiler: QueryCompiler) -> Iterator[Clause]:
    test = part.child if isinstance(part, Not) else part
    if isinstance(part, FormulaTest):
        yield from _formula_clauses(part.formula, compiler)
    elif isinstance(test, StateEquals | Compare | HasItem):
        side = "other" if test.who and test.who.word == "other" else "same"
        demands = None
        if isinstance(test, StateEquals):
            op = "eq" if test is part else "ne"
            demands = _demands(Filter.model_construct(key=test.key, op=op, value=test.value), side)
        yield Clause(compiler.condition(part), paths_read(part, side), demands)


def _formula_clauses(formula: Value, compiler: QueryCompiler) -> Iterator[Clause]:
    for test in conjuncts(formula):
        one = Filter.model_construct(formula=test)
        demands = (_demands(as_key_filters([one], side)[0], side) for side in ("same", "other"))
        yield Clause(
            compiler.filter(one, "same"), paths_read(test, "same"), next(filter(None, demands), None)
        )


def _demands(one: Filter, side: str) -> tuple[str, str, object] | None:
    if not one.key or not isinstance(one.value, Lit):
        return None
    if one.op == "ne" and isinstance(one.value.lit, bool):
        return side, one.key, not one.value.lit
    return (side, one.key, one.value.lit) if one.op == "eq" else None
