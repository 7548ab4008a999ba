"""Keys that are tested for true or false, and will not be either when it matters."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from wage.engine.expressions.conjuncts import conjuncts
from wage.engine.expressions.logic import Comparison
from wage.engine.expressions.values import Ref
from wage.engine.rules.conditions.events import Interaction
from wage.engine.rules.conditions.formulas import FormulaTest
from wage.engine.rules.conditions.logic import And
from wage.engine.rules.conditions.state import StateEquals
from wage.lint.state import unwritten_keys
from wage.lint.walker import Analysis
from wage.ruleset import Problem
from wage.ruleset.analysis import Finding
from wage.ruleset.errors.problems import is_typo_of, quoted
from wage.ruleset.errors.source_positions import SourceNode, mappings
from wage.ruleset.schema.registry import VARIES, Value
from wage.ruleset.schema.selectors import Filter

_WORDS = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}
_MAX_RULES = 200  # in a larger game, deadlocks are not looked for

_PLAYER_STATE = re.compile(r"(?:same|other)\.state\.(.+)")

_Flag = tuple[str, bool]
"""A key of a player's state, with one of its two values."""


def text_for_booleans(analysis: Analysis) -> Iterator[Problem]:
    tested: dict[tuple[str, str], set[str]] = defaultdict(set)
    given: dict[tuple[str, str], set[str]] = defaultdict(set)
    for found, mentions in ((tested, analysis.mentions["read"]), (given, analysis.mentions["write"])):
        for key, _, value, owner in mentions:
            if isinstance(value, bool | str):
                found[key, owner].add(quoted(value))
    for key, place, word, owner in analysis.mentions["write"]:
        if isinstance(word, str) and word.lower() in _WORDS:
            tests = tested[key, owner]
            # A test for a value that the key is never given has its own warning.
            if tests and tests <= given[key, owner] & {"true", "false"}:
                yield place.warning(
                    f"{quoted(key)} is tested for true or false, but {quoted(word)} is only text; "
                    f"write {quoted(_WORDS[word.lower()])}"
                )


def misspelt_booleans(analysis: Analysis) -> Iterator[Problem]:
    """Text such as `ture`. One such as `rue` counts only for a key that is otherwise true or false."""
    mentions = [*analysis.mentions["write"], *analysis.mentions["read"]]
    flags = {(key, owner) for key, _, value, owner in mentions if isinstance(value, bool)}
    flags |= {("alive", "player"), ("won", "player")}
    # The mentions lack the values of a `compare`, and of a filter with an `op`.
    places = [
        (analysis.top.at(*route, key), word, meant)
        for route, mapping in mappings(analysis.ruleset.document)
        for key in ("value", "left", "right")
        if isinstance(word := mapping.get(key), str) and (meant := _boolean_meant(word, is_flag=False))
    ]
    found = {word for _, word, _ in places}
    places += [
        (place, word, meant)
        for key, place, word, owner in mentions
        if isinstance(word, str)
        and word not in found
        and (meant := _boolean_meant(word, is_flag=(key, owner) in flags))
    ]
    # A test for a word that the key is never given has its own warning.
    warned = " ".join(problem.message for problem in unwritten_keys(analysis)) if places else ""
    for place, word, meant in places:
        if f"to {quoted(word)}, so" not in warned:
            yield place.warning(f"{quoted(word)} is only text; did you mean {meant}?")


def _boolean_meant(word: str, *, is_flag: bool) -> str | None:
    word = word.lower()
    for meant in ("true", "false"):
        if word not in _WORDS and is_typo_of(word, meant) and (is_flag or sorted(word) == sorted(meant)):
            return meant
    return None


