"""Taking formulas apart at their `and`s, for code that reasons about single tests."""

from collections.abc import Iterable, Iterator

from wage.engine.expressions.logic import AllOf, Comparison, Negation
from wage.engine.expressions.values import Lit, Ref
from wage.ruleset.schema.registry import Value
from wage.ruleset.schema.selectors import Filter


def conjuncts(formula: Value) -> Iterator[Value]:
    """The tests that must all pass for a formula to pass."""
    if isinstance(formula, AllOf):
        for operand in formula.and_:
            yield from conjuncts(operand)
    else:
        yield formula


def as_key_filters(filters: Iterable[Filter], subject: str) -> list[Filter]:
    """The filters, with each formula split up, and its tests of one field of `subject` written with a key.

    `subject` is `same`, `other` or `zone`. A bare path is taken to hold a boolean, so the result is for
    lint and simulated players, and not for play.
    """
    return [
        part
        for one in filters
        for part in (
            [_as_key_filter(test, subject) for test in conjuncts(one.formula)] if one.formula else [one]
        )
    ]


def _as_key_filter(test: Value, subject: str) -> Filter:
    wanted: Value = Lit(lit=True)
    path, op = test, "eq"
    if isinstance(test, Negation):
        path, op = test.not_, "ne"
    elif isinstance(test, Comparison):
        (path, wanted), op = test.sides, test.kind
    if isinstance(path, Ref) and path.ref.startswith((f"{subject}.", "game.")):
        return Filter.model_construct(key=path.ref.removeprefix(f"{subject}."), op=op, value=wanted)
    return Filter.model_construct(formula=test)
