"""What simulated people do, each in a small game that needs it."""

from itertools import pairwise
from random import Random

import pytest
import shapely

from wage import parse_ruleset
from wage.engine.state.world import Claim
from wage.geo.plane import distance
from wage.lab.noise import Noise
from wage.lab.simulation import Match, Plan
from wage.lab.simulation.player.close_call_answers import CloseCallAnswers

FIELD = "{id: field, shapes: [{kind: rectangle, from: {x: -100, y: -100}, to: {x: 100, y: 100}}]}"
WEST = "{id: west, teamId: red, shapes: [{kind: circle, center: {x: -70, y: 0}, radius: 10}]}"
EAST = "{id: east, teamId: blue, shapes: [{kind: circle, center: {x: 70, y: 0}, radius: 10}]}"
TEAMS = "teams: [{id: red}, {id: blue}]\n"
GO_EAST = "objectives: [{text: Go, navigation: {target: {kind: zone, zoneId: east}}}]\n"
ARRIVE = (
    "rules: [{id: arrive, when: {kind: entered_zone, zoneId: east}, do: {kind: end_game, winner: same}}]\n"
)
CHASER = "playerJoinStates: [{it: true}, {it: false}]\n"
BY_VERB = "interactions: [{verb: tag, initiatorFilters: {key: it, value: true}}]\n"
BY_RULE = """
rules:
  - id: tag
    when: {kind: near, a: {where: {key: it, value: true}}, meters: 10}
    do: {kind: increment_state, target: other, key: hurt}
"""


def match(text, players=1, seed=1, zones=(), seconds=180):
    drawn = ", ".join([FIELD, *zones])
    head = f"name: Test\nversion: 1\ncountdownSeconds: {seconds}\nmap: {{zones: [{drawn}]}}\n"
    return Match(parse_ruleset(head + text), Plan(players), seed)


def played(*args, **kwargs):
    game = match(*args, **kwargs)
    game.play()
    return game


def seconds_in_reach(text):
    """How long the second of two players spends within 10 m of the first, over some games."""
    total = 0
    for seed in range(4):
        game = match(text, players=2, seed=seed)
        ann, bob = game.game.play.players
        total += sum(distance(ann.position, bob.position) <= 10 for _ in game.seconds())
    return total


def test_people_follow_their_arrow():
    outcome = match(TEAMS + GO_EAST + ARRIVE, zones=[WEST, EAST]).play()
    assert outcome.winners == ["ann"]
    assert outcome.players[0].meters < 170


def test_people_with_no_arrow_roam_the_field_and_stay_on_it():
    track = played("", seconds=600).tracks["ann"]
    assert shapely.MultiPoint(track).convex_hull.area > 8000
    assert all(abs(x) <= 100 and abs(y) <= 100 for x, y in track)


@pytest.mark.parametrize("goal_x", [70, 150])
def test_people_walk_round_a_wall_to_a_goal_on_the_field_or_off_it(goal_x):
    wall = (
        "{id: wall, navigable: false, shapes: [{kind: rectangle, from: {x: 0, y: -70}, to: {x: 1, y: 70}}]}"
    )
    game = played(TEAMS + GO_EAST + ARRIVE, zones=[WEST, EAST.replace("70", str(goal_x)), wall])
    assert game.outcome().winners == ["ann"]
    assert not shapely.LineString(game.tracks["ann"]).intersects(shapely.box(0.4, -68, 0.6, 68))


def test_people_differ_in_speed_and_tire():
    far = "{id: east, shapes: [{kind: circle, center: {x: 9000, y: 0}, radius: 10}]}"
    tracks = played(GO_EAST, players=4, zones=[far], seconds=400).tracks.values()
    strides = [[distance(a, b) for a, b in pairwise(track)] for track in tracks]
    assert len({round(one[0], 2) for one in strides}) == 4
    assert all(min(one) < 0.6 * one[0] < 3 for one in strides)


@pytest.mark.parametrize("touch", [BY_VERB, BY_RULE])
def test_people_run_from_a_chaser_only_if_they_can_see_them(touch):
    game = CHASER + "publicState: [it]\n" + touch
    blind = "visibility: [{viewer: {key: it, value: false}, visible: false}]\n"
    assert seconds_in_reach(game) * 1.3 < seconds_in_reach(game + blind)