def deadlocks(analysis: Analysis) -> Iterator[Problem]:
    """Find rules that can never run: mark each rule whose tests some player could pass, and repeat."""
    if len(analysis.spec.rules) > _MAX_RULES:
        return
    by_rule = analysis.writes_by_rule()
    in_rules = {id(write) for writes in by_rule for write in writes}
    reached = _flags_set(write for write in analysis.mentions["write"] if id(write) not in in_rules)
    # A flag that nothing sets has its own warning.
    settable = _flags_set(analysis.mentions["write"])
    # A number or a text passes a bare path too, so a key that is given one may pass without being true.
    settable -= {
        (key, True)
        for key, _, value, owner in analysis.mentions["write"]
        if owner == "player" and value and value is not VARIES and str(value).lower() not in _WORDS
    }
    waiting = [
        ({flag: place for flag, place in _needs(analysis, index) if flag in settable}, _flags_set(writes))
        for index, writes in enumerate(by_rule)
    ]
    while waiting:
        ready = [sets for needs, sets in waiting if needs.keys() <= reached]
        waiting = [(needs, sets) for needs, sets in waiting if not needs.keys() <= reached]
        reached.update(*ready)
        if not ready:
            stuck = [need for needs, _ in waiting for need in needs.items() if need[0] not in reached]
            # The likeliest cause is a key that was taken to start as false. The rest may follow from it.
            (key, value), place = min(stuck, key=lambda need: need[0][1])
            reached.add((key, value))
            yield place.warning(
                f"this never holds: {quoted(key)} does not start as {quoted(value)}, and no rule that "
                "sets it so can run first; give it a first value in playerJoinStates"
            )


def _flags_set(writes: Iterable[Finding]) -> set[_Flag]:
    """The flags that these writes may set.

    Text such as `no` counts as a boolean, since it has its own warning.
    """
    return {
        (key, flag)
        for key, _, value, owner in writes
        for flag in (False, True)
        if owner == "player" and (value is VARIES or _WORDS.get(str(value).lower()) is flag)
    }


def _needs(analysis: Analysis, index: int) -> Iterator[tuple[_Flag, SourceNode]]:
    """The flags that some player must have for a rule to run. Tests under an `or` or a `not` do not count."""
    rule, at = analysis.spec.rules[index], analysis.top.at("rules", index)
    if rule.if_:
        yield from _needs_of_formula(rule.if_, at.at("if"))
    conditions = [(rule.when, at.at("when"))]
    while conditions:
        condition, place = conditions.pop(0)
        if isinstance(condition, And):
            conditions += [(child, place.at("children", n)) for n, child in enumerate(condition.children)]
        elif isinstance(condition, StateEquals):
            yield from _need(condition, place)
        elif isinstance(condition, FormulaTest):
            yield from _needs_of_formula(condition.formula, place)
        elif isinstance(condition, Interaction) and not place.varies:
            yield from _needs_of_verb(analysis, condition.verb)


def _needs_of_verb(analysis: Analysis, name: str) -> Iterator[tuple[_Flag, SourceNode]]:
    for index, verb in enumerate(analysis.spec.interactions):
        if verb.verb == name and not (place := analysis.top.at("interactions", index)).at("target").varies:
            on_target = verb.target_filters if verb.target == "player" else []
            for key, filters in (("initiatorFilters", verb.initiator_filters), ("targetFilters", on_target)):
                for number, one in enumerate(filters):
                    if one.formula:
                        yield from _needs_of_formula(one.formula, place.at(key, number))
                    elif one.op == "eq":
                        yield from _need(one, place.at(key, number))


def _needs_of_formula(formula: Value, place: SourceNode) -> Iterator[tuple[_Flag, SourceNode]]:
    """A bare path counts as a test for true."""
    for test in conjuncts(formula):
        if isinstance(test, Comparison) and test.kind == "eq":
            path, wanted = sorted(test.sides, key=lambda side: not isinstance(side, Ref))
            value = wanted.constant
        else:
            path, value = test, True
        found = _PLAYER_STATE.fullmatch(path.ref) if isinstance(path, Ref) else None
        if found and isinstance(value, bool) and not place.varies:
            yield (found[1], value), place


def _need(test: StateEquals | Filter, place: SourceNode) -> Iterator[tuple[_Flag, SourceNode]]:
    value = test.value.constant if test.value else None
    if test.key and test.key.startswith("state.") and isinstance(value, bool) and not place.varies:
        yield (test.key.removeprefix("state."), value), place.at("key")
