import pytest

from wage import GM, Game, inputs, load_ruleset
from wage.engine.state.notices import Alert


def running(name, *spots):
    game = Game(load_ruleset(name))
    game.apply(inputs.Place())
    for id, spot in zip("abc", spots, strict=False):
        game.apply(inputs.Join(id, id.upper()))
        game.apply(inputs.Move(id, *spot))
    assert game.apply(inputs.Start()) is None
    return game


def do(game, *given):
    for one in given:
        assert game.apply(one) is None


def alerts(game):
    return [notice for notice in game.drain() if isinstance(notice, Alert)]


def test_a_benched_player_is_out_of_play_and_keeps_their_score():
    game = running("tag", (0, 0), (1, 0))
    do(game, inputs.Tick(), inputs.Bench("a"), inputs.Tick())
    assert game.player("b").state["it"] is True
    assert game.view("b")["players"] == []
    assert game.apply(inputs.Act("a", "tag")).code == "not_eligible"
    assert game.roster()[0]["benched"] is True
    do(game, inputs.Bench("a", on=False), *[inputs.Tick()] * 3)
    assert sum(player.state["it"] for player in game.play.players) == 1
    assert game.player("a").state["itMs"] >= 1000


def test_a_benched_player_drops_what_they_hold():
    game = running("pirates_booty", (7, 7))
    do(game, inputs.SpawnItems("chest", player_id="a"), inputs.Bench("a"))
    assert [item.position for item in game.world.items.values()] == [(7, 7)]


def test_items_are_refused_past_their_supply():
    game = running("pirates_booty", (0, 0))
    assert game.apply(inputs.SpawnItems("chest", 2)).details == {"room": 1}
    do(game, inputs.SpawnItems("coin", 5, zone_id="skull"))
    assert all(game.play.layout.zones["skull"].region.covers(i.position) for i in game.world.items.values())


def test_tuning_reaches_a_class_or_one_bot_and_the_next_game():
    game = running("tag", (0, 0))
    do(game, inputs.AddBots("runner"), inputs.Tune("speedMps", 4, "runner"), inputs.AddBots("runner"))
    do(game, inputs.Tune("speedMps", 1, player_id="bot-runner-1"))
    assert [player.get("tuning") for player in game.view(GM)["players"]] == [
        None,
        {"speedMps": 1},
        {"speedMps": 4},
    ]
    assert game.setup(GM)["botClasses"][0]["tunable"][0]["value"] == 4
    assert game.apply(inputs.Tune("speedMps", 60, "runner")).code == "bad_tuning"
    following = Game(game.ruleset)
    do(following, *game.bot_inputs())
    assert [bot.bot.speed_mps for bot in following.play.players] == [4, 4]


@pytest.mark.parametrize(
    ("given", "code"),
    [
        (inputs.Rename("a", " b"), "name_taken"),
        (inputs.Assign(["a", "nobody"], "blue"), "unknown_player"),
        (inputs.Assign(["a"], "green"), "bad_team"),
    ],
)
def test_a_refused_host_input_changes_nothing(given, code):
    game = running("pirates_booty", (0, 0), (0, 0))
    before = game.save()
    assert (game.apply(given).code, game.save()) == (code, before)


def test_the_host_is_alerted_once_to_someone_well_outside_and_told_when_they_are_back():
    game = running("tag", (70, 0))
    do(game, inputs.Tick())
    assert alerts(game) == []
    do(game, inputs.Move("a", 90, 0), inputs.Tick(), inputs.Tick())
    assert alerts(game) == [Alert("out_of_area", "a")]
    do(game, inputs.Move("a", 50, 0), inputs.Tick(), inputs.Presence("a", True), inputs.Fix("a", 50, 0))
    assert alerts(game) == [Alert("out_of_area", "a", True), Alert("stale", "a"), Alert("stale", "a", True)]
