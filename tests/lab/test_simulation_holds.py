"""Simulated people with held verbs, spots and markers."""

import pytest

from wage import parse_ruleset
from wage.geo.plane import distance
from wage.lab.simulation import Match, Plan

HEAD = """
name: Test
version: 1
countdownSeconds: 200
teams: [{id: red}]
map:
  zones:
    - {id: field, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 60}]}
    - {id: west, tags: point, shapes: [{kind: circle, center: {x: -40, y: 0}, radius: 12}]}
    - {id: east, tags: point, shapes: [{kind: circle, center: {x: 40, y: 0}, radius: 12}]}
"""
BROKEN = "{id: broken, when: {kind: event, name: hold_broken}, do: game.state.broken += 1}"


def played(text, players=1):
    match = Match(parse_ruleset(HEAD + text), Plan(players), seed=1)
    match.play()
    return match


@pytest.mark.parametrize("trigger", ["manual", "auto"])
def test_people_stay_in_a_zone_until_their_hold_counts(trigger):
    outcome = played(f"""
interactions:
  - {{verb: take, target: zone, zoneTag: point, trigger: {trigger}, holdMs: 40000,
     targetFilters: not zone.state.taken}}
rules: [{{id: take, when: {{kind: interaction, verb: take}}, do: zone.state.taken = true}}, {BROKEN}]
""").outcome()
    assert (outcome.verbs_used["take"], outcome.rules_fired["broken"]) == (2, 0)


def test_both_stand_still_while_one_revives_the_other():
    text = f"""
playerJoinStates: [{{down: true}}, {{down: false}}]
publicState: down
interactions: [{{verb: revive, teamRelation: ally, holdMs: 30000, targetFilters: other.state.down}}]
rules: [{{id: revive, when: {{kind: interaction, verb: revive}}, do: other.state.down = false}}, {BROKEN}]
objectives: [{{text: Wander}}]
"""
    outcome = played(text, players=2).outcome()
    assert (outcome.verbs_used["revive"], outcome.rules_fired["broken"]) == (1, 0)


def marked_spot(bounds):
    match = played(f"""
interactions: [{{verb: mark, target: self, params: [{{id: at, type: spot, {bounds}}}]}}]
rules:
  - id: mark
    when: {{kind: interaction, verb: mark}}
    do: [game.state.at = params.at, "game.state.meters = distance(same, params.at)"]
""")
    state = match.game.world.state
    return (state["at"]["x"], state["at"]["y"]), state["meters"]


def test_people_pick_a_spot_within_its_bounds():
    assert distance(marked_spot("within: east")[0], (40, 0)) <= 12
    assert marked_spot("rangeMeters: 8")[1] <= 8


def test_people_visit_a_marker_and_then_get_on_with_the_game():
    match = played("""
onStart: {kind: place_marker, at: {zone: west}, label: Here}
objectives: [{text: Go, navigation: {target: {kind: marker}}}]
interactions: [{verb: take, target: zone, zoneId: east}]
""")
    assert min(distance(spot, (-40, 0)) for spot in match.tracks["ann"]) < 8
    assert min(distance(spot, (40, 0)) for spot in match.tracks["ann"][-100:]) < 12
