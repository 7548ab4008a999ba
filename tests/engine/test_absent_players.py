"""The scores of those who are benched or have left, and whether they can win."""

import pytest

from wage import GM, Game
from wage.engine import inputs
from wage.engine.inputs import Bench, End, Leave
from wage.engine.state.notices import Log
from wage.ruleset import Ruleset

TEAMS = [{"id": "red", "name": "Red"}, {"id": "blue", "name": "Blue"}]


def played(*steps, scores=(5, 3, 1), lobby=(), semantics=None, **ruleset):
    """With teams, a and c are red. The game is saved and restored after each step."""
    field = {"id": "field", "shapes": [{"kind": "circle", "center": {"x": 0, "y": 0}, "radius": 99}]}
    document = {
        "name": "Points",
        "version": 1,
        "map": {"zones": [field]},
        "winners": "leaders",
        "countdownSeconds": 99,
    }
    game = Game(Ruleset.from_document(document | ruleset), semantics=semantics)
    joins = [inputs.Join(id, id, state={"score": score}) for id, score in zip("abc", scores, strict=True)]
    for step in [inputs.Place(), *joins, *lobby, inputs.Start(), *steps]:
        assert game.apply(step) is None
        game.tick()
        notices = game.drain()
        game.restore(game.save())
    game.lines = [notice.text for notice in notices if isinstance(notice, Log)]
    return game


def rows(game):
    return [
        (row["id"], row["score"], row["rank"], row.get("standing")) for row in game.view(GM)["scoreboard"]
    ]


def set_score(id, value):
    return inputs.Correct("set_state", {"target": {"byId": id}, "key": "score", "value": value})


def test_a_benched_leader_keeps_their_place_and_wins():
    game = played(Bench("a"), End())
    assert rows(game) == [("a", 5, 1, "benched"), ("b", 3, 2, None), ("c", 1, 3, None)]
    assert game.world.result.winners == ["a"]


def test_sitting_out_does_not_win_a_game_of_the_lowest_score():
    game = played(Bench("c"), End(), scoring={"order": "low"})
    assert (rows(game)[2], game.world.result.winners) == (("c", 1, 3, "benched"), ["b"])


@pytest.mark.parametrize(
    "steps", [[Leave("a")], [Bench("a"), Leave("a")]], ids=["from play", "from the bench"]
)
def test_a_leaver_keeps_their_score_and_cannot_win(steps):
    assert played(*steps).view("b")["departed"] == {"a": "a"}
    game = played(*steps, End())
    assert (rows(game)[2], game.world.result.winners) == (("a", 5, 3, "left"), ["b"])


@pytest.mark.parametrize("step", [Bench("a"), Leave("a")])
def test_someone_who_never_played_is_not_ranked(step):
    assert [row[0] for row in rows(played(End(), lobby=[step]))] == ["b", "c"]


@pytest.mark.parametrize(("step", "winners"), [(Bench("a"), ["a", "c"]), (Leave("a"), ["c"])])
def test_a_team_keeps_an_absent_members_points_and_is_named_as_the_winner(step, winners):
    game = played(step, End(), teams=TEAMS)
    assert rows(game) == [("red", 6, 1, None), ("blue", 3, 2, None)]
    assert (game.world.result.winners, game.lines) == (winners, ["Game over. Red won"])


def test_a_team_that_has_all_left_is_listed_last():
    game = played(Leave("a"), Leave("c"), End(), teams=TEAMS)
    assert (rows(game), game.world.result.teams) == ([("blue", 3, 1, None), ("red", 6, 2, "left")], ["blue"])


def test_a_benched_players_score_can_be_corrected_after_the_end():
    game = played(Bench("c"), Leave("a"), End(), Bench("c", on=False), set_score("c", 4))
    assert rows(game) == [("c", 4, 1, "benched"), ("b", 3, 2, None), ("a", 5, 3, "left")]
    assert (game.world.result.winners, game.player("c").standing) == (["c"], "playing")


def test_someone_who_goes_home_after_the_end_keeps_their_score_when_the_game_reopens():
    more_time = inputs.Correct("clock", {"addMs": 60_000})
    game = played(Leave("a"), more_time, inputs.Resume(), countdownSeconds=1)
    assert (game.running, rows(game)[2]) == (True, ("a", 5, 3, "left"))


def test_a_game_of_semantics_1_ranks_only_those_in_play():
    game = played(Bench("a"), Leave("b"), End(), semantics=1)
    assert (rows(game), game.world.result.winners) == ([("c", 1, 1, None)], ["c"])


@pytest.mark.parametrize(("semantics", "heard"), [(None, "red"), (1, None)])
@pytest.mark.parametrize(
    "step",
    [inputs.Assign(["a"], "blue"), inputs.Correct("set_team", {"target": {"byId": "a"}, "teamId": "blue"})],
)
def test_rules_hear_of_a_change_of_team(step, semantics, heard):
    note = {"kind": "set_state", "target": "same", "key": "was", "value": {"ref": "params.from"}}
    rule = {"id": "note", "when": {"kind": "event", "name": "player_changed_team"}, "do": [note]}
    game = played(step, teams=TEAMS, rules=[rule], semantics=semantics)
    assert game.player("a").state.get("was") == heard
