"""Setting a simulated game up, and summing it up."""

from xml.etree import ElementTree

import pytest

import wage
from wage.lab.simulation import Match, Plan, Unplayable, balance_of, play_series, plot

MAP = "map: {zones: [{id: field, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 60}]}]}\n"
SHORT_TAG = Plan(4, options={"roundSeconds": 90})


def ruleset(text):
    return wage.parse_ruleset(f"name: Test\nversion: 1\n{MAP}{text}")


def test_a_seed_gives_one_game_and_another_seed_another():
    tag = wage.load_ruleset("tag")
    first, again, other = matches = [Match(tag, SHORT_TAG, seed) for seed in (1, 1, 2)]
    outcomes = [match.play() for match in matches]
    assert (outcomes[0], first.tracks) == (outcomes[1], again.tracks)
    assert first.tracks != other.tracks


def test_several_processes_play_the_games_that_one_would():
    tag = wage.load_ruleset("tag")
    assert list(play_series(tag, SHORT_TAG, range(3), jobs=2)) == list(
        play_series(tag, SHORT_TAG, range(3), jobs=1)
    )


def test_a_journal_replays_to_the_same_game_and_does_not_change_it():
    tag, plan = (
        wage.load_ruleset("tag"),
        Plan(4, {"runner": 2}, {"roundSeconds": 130}, latecomers=1, leavers=1),
    )
    match = Match(tag, plan, 3, journal=True)
    assert match.play() == Match(tag, plan, 3).play()
    assert wage.replay(match.driver.journal()).digest() == match.game.digest()


@pytest.mark.parametrize(
    ("text", "players"),
    [
        ("", 8),
        ("catalog: {abstract: x, players: 2-4}", 4),
        ("catalog: {abstract: x, players: 12-30}", 12),
        ("catalog: {abstract: x, players: 3+}", 8),
        ("catalog: {abstract: x, players: '2'}", 2),
        ("catalog: {abstract: x, players: 2-30}\nmaxPlayers: 5", 5),
        ("minPlayers: 11\nteams: [{id: a}, {id: b}]", 12),
        ("teams: [{id: a}, {id: b}, {id: c}]", 9),
        ("teams: [{id: a}, {id: b}, {id: c}]\nteamAssignment: {humanTeamId: a}", 8),
    ],
)
def test_the_default_number_of_players_suits_the_game(text, players):
    assert Plan().players_for(ruleset(text).spec) == players


def test_a_game_that_never_ends_is_stopped_at_the_limit():
    outcome = Match(ruleset(""), Plan(2, limit_seconds=30), 1).play()
    assert (outcome.ended, outcome.end_reason, outcome.elapsed_ms, outcome.winners) == (
        False,
        None,
        30_000,
        [],
    )


def test_a_map_with_no_zones_is_played_in_the_open():
    bare = wage.parse_ruleset("{name: Bare, version: 1, map: {zones: []}, countdownSeconds: 30}")
    match = Match(bare, Plan(2), 1)
    assert all(entrant.meters > 0 for entrant in match.play().players)
    assert ElementTree.fromstring(plot(match)).tag.endswith("svg")


def test_a_map_that_needs_the_host_is_refused_with_what_to_do():
    needy = wage.parse_ruleset(
        "{name: N, version: 1, map: {zones: [], points: [{id: well, required: true}]}}"
    )
    with pytest.raises(Unplayable, match=r"Place well\.\n.*Give each such point a position"):
        Match(needy, Plan(), 1)


def test_latecomers_and_leavers_come_and_go_during_the_game():
    players = Match(ruleset("countdownSeconds: 60"), Plan(3, latecomers=2, leavers=1), 1).play().players
    assert [entrant.role for entrant in players] == ["player"] * 3 + ["latecomer"] * 2
    assert all(0 < entrant.joined_ms <= 30_000 for entrant in players[3:])
    assert sum(entrant.left_ms is not None for entrant in players) == 1


