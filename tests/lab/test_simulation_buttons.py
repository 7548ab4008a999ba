"""Simulated people press a button as its verb's effects suggest."""

from itertools import pairwise

import pytest

from wage import parse_ruleset
from wage.lab.simulation import Match, Plan

HEAD = """
name: Test
version: 1
countdownSeconds: 300
teams: [{id: red}, {id: blue}]
map:
  zones:
    - id: field
      shapes: [{kind: rectangle, from: {x: -80, y: -50}, to: {x: 80, y: 50}}]
      zones:
        - {id: west, teamId: red, tags: base, shapes: [{kind: circle, center: {x: -65, y: 0}, radius: 12}]}
        - {id: east, teamId: blue, tags: base, shapes: [{kind: circle, center: {x: 65, y: 0}, radius: 12}]}
        - {id: north, tags: point, shapes: [{kind: circle, center: {x: 0, y: 35}, radius: 10}]}
        - {id: south, tags: point, shapes: [{kind: circle, center: {x: 0, y: -35}, radius: 10}]}
"""
# Changing role starts a capture afresh, so people who keep changing never score.
POINTS = """
playerJoinStates: [{role: soldier, down: false, changedMs: 0}]
scoring: {key: score, by: team}
interactions:
  - {verb: soldier, target: self, initiatorFilters: same.state.role != 'soldier'}
  - {verb: medic, target: self, initiatorFilters: same.state.role != 'medic'}
  - {verb: scout, target: self, initiatorFilters: same.state.role != 'scout'}
  - {verb: hit, target: self, initiatorFilters: not same.state.down}
  - verb: revive
    teamRelation: ally
    initiatorFilters: same.state.role == 'medic'
    targetFilters: other.state.down
  - verb: capture
    target: zone
    zoneTag: point
    initiatorFilters: not same.state.down and game.elapsedMs > same.state.changedMs + 20s
    targetFilters: zone.state.owner != same.teamId
rules:
  - id: soldier
    when: {kind: interaction, verb: soldier}
    do: [same.state.role = 'soldier', &changed {kind: emit, name: changed}]
  - {id: medic, when: {kind: interaction, verb: medic}, do: [same.state.role = 'medic', *changed]}
  - {id: scout, when: {kind: interaction, verb: scout}, do: [same.state.role = 'scout', *changed]}
  - {id: changed, when: {kind: event, name: changed}, do: same.state.changedMs = game.elapsedMs}
  - {id: hit, when: {kind: interaction, verb: hit}, do: same.state.down = true}
  - {id: revive, when: {kind: interaction, verb: revive}, do: other.state.down = false}
  - {id: respawn, if: "same.state.down and inZone(same, 'base')", do: same.state.down = false}
  - id: capture
    when: {kind: interaction, verb: capture}
    do: [zone.state.owner = same.teamId, same.state.score += 1]
objectives:
  - {when: same.state.down, text: Go back, navigation: {target: {kind: zone, zoneTag: base}}}
  - text: Capture
    navigation: {target: {kind: zone, zoneTag: point, where: zone.state.owner != same.teamId}}
"""
WAIT = (
    "same.state.down = true, {kind: set_state_delayed, target: same, key: down, value: false, delayMs: 5000}"
)


def match(text, players=8):
    return Match(parse_ruleset(HEAD + text), Plan(players), seed=1)


def with_buttons(actions, state="{}", verb="", rules=(), players=8):
    """A game with a `self` verb for each action, and a zone verb for those who are not down."""
    verbs = [f"{{verb: {name}, target: self, {verb}}}" for name in actions]
    verbs.append("{verb: work, target: zone, zoneTag: point, initiatorFilters: not same.state.down}")
    handlers = [
        f"{{id: {name}, when: {{kind: interaction, verb: {name}}}, do: {do}}}" for name, do in actions.items()
    ]
    lists = {"playerJoinStates": [state], "interactions": verbs, "rules": [*handlers, *rules]}
    return match("".join(f"{key}: [{', '.join(entries)}]\n" for key, entries in lists.items()), players)


def presses(game, verbs=("a", "b")):
    """How often each player used the verbs, in a whole game."""
    game.play()
    return [sum(player.used.get(verb, 0) for verb in verbs) for player in game.game.players]


def test_people_choose_a_role_once_and_then_play_the_game():
    game = match(POINTS)
    assert max(presses(game, ("soldier", "medic", "scout"))) == 1
    assert len({player.state["role"] for player in game.game.players}) > 1
    outcome = game.outcome()
    assert all(team.score > 0 for team in outcome.scores)
    assert outcome.verbs_used["hit"] > 0


def test_people_admit_a_hit_only_with_an_opponent_near():
    assert presses(match(POINTS, players=1), ["hit"]) == [0]