@pytest.mark.parametrize(("public", "is_the_same"), [("[]", True), ("[it]", False)])
def test_people_cannot_tell_who_has_a_secret_role(public, is_the_same):
    def track_of_cat(states):
        text = f"""
playerJoinStates: {states}
publicState: {public}
objectives:
  - when: {{key: player.id, op: ne, value: cat}}
    text: Wait
    navigation: {{target: {{kind: zone, zoneId: field}}, mode: required}}
"""
        return played(text + BY_VERB, players=3, seconds=600).tracks["cat"]

    assert (track_of_cat("[{it: true}, {}]") == track_of_cat("[{}, {it: true}, {}]")) is is_the_same


def test_nobody_goes_for_an_item_that_their_phone_does_not_show():
    def seconds_to_find(sight):
        text = f"""
itemTypes: [{{kind: coin{sight}}}]
items: [{{kind: coin}}]
interactions: [{{verb: take, target: worldItem}}]
rules: [{{id: found, when: {{kind: interaction, verb: take}}, do: {{kind: end_game}}}}]
"""
        return sum(match(text, seed=seed).play().elapsed_ms for seed in range(5))

    assert seconds_to_find("") * 2 < seconds_to_find(", visibleWithinMeters: 10")


def test_a_required_arrow_is_obeyed_whoever_is_in_the_way():
    objectives = """
objectives:
  - when: {key: it, value: false}
    text: Go
    navigation: {target: {kind: zone, zoneId: west}, mode: required}
"""
    game = played(TEAMS + CHASER + "publicState: [it]\n" + BY_VERB + objectives, 2, zones=[WEST, EAST])
    track = game.tracks["bob"]
    assert game.outcome().verbs_used["tag"] > 0
    assert sum(distance(a, b) for a, b in pairwise(track)) == pytest.approx(
        distance(track[0], track[-1]), abs=0.1
    )


def test_the_frozen_stand_still_and_their_friends_come_to_thaw_them():
    text = """
playerJoinStates: [{frozen: false, it: true}, {frozen: false, it: false}]
publicState: [frozen, it]
onStart: {kind: set_state, target: {byId: bob}, key: frozen, value: true}
interactions:
  - verb: freeze
    initiatorFilters: {key: it, value: true}
    targetFilters: {key: frozen, value: false}
  - verb: thaw
    initiatorFilters: [{key: it, value: false}, {key: frozen, value: false}]
    targetFilters: {key: frozen, value: true}
rules:
  - id: freeze
    when: {kind: interaction, verb: freeze}
    do: {kind: set_state, target: other, key: frozen, value: true}
  - {id: thaw, when: {kind: interaction, verb: thaw}, do: {kind: end_game, reason: thawed}}
"""
    game = played(text, players=5)
    assert game.outcome().end_reason == "thawed"
    assert len(game.tracks["bob"]) == 1


def test_people_stay_in_a_zone_that_they_would_only_be_sent_back_to():
    text = """
objectives:
  - {when: {key: player.inZone, value: east}, text: Hold it}
  - {text: Go, navigation: {target: {kind: zone, zoneId: east}}}
rules: [{id: strayed, when: {kind: left_zone, zoneId: east}, do: {kind: log, message: out}}]
"""
    game = played(TEAMS + text, zones=[WEST, EAST], seconds=400)
    assert distance(game.tracks["ann"][-1], (70, 0)) <= 10
    assert game.outcome().rules_fired["strayed"] == 0


def test_teammates_share_out_the_zones_that_an_arrow_might_point_at():
    posts = [
        f"{{id: {name}, tags: post, shapes: [{{kind: circle, center: {{x: {x}, y: {y}}}, radius: 10}}]}}"
        for name, x, y in [("near", -70, 50), ("far", -70, -90)]
    ]
    text = "teams: [{id: red}]\nobjectives: [{text: Go, navigation: {target: {kind: zone, zoneTag: post}}}]"
    players = played(text, players=4, zones=[WEST, *posts]).game.play.players
    assert {"near", "far"} <= {zone for player in players for zone in player.stays}


@pytest.mark.parametrize("challenge", ["{prompt: Which, answers: [oak]}", "{qr: true}"])
def test_people_meet_a_challenge_after_some_thought(challenge):
    text = """
interactions: [{verb: solve, target: zone, zoneId: field}]
rules: [{id: solved, when: {kind: interaction, verb: solve}, do: {kind: end_game, reason: solved}}]
"""
    field = FIELD.replace("id: field,", f"id: field, challenge: {challenge},")
    ruleset = parse_ruleset(f"name: Quiz\nversion: 1\nmap: {{zones: [{field}]}}{text}")
    outcomes = [Match(ruleset, Plan(1), seed).play() for seed in range(8)]
    assert all(outcome.end_reason == "solved" and outcome.elapsed_ms > 6000 for outcome in outcomes)


