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