@pytest.mark.parametrize(
    ("actions", "verb"),
    [
        ({"a": "same.state.quiet = not same.state.quiet"}, ""),
        ({"a": "same.state.kit = params.kit"}, "params: [{id: kit, type: choice, choices: [x, y]}]"),
        ({"a": "same.state.kit = 1", "b": "[same.state.kit = 2, same.state.changes += 1]"}, "prompt: Sure"),
        ({"a": f"[same.state.kit = 1, {WAIT}]", "b": f"[same.state.kit = 2, {WAIT}]"}, ""),
    ],
    ids=["a toggle", "a param", "with a prompt", "with a wait"],
)
def test_a_choice_that_can_be_taken_back_is_made_once(actions, verb):
    assert max(presses(with_buttons(actions, verb=verb))) == 1


def test_a_choice_is_made_again_when_the_game_clears_it():
    reset = "{kind: set_state, target: any, key: guess, value: 0}"
    clear = f"{{id: clear, when: {{kind: tick, everyMs: 110000}}, do: {reset}}}"
    game = with_buttons({"a": "same.state.guess = 1", "b": "same.state.guess = 2"}, rules=[clear])
    assert set(presses(game)) == {3}


def test_everyone_says_once_that_they_are_ready():
    assert set(presses(with_buttons({"a": "same.state.ready = true"}))) == {1}


@pytest.mark.parametrize(
    "actions",
    [
        {"a": "same.state.alive = false"},
        {"a": "same.state.down = true"},
        {"a": "same.state.down = true", "b": "same.state.down = false"},
        {"a": "{kind: end_game, winner: {where: other.teamId != same.teamId}}"},
        {"a": "same.teamId = 'red'"},
        {"a": "same.teamId = 'red'", "b": "same.teamId = 'blue'"},
    ],
    ids=["dying", "retiring", "taking a break", "surrendering", "defecting", "changing sides"],
)
def test_nobody_gives_up_or_leaves_their_team(actions):
    assert max(presses(with_buttons(actions, "{down: false}"), ["a"])) == 0


@pytest.mark.parametrize(
    ("do", "test"),
    [
        ("same.state.left -= 1", "same.state.left > 0"),
        ("same.state.left = same.state.left - 1", "same.state.left > 0"),
        ("same.state.used += 1", "same.state.used < 3"),
    ],
)
def test_tickets_are_spread_over_the_game(do, test):
    game = with_buttons({"a": do}, "{left: 3, used: 0}", f"initiatorFilters: {test}")
    used = [game.game.world.used.get("a", 0) for _ in game.seconds()]
    assert used[59] <= 8
    assert used[-1] >= 14  # of 24


@pytest.mark.parametrize(
    "do", ["same.state.next += 1", "same.state.score -= 1", "same.state.skipped = same.state.next + 1"]
)
def test_nobody_takes_a_way_out_that_warns_of_its_cost(do):
    verb = "prompt: Skip this one, initiatorFilters: same.state.next < 5"
    assert max(presses(with_buttons({"a": do}, "{next: 0, score: 9}", verb, players=4))) == 0


def test_a_message_is_sent_now_and_then():
    game = with_buttons(
        {"a": "{kind: tell, to: any, text: Hi}"}, verb="initiatorFilters: not same.stale", players=1
    )
    used = [game.game.world.used.get("a", 0) for _ in game.seconds()]
    seconds = [second for second, (before, after) in enumerate(pairwise(used)) if after > before]
    assert len(seconds) > 1
    assert all(later - earlier >= 59 for earlier, later in pairwise(seconds))


def test_a_roll_of_the_dice_is_not_taken_for_a_choice():
    assert max(presses(with_buttons({"a": '"same.state.roll = random(1, 6)"'}, players=4))) > 1


def test_a_button_that_scores_is_pressed_again_and_again():
    assert sum(presses(with_buttons({"a": "same.state.score += 1"}))) > 40


def test_people_keep_a_drawn_card_at_once_and_play_their_hand_over_the_game():
    text = """
decks: [{id: deck, cards: [{id: ace, count: 30}, {id: king, count: 30}]}]
onStart: {kind: draw_cards, deck: deck, to: any, count: 5, keep: 3}
interactions:
  - {verb: keep, target: self, params: [{id: card, type: choice, from: drawn, deck: deck}]}
  - {verb: play, target: self, params: [{id: card, type: choice, from: hand, deck: deck}]}
rules: [{id: play, when: {kind: interaction, verb: play}, do: {kind: log, message: "{params.card}"}}]
"""
    game = match(text)
    used = [dict(game.game.world.used) for _ in game.seconds()]
    assert used[59]["keep"] == 24
    assert used[59].get("play", 0) <= 8
    assert used[-1]["play"] >= 14
    assert {event.text for event in game.outcome().events if event.by_rule} == {"ace", "king"}
