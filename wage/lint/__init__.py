"""Lint: warnings about what a ruleset allows, but its author is unlikely to have meant.

A check warns only when it is sure. Anything that depends on how a game goes is assumed to be fine.
"""

from itertools import chain, islice

from wage.lint import (
    booleans,
    colors,
    endings,
    holds,
    names,
    options,
    outages,
    points,
    ranges,
    rounds,
    state,
    text,
    unreachable,
    zones,
)
from wage.lint.walker import analyze
from wage.ruleset import Problem, Ruleset
from wage.ruleset.errors.problems import MAX_PROBLEMS, in_order

__all__ = ["lint_ruleset"]

_CHECKS = (
    names.unbound_names,
    names.unmatched_events,
    names.missing_tags,
    names.unused_verbs,
    names.draws_without_a_verb,
    state.unwritten_keys,
    state.misspelt_writes,
    state.split_join_states,
    state.filters_on_the_wrong_player,
    booleans.text_for_booleans,
    booleans.misspelt_booleans,
    booleans.deadlocks,
    points.uncounted_points,
    endings.brief_durations,
    endings.no_ending,
    endings.unreachable_phases,
    rounds.unreachable_steps,
    rounds.round_events_without_rounds,
    rounds.unknown_rounds_and_steps,
    unreachable.shadowed_entries,
    text.unfilled_braces,
    text.paths_as_text,
    text.texts_in_sums,
    text.silent_toasts,
    text.truncated_texts,
    text.curly_quotes,
    text.controls_in_names,
    colors.unknown_colors,
    ranges.short_ranges,
    ranges.empty_close_call_bands,
    ranges.revealing_ranges,
    zones.unusable_zones,
    holds.holds_that_end_before_staleness,
    outages.forfeits_in_an_outage,
    outages.ranges_without_positions,
    options.unused_options,
    options.unsuitable_bounds,
)

# These need to know all that a game binds, writes, emits and ends on. They cannot see into an extension's
# code, so they are skipped for a game that has one.
_WHOLE_GAME_CHECKS = {
    names.unbound_names,
    names.unused_verbs,
    rounds.round_events_without_rounds,
    rounds.unknown_rounds_and_steps,
    names.unmatched_events,
    state.unwritten_keys,
    state.misspelt_writes,
    booleans.deadlocks,
    points.uncounted_points,
    endings.no_ending,
    endings.unreachable_phases,
}


def lint_ruleset(ruleset: Ruleset) -> list[Problem]:
    """A ruleset's warnings, in the order of its lines."""
    analysis = analyze(ruleset)
    checks = [check for check in _CHECKS if not (ruleset.spec.extensions and check in _WHOLE_GAME_CHECKS)]
    return in_order(islice(chain.from_iterable(check(analysis) for check in checks), MAX_PROBLEMS + 1))
