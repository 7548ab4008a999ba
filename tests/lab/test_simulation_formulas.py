"""Simulated people play a game written with formulas as they play its nested form."""

import pytest

from wage import parse_ruleset
from wage.lab.simulation import Match, Plan

HEAD = """
name: Test
version: 1
countdownSeconds: 120
map:
  zones:
    - {id: field, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 50}]}
    - {id: home, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 25}]}
playerJoinStates: [{it: true, frozen: false, lives: 2}, {it: false, frozen: false, lives: 2}]
"""
VERBS = """
theme: {playerMarkers: [{when: FROZEN, color: "#0000ff"}]}
objectives: [{when: I_AM_FROZEN, text: Wait}]
interactions:
  - {verb: freeze, initiatorFilters: MAY_FREEZE, targetFilters: FREE}
  - {verb: thaw, initiatorFilters: MAY_THAW, targetFilters: FROZEN}
rules:
  - {id: freeze, when: {kind: interaction, verb: freeze}, do: other.state.frozen = true}
  - {id: thaw, when: {kind: interaction, verb: thaw}, do: other.state.frozen = false}
"""
RULES = """
publicState: [frozen]
rules:
  - {id: freeze, FREEZES, do: other.state.frozen = true}
  - {id: thaw, THAWS, do: other.state.frozen = false}
"""
PARTS = {
    "I_AM_FROZEN": ("{key: frozen, value: true}", "same.state.frozen"),
    "FROZEN": ("{key: frozen, value: true}", "other.state.frozen"),
    "MAY_FREEZE": (
        "[{key: it, value: true}, {key: lives, op: gt, value: 0}]",
        "same.state.it and same.state.lives",
    ),
    "MAY_THAW": (
        "[{key: it, value: false}, {key: frozen, value: false}]",
        "not same.state.it and not same.state.frozen",
    ),
    "FREEZES": (
        "when: {kind: near, a: {where: {key: it, value: true}}, b: {where: {key: frozen, value: false}}, "
        "meters: 8}",
        "when: {kind: near, a: {where: other.state.it}, b: {where: not other.state.frozen}, meters: 8}",
    ),
    "THAWS": (
        """when: {kind: and, children: [{kind: near, meters: 4},
          {kind: state_equals, who: same, key: it, value: false},
          {kind: state_equals, who: same, key: frozen, value: false},
          {kind: state_equals, who: other, key: frozen, value: true}]}""",
        "when: {kind: near, meters: 4}, "
        "if: not same.state.it and not same.state.frozen and other.state.frozen",
    ),
    "FREE": (
        "[{key: frozen, value: false}, {key: player.inZone, op: ne, value: home}]",
        "\"not other.state.frozen and not inZone(other, 'home')\"",
    ),
}


@pytest.mark.parametrize("text", [VERBS, RULES], ids=["verbs", "rules"])
def test_both_forms_give_the_same_game(text):
    def played(form):
        written = text
        for name, forms in PARTS.items():
            written = written.replace(name, forms[form])
        match = Match(parse_ruleset(HEAD + written), Plan(6), seed=1)
        return match.play().rules_fired, match.tracks

    (fired, tracks), with_formulas = played(0), played(1)
    assert fired["freeze"] > 0
    assert fired["thaw"] > 0
    assert with_formulas == (fired, tracks)


def test_a_colour_that_depends_on_the_viewers_own_state_makes_nothing_public():
    def tracks(theme):
        verb = "interactions: [{verb: tag, initiatorFilters: same.state.it}]\n"
        match = Match(parse_ruleset(HEAD + verb + theme), Plan(4), seed=1)
        match.play()
        return match.tracks

    coloured_by = 'theme: {{playerMarkers: [{{when: {}.state.it, color: "#ff0000"}}]}}'.format
    assert tracks(coloured_by("same")) == tracks("") != tracks(coloured_by("other"))
