"""What simulated people do by sight and touch, beyond what their phones show."""

from wage import parse_ruleset
from wage.geo.plane import distance
from wage.lab.simulation import Match, Plan

HEAD = """
name: Test
version: 1
countdownSeconds: 300
map: {zones: [{id: field, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 50}]}]}
"""
BY_CODE = """
teams: [{id: humans}, {id: zombies, SECRECY}]
teamAssignment: {humanTeamId: humans}
visibility: [{visible: false}]
interactions: [{verb: tag, byCode: true, initiatorFilters: same.teamId == 'zombies'}]
rules:
  - id: draw
    once: true
    if: game.elapsedMs > 1s
    do: {kind: assign_state_random, do: other.teamId = 'zombies'}
  - {id: tag, when: {kind: interaction, verb: tag}, do: {kind: end_game, winner: same}}
"""


def match(text, players=2, seed=1):
    return Match(parse_ruleset(HEAD + text), Plan(players), seed)


def test_a_code_is_entered_only_after_a_touch():
    game = match(BY_CODE.replace("SECRECY", "secret: false"))
    ann, bob = game.game.players
    gaps = [distance(ann.position, bob.position) for _ in game.seconds()]
    assert game.outcome().verbs_used["tag"] == 1
    assert min(gaps[-18:-5]) < 6  # A touch is within 3 m, and may fall between two seconds.


def test_nobody_runs_from_a_member_of_a_secret_team():
    def milliseconds_to_tag(secrecy):
        text = BY_CODE.replace("SECRECY", secrecy)
        return sum(match(text, seed=seed).play().elapsed_ms for seed in range(6))

    assert 1.5 * milliseconds_to_tag("secret: true, appearsAs: humans") < milliseconds_to_tag("secret: false")


def test_a_secret_member_is_asked_for_their_code_only_once():
    text = """
teams: [{id: humans}, {id: zombies}, {id: spies, secret: true, appearsAs: humans}]
teamAssignment: {humanTeamId: humans}
interactions: [{verb: tag, byCode: true, initiatorFilters: same.teamId == 'zombies'}]
onStart:
  - {kind: assign_state_random, do: other.teamId = 'zombies'}
  - {kind: assign_state_random, filters: other.teamId == 'humans', do: other.teamId = 'spies'}
rules: [{id: tag, when: {kind: interaction, verb: tag}, do: same.state.tags += 1}]
"""
    assert max(match(text, seed=seed).play().verbs_used["tag"] for seed in range(3)) == 1


def test_a_team_that_is_drawn_by_lot_is_a_starting_role():
    text = BY_CODE.replace("SECRECY", "secret: false")
    roles = [player.role.lower() for player in match(text, players=3).play().players]
    assert sorted(roles) == ["humans", "humans", "zombies"]


def test_the_hidden_are_spotted_by_eye_unless_the_ruleset_says_how_near_that_is():
    def tags(visibility):
        text = f"""
playerJoinStates: [{{it: true}}, {{it: false}}]
publicState: it
visibility: {visibility}
interactions: [{{verb: tag, closeCall: {{}}, cooldownMs: 10000, initiatorFilters: same.state.it}}]
"""
        return match(text, players=5).play().verbs_used["tag"]

    assert tags("[{visible: false}]") > 0
    assert tags("[{withinMeters: 0.1, visible: true}, {visible: false}]") == 0


def test_someone_hidden_keeps_away_from_a_searcher_whom_their_map_shows():
    def seconds_in_sight(visibility):
        text = f"""
playerJoinStates: [{{it: true}}, {{it: false}}]
publicState: it
visibility: [{visibility}]
phases: [{{id: hide}}, {{id: seek, afterMs: 300000}}]
interactions: [{{verb: tag, phases: seek, closeCall: {{}}, initiatorFilters: same.state.it}}]
"""
        game = match(text)
        ann, bob = game.game.players
        return sum(distance(ann.position, bob.position) < 30 for _ in game.seconds())

    assert 2 * seconds_in_sight("{viewer: same.state.it, visible: false}") < seconds_in_sight(
        "{visible: false}"
    )
