import pytest

from wage import GM, Game, inputs, parse_ruleset
from wage.engine.state.notices import Alert

YARD = parse_ruleset("""
name: Yard
version: 1
map: {zones: [{id: yard, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 30}]}]}
rules:
  - {id: in, when: {kind: entered_zone, who: any, zoneId: yard}, do: []}
  - {id: out, when: {kind: left_zone, who: any, zoneId: yard}, do: []}
""")


def after(*fixes):
    """Each is metres east and an accuracy, two seconds after the one before."""
    game = Game(YARD)
    for given in inputs.Place(), inputs.Join("a", "Ann"), inputs.Start():
        game.apply(given)
    for east, accuracy in fixes:
        assert game.apply(inputs.Fix("a", east, 0, accuracy)) is None
        game.tick()
        game.tick()
    return game


def test_fixes_that_flicker_across_an_edge_make_one_entry_and_no_exit():
    assert after(*[(26, 8), (34, 8)] * 30).world.fired == {"in": 1}


def test_walking_out_makes_one_exit_within_ten_seconds_of_the_crossing():
    game = after(*[(2.8 * n, 8) for n in range(30)])
    assert game.world.fired == {"in": 1, "out": 1}
    assert 0 < game.player("a").exits["yard"] / 1000 - 30 / 1.4 <= 10


def test_the_player_and_the_host_both_see_why_a_fix_was_not_used():
    for fix, problem in ((5, 80), "inaccurate"), ((500, 5), "jump"), ((5, 5), None):
        game = after((0, 5), fix)
        seen = game.view(GM)["players"][0]
        assert (game.view("a")["you"].get("fixProblem"), seen.get("fixProblem")) == (problem, problem)
        assert seen["lastFix"]["accuracyMeters"] == fix[1]


def test_the_host_is_alerted_to_a_jump_once_it_is_accepted():
    assert Alert("jump", "a") not in after((0, 5), (500, 5), (0, 5)).drain()
    assert after((0, 5), *[(500, 5)] * 6).drain().count(Alert("jump", "a")) == 1


def test_standing_just_outside_is_not_leaving_and_standing_well_outside_is():
    assert after((28, 8), *[(33, 8)] * 60).world.fired == {"in": 1}
    assert after((28, 8), *[(40, 8)] * 2).world.fired == {"in": 1, "out": 1}


def test_a_poor_accuracy_buys_no_time_inside():
    assert after((28, 45), *[(40, 45)] * 2).world.fired == {"in": 1, "out": 1}


def test_evidence_of_leaving_fades_while_the_player_is_back_inside():
    assert after(*[(28, 8), (28, 8), (41, 8)] * 20).world.fired == {"in": 1}
    assert after((28, 8), (42, 8), (42, 8)).world.fired == {"in": 1, "out": 1}


@pytest.mark.parametrize("sends_ages", [True, False])
@pytest.mark.parametrize(("speed", "stall"), [(7, 28), (3, 60), (11, 10)])
def test_a_bunch_of_delayed_fixes_leaves_a_runner_where_they_are(speed, stall, sends_ages):
    game = after((0, 5))
    for _ in range(stall - 2):
        game.tick()
    for second in range(2, stall + 1, 2):
        game.apply(inputs.Fix("a", speed * second, 0, 5, age_ms=(stall - second) * 1000 * sends_ages))
    assert game.player("a").position == (speed * stall, 0)
    assert Alert("jump", "a") not in game.drain()


def test_a_claimed_age_buys_no_distance():
    game = after((0, 5))
    game.apply(inputs.Fix("a", 1, 0, 5, age_ms=10**7))
    game.apply(inputs.Fix("a", 40, 0, 5))
    assert game.player("a").position == (1, 0)


def test_the_host_sees_how_long_ago_a_fix_was_taken():
    game = after((0, 5), (0, 5))
    game.apply(inputs.Fix("a", 1, 0, 5, age_ms=1500))
    game.tick()
    assert game.view(GM)["players"][0]["lastFix"]["ageMs"] == 2500