def test_people_fill_in_params_that_the_game_accepts():
    text = """
interactions:
  - verb: bid
    target: self
    params:
      - {id: amount, type: number, min: 5, max: 20, step: 5}
      - {id: debt, type: number, max: -3}
      - {id: on_what, type: choice, choices: [a, b]}
      - {id: note, type: text}
rules: [{id: bid, when: {kind: interaction, verb: bid}, do: {kind: log, message: "{params.amount}"}}]
"""
    outcome = match(text, players=4, seconds=600).play()
    assert {event.text for event in outcome.events if event.by_rule} == {"5", "10", "15", "20"}


def test_people_confirm_claims_on_them():
    text = CHASER + BY_VERB.replace("verb: tag,", "verb: tag, confirm: mutual,")
    outcome = match(text, players=3).play()
    assert outcome.verbs_used["tag"] > 0
    assert not any("did not answer" in event.text for event in outcome.events)


def test_people_use_what_they_hold_but_seldom_drop_it():
    text = """
itemTypes: [{kind: wand}]
onStart: {kind: spawn_item, item: wand, to: any}
interactions: [{verb: wave, target: heldItem}, {verb: drop, target: heldItem}]
rules:
  - {id: wave, when: {kind: interaction, verb: wave}, do: {kind: increment_state, target: same, key: score}}
  - {id: drop, when: {kind: interaction, verb: drop}, do: {kind: drop_item, from: same}}
"""
    used = match(text, players=10, seconds=120).play().verbs_used
    assert used["wave"] >= 15
    assert used["drop"] <= 4


def touch_game(extra="", noise=None, enabled="true", bots=0):
    text = f"""
name: Test
version: 1
countdownSeconds: 300
map: {{zones: [{{id: field, shapes: [{{kind: circle, center: {{x: 0, y: 0}}, radius: 40}}]}}]}}
playerJoinStates: [{{it: true}}, {{it: false}}]
bots: [{{id: post, initialState: {{it: false}}}}]
interactions:
  - verb: tag
    cooldownMs: 10000
    closeCall: {{enabled: {enabled}}}
    initiatorFilters: {{key: it, value: true}}
"""
    return Match(parse_ruleset(text + extra), Plan(1 if bots else 2, {"post": bots}, gps_noise=noise), 1)


def test_with_close_calls_people_press_only_after_a_touch():
    game, gaps, used = touch_game(), [], 0
    ann, bob = game.game.players
    for _ in game.seconds():
        gaps.append(distance(ann.position, bob.position))
        if used < (used := game.outcome().verbs_used["tag"]):
            assert min(gaps[-3:]) < 6  # A touch is within 3 m, and may fall between two seconds.
    assert used > 3
    assert game.outcome().close_calls.asked == 0


def test_a_bot_is_pressed_on_from_the_range_since_it_cannot_be_touched():
    assert touch_game(bots=1).play().verbs_used["tag"] > 10


def test_under_noise_people_confirm_real_touches_that_would_otherwise_be_refused():
    on, off = (touch_game(noise=Noise(12), enabled=enabled).play() for enabled in ("true", "false"))
    assert on.close_calls.asked >= on.close_calls.confirmed >= max(3, on.close_calls.asked - 1)
    assert on.verbs_used["tag"] >= on.close_calls.confirmed
    assert off.close_calls.asked == 0


def test_someone_hidden_who_is_touched_is_asked_too():
    unseen = "visibility: [{visible: true, everyMs: 2000}]"
    assert touch_game(unseen, noise=Noise(12)).play().close_calls.confirmed > 0


@pytest.mark.parametrize(
    ("touches", "expected"),
    [({"ann": 29}, {"confirm"}), ({}, {"deny", None}), ({"ann": 5, "cat": 29}, {"deny", None})],
    ids=["just touched", "never touched", "touched long ago, or by another"],
)
def test_a_close_call_is_answered_truthfully_and_after_a_delay(touches, expected):
    given = set()
    for seed in range(20):
        bob = CloseCallAnswers("bob", Random(seed))
        for by, second in touches.items():
            bob.feel_touch(by, second)
        bob.ask(Claim("c", "tag", "ann", "bob", {}, 40_000, "waiting"), 30)
        assert list(bob.due(31)) == []
        given.add(next((act.verb for act in bob.due(35)), None))
    assert given == expected
