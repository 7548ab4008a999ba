"""Ranges that will not work outdoors."""

from collections.abc import Iterator, Sequence

from wage.engine.expressions.conjuncts import as_key_filters
from wage.engine.state.scalars import equal
from wage.lint.walker import Analysis
from wage.ruleset import Problem, Spec
from wage.ruleset.errors.problems import quoted
from wage.ruleset.schema.interactions import Interaction
from wage.ruleset.schema.registry import VARIES
from wage.ruleset.schema.selectors import Filter

MIN_RANGE_METERS = 10
MAX_HIDDEN_RANGE_METERS = 25
TOO_SMALL = "too small for GPS, which is often 5 to 10 m off"
_MAX_COMPARED = 100  # verbs, and entries that may hide their targets


def short_ranges(analysis: Analysis) -> Iterator[Problem]:
    for _, place, meters, _ in analysis.mentions["range"]:
        if meters < MIN_RANGE_METERS:
            yield place.warning(f"a range of {meters:g} m is {TOO_SMALL}; use {MIN_RANGE_METERS} m or more")


def empty_close_call_bands(analysis: Analysis) -> Iterator[Problem]:
    for index, verb in enumerate(analysis.spec.interactions):
        if verb.close_call and verb.close_call_meters <= verb.range_meters:
            yield analysis.top.at("interactions", index, "closeCall", "meters").warning(
                f"{quoted(verb.verb)} can have no close calls: a band of {verb.close_call_meters:g} m is not "
                f"beyond its range of {verb.range_meters:g} m; raise meters, or leave it out"
            )


def revealing_ranges(analysis: Analysis) -> Iterator[Problem]:
    for index, verb in enumerate(analysis.spec.interactions[:_MAX_COMPARED]):
        if (
            verb.trigger == "manual"
            and verb.range_meters > MAX_HIDDEN_RANGE_METERS
            and _may_be_hidden(verb, analysis.spec)
        ):
            yield analysis.top.at("interactions", index, "rangeMeters").warning(
                f"the button for {quoted(verb.verb)} betrays a hidden target from {verb.range_meters:g} m; "
                f"use {MAX_HIDDEN_RANGE_METERS} m or less, or show targets that are within its range"
            )


def _may_be_hidden(verb: Interaction, spec: Spec) -> bool:
    if verb.target == "worldItem":
        kinds = [kind.constant for kind in verb.item_kinds or ()]
        return any(
            item.visible_within_meters is not None and item.visible_within_meters < verb.range_meters
            for item in spec.item_types[:_MAX_COMPARED]
            if not kinds or item.kind in kinds
        )
    for entry in spec.visibility[:_MAX_COMPARED] if verb.target == "player" else ():
        pairs = [
            (as_key_filters(mine, side), as_key_filters(theirs, side))
            for side, mine, theirs in (
                ("same", entry.viewer, verb.initiator_filters),
                ("other", entry.target, verb.target_filters),
            )
        ]
        if {entry.team_relation, verb.team_relation} == {"same", "different"} or any(
            _are_exclusive(*p) for p in pairs
        ):
            continue
        if not entry.visible or entry.every_ms:
            return True
        if (
            entry.team_relation in ("any", verb.team_relation)
            and (entry.within_meters is None or entry.within_meters >= verb.range_meters)
            and all(one in theirs for mine, theirs in pairs for one in mine[:_MAX_COMPARED])
        ):
            break
    return False


def _are_exclusive(some: Sequence[Filter], others: Sequence[Filter]) -> bool:
    """Whether no player can pass both lists of filters."""
    for a in some[:10]:
        for b in others[:10]:
            if a.key == b.key and a.value and b.value and VARIES not in (a.value.constant, b.value.constant):
                alike = equal(a.value.constant, b.value.constant)
                if {a.op, b.op} == ({"eq", "ne"} if alike else {"eq"}):
                    return True
    return False