def test_a_role_assigned_after_a_head_start_is_a_starting_role():
    text = """
countdownSeconds: 30
rules:
  - id: pick
    once: true
    when: {kind: tick, everyMs: 20000}
    do: {kind: assign_state_random, assigns: {key: wolf, value: true}}
"""
    players = Match(ruleset(text), Plan(3), 1).play().players
    assert sorted(entrant.role for entrant in players) == ["not wolf", "not wolf", "wolf"]


def test_the_balance_counts_wins_and_names_what_never_happened():
    rigged = ruleset("""
teams: [{id: red, name: Red}, {id: blue, name: Blue}]
interactions: [{verb: wish, target: self, initiatorFilters: {key: genie, value: true}}]
rules:
  - {id: idle, when: {kind: interaction, verb: wish}, do: {kind: log, message: wished}}
  - {id: spark, when: {kind: tick}, do: {kind: emit, name: echo}}
  - {id: echo, when: {kind: event, name: echo}, do: {kind: emit, name: echo}}
  - {id: win, when: {kind: tick, everyMs: 5000}, do: {kind: end_game, winner: {byTeam: red}, reason: rigged}}
""")
    balance = balance_of(rigged.spec, list(play_series(rigged, Plan(4), range(3), jobs=1)))
    assert (balance.ended, balance.end_reasons, balance.length_ms.median) == (3, {"rigged": 3}, 5000)
    assert [(team.id, team.wins) for team in balance.teams] == [("red", 3), ("blue", 0)]
    assert [(role.role, role.wins, role.players) for role in balance.roles] == [("Blue", 0, 6), ("Red", 6, 6)]
    assert (balance.rules_never_fired, balance.verbs_never_used) == (["idle"], ["wish"])
    assert balance.runaway_rules == {"echo": 3}


@pytest.mark.parametrize(
    ("text", "seeds_of"),
    [
        ("", "unfinished_seeds"),
        ("countdownSeconds: 3", "no_winner_seeds"),
        ("countdownSeconds: 3\nplayerJoinStates: [{won: true}]", "all_won_seeds"),
    ],
)
def test_the_balance_gives_the_seeds_of_the_games_that_went_wrong(text, seeds_of):
    game = ruleset(text)
    balance = balance_of(game.spec, list(play_series(game, Plan(2, limit_seconds=5), [7, 8], jobs=1)))
    found = {
        name: getattr(balance, name) for name in ("unfinished_seeds", "no_winner_seeds", "all_won_seeds")
    }
    assert {name: seeds for name, seeds in found.items() if seeds} == {seeds_of: [7, 8]}


def test_a_team_has_won_when_only_some_of_its_members_have():
    game = ruleset("teams: [{id: a}, {id: b}]\ncountdownSeconds: 2\nplayerJoinStates: [{won: true}, {}]")
    balance = balance_of(game.spec, [Match(game, Plan(4), 1).play()])
    assert [team.wins for team in balance.teams] == [1, 0]


def test_a_plot_has_a_track_for_each_player_and_keeps_text_as_text():
    text = r"""
name: "</title><script>\a&"
version: 1
countdownSeconds: 20
teams: [{id: a, name: '"><b>'}]
map:
  zones:
    - {id: field, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 60}]}
    - {id: den, name: <i>den</i>, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 10}]}
  points: [{id: well, name: <u>, position: {x: 5, y: 5}}]
"""
    match = Match(wage.parse_ruleset(text), Plan(3), 1)
    match.play()
    svg = ElementTree.fromstring(plot(match))
    assert {e.tag.partition("}")[2] for e in svg.iter()} == {"svg", "title", "rect", "text", "path", "circle"}
    assert {"</title><script>\ufffd&", "<i>den</i>", "<u>"} <= {element.text for element in svg.iter()}
    assert [title.text for title in svg.findall("{*}path/{*}title")] == ["Ann", "Bob", "Cat"]


def test_simulated_players_get_past_a_photo_task():
    zones = "[{id: park, zones: [{id: one, challenge: {answers: [], photo: true}}]}]"
    match = Match(
        wage.parse_ruleset(f"{{extends: scavenger_hunt, map: {{zones: {zones}}}}}"), Plan(players=1), 1
    )
    assert match.play().end_reason == "Every checkpoint is found"
    assert list(match.game.world.photos.values())[-1].status == "accepted"
