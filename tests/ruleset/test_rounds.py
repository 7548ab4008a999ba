# ruff: noqa: E501 - tables of one problem a line
"""The messages for problems in `rounds` and `extensions`."""

from pathlib import Path

import pytest

from wage import RulesetError
from wage.lint import lint_ruleset
from wage.ruleset import Library

LIBRARY = Library([Path(__file__).parents[2] / "examples"])
HEAD = """\
name: Test
version: 1
countdownSeconds: 60
map: {zones: [{id: field, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 90}]}]}
playerJoinStates: [{cash: 1}]
interactions: [{verb: bid, target: self}]
"""
BID = "{id: a, verbs: [bid]}"


def round(steps=BID, more=""):
    return f"rounds:\n- id: r\n  steps: [{steps}]\n  {more}\n"


def load(tail):
    return LIBRARY.parse(HEAD + tail, "game.yaml")


def on_event(name, param, value):
    test = f"{{kind: compare, left: {{ref: params.{param}}}, right: {value}}}"
    return f"rules: [{{id: r, when: {{kind: and, children: [{{kind: event, name: {name}}}, {test}]}}, do: []}}]\n"


@pytest.mark.parametrize(
    ("tail", "message"),
    [
        (round("{id: a, verbs: [bit]}"), '9:27: no verb "bit"; did you mean "bid"?'),
        (round("{id: a, verb: bid}"), '9:19: unknown key "verb"; did you mean "verbs"?'),
        (round("{id: a, uses: 0}"), "9:25: uses must be at least 1, not 0"),
        (round("{id: a, uses: unlimted}"), '9:25: uses is a whole number, not "unlimted"; did you mean "unlimited"?'),
        (round("{id: a, timeoutMs: 0}"), "9:30: timeoutMs must be "),
        (round("{id: a}, {id: a}"), '9:25: this round already has a step "a"'),
        (round("{id: a, blocking: false}"), "9:10: no step of this round blocks"),
        (round("{id: a, kind: dig}"), '9:25: no extension has a step of kind "dig"'),
        (round("{id: a, prompt: '{same.cash}'}"), '9:27: no path "same.cash"'),
        (round(""), "9:10: steps needs at least 1, and has 0"),
        (round("bid"), "9:11: each of steps must be a mapping"),
        (round(more="order: simultanous"), '10:10: "simultanous" is no order; did you mean "simultaneous"?'),
        (round(more="order: {descending: true}"), "10:10: this order needs a key"),
        (round(more="until: allpass"), '10:10: until cannot be "allpass"; did you mean "all_pass"?'),
        (round(more="entities: player"), '10:13: "player" cannot have turns; did you mean "players"?'),
        (round(more="entities: [players]"), "10:13: "),
        (round(more="entities: teams"), "10:13: this game has no teams"),
        (round() + f"- {{id: r, steps: [{BID}]}}", '11:8: duplicate round "r"'),
        ("rules: [{id: r, when: {kind: interaction, verb: pass}, do: []}]", '7:49: no verb "pass"'),
        ("extensions: {gold_rash: {}}", '7:14: no extension "gold_rash" is installed, or is in a game\'s folder here; did you mean "gold_rush"?'),
        ("extensions: {../gold_rush: {}}", '7:14: "../gold_rush" cannot name an extension'),
        ("extensions: {os: {}}", '7:14: no extension "os" is installed'),
        ("extensions: [gold_rush]", "7:13: extensions must be a mapping"),
        ("extensions: {gold_rush: true}", "7:25: gold_rush must be a mapping"),
        ("extensions: {gold_rush: {size: 99}}", "7:32: size must be at most 8, not 99"),
        ("extensions: {gold_rush: {sise: 3}}", '7:26: unknown key "sise"; did you mean "size"?'),
        ("extensions: {gold_rush: {}}\n" + round("{id: a, kind: dug}"), '10:25: no extension has a step of kind "dug"; did you mean "dig"?'),
        ("onStart: {kind: bury_gold, nuggets: 1}", '7:17: no action of kind "bury_gold"'),
    ],
)  # fmt: skip
def test_a_problem_is_reported_once_at_its_position(tail, message):
    with pytest.raises(RulesetError) as caught:
        load(tail)
    [problem] = caught.value.problems
    assert str(problem).startswith(f"game.yaml:{message}")


@pytest.mark.parametrize(
    ("tail", "message"),
    [
        (round(BID + ", {id: b}"), 'the step "b" has no verbs, so it is skipped'),
        (round(BID + ", {id: b, verbs: bid, blocking: false}"), 'the turn ends before "b"'),
        (round("{id: b, verbs: bid, blocking: false, timeoutMs: 5000}, " + BID), "timeoutMs does nothing in a step that does not block"),
        (round("{id: a, verbs: bid, timeoutMs: 30}"), "for 30 s, write 30000"),
        (round(more="order: {key: cashh}"), 'the state key "cashh" is read, but nothing writes it; did you mean "cash"?'),
        ("rules: [{id: r, when: {kind: or, children: [{kind: interaction, verb: bid}, {kind: event, name: turn_started}]}, do: []}]", "this game has no rounds"),
        (round() + "rules: [{id: r, when: {kind: event, name: round_ended}, do: {kind: log, message: '{player}'}}]", 'this needs "same"'),
        (round() + on_event("step_timed_out", "step", "bdi"), 'no step has the id "bdi"'),
        (round() + on_event("round_ended", "round", "bdi"), 'no round has the id "bdi"'),
    ],
)  # fmt: skip
def test_a_valid_but_pointless_round_or_rule_gets_a_warning(tail, message):
    [warning] = lint_ruleset(load(tail))
    assert message in str(warning)


@pytest.mark.parametrize(
    "tail",
    [
        round("{id: wait, verbs: [pass]}, {id: a, verbs: bid, prompt: '{same.state.cash} left'}", "order: {key: cash}"),
        round() + "rules: [{id: r, when: {kind: event, name: step_timed_out}, do: {kind: log, message: '{player} {params.step}'}}]",
        round("{id: a, verbs: bid}") + on_event("step_timed_out", "step", "a"),
        round() + on_event("mine", "step", "own") + "onStart: [{kind: emit, name: mine, params: {step: own}}]",
        round() + "rules: [{id: r, when: {kind: interaction, verb: pass}, do: {kind: log, message: '{player}'}}]",
        "extensions: {gold_rush: }\n" + round("{id: a, kind: dig}", "order: {key: gold}") + "rules: [{id: r, when: {kind: gold_is_gone}, do: {kind: log, message: '{player}'}}]",
    ],
)  # fmt: skip
def test_correct_rounds_and_state_that_an_extension_may_write_get_no_warning(tail):
    assert lint_ruleset(load(tail)) == []
