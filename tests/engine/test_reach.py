"""A range is judged on both players' tracks at the same moments."""

import pytest

from wage import Game, inputs, parse_ruleset

CHASE = parse_ruleset("""
name: Chase
version: 1
map: {zones: [{id: field, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 900}]}]}
interactions: [{verb: tag, rangeMeters: 10}]
""")


def refusal_after(ann, bob, *, seconds=10, bob_until=None, bob_age=0, semantics=None):
    """Each path gives metres east at a time. Ann reports on even seconds, and Bob 0.1 s after her."""
    game = Game(CHASE, semantics=semantics)
    for given in inputs.Place(), inputs.Join("a", "Ann"), inputs.Join("b", "Bob"), inputs.Start():
        game.apply(given)
    for second in range(0, seconds + 1, 2):
        game.apply(inputs.Fix("a", ann(second), 0, 5), second * 1000)
        if second < (bob_until or seconds):
            fix = inputs.Fix("b", bob(second + 0.1 - bob_age), 0, 5, age_ms=round(bob_age * 1000))
            game.apply(fix, second * 1000 + 100)
    is_offered = bool(game.view("a")["you"]["offers"])
    refusal = game.apply(inputs.Act("a", "tag", "b"))
    assert is_offered == (refusal is None)
    return refusal and refusal.code


@pytest.mark.parametrize(("semantics", "refusal"), [(None, None), (1, "out_of_range")])
def test_two_who_run_side_by_side_are_in_range_though_one_fix_is_older(semantics, refusal):
    assert refusal_after(lambda t: 7 * t, lambda t: 7 * t, semantics=semantics) == refusal


@pytest.mark.parametrize(("semantics", "refusal"), [(None, "out_of_range"), (1, None)])
def test_a_runner_is_not_caught_where_they_were_two_seconds_ago(semantics, refusal):
    assert refusal_after(lambda t: 6 * t, lambda t: 20 + 6 * t, semantics=semantics) == refusal


def test_a_fixs_age_says_when_its_player_was_there():
    assert refusal_after(lambda t: 6 * t, lambda t: 13 + 6 * t, bob_age=1) == "out_of_range"
    assert refusal_after(lambda t: 6 * t, lambda t: -7 + 6 * t, bob_age=1) is None


def test_someone_who_stands_still_is_in_range_as_soon_as_the_chaser_arrives():
    assert refusal_after(lambda t: 6 * t, lambda t: 65) is None


def test_someone_whose_phone_has_gone_quiet_is_caught_at_their_last_fix():
    assert refusal_after(lambda t: 3 * t - 10, lambda t: 5 * t, bob_until=5) is None


@pytest.mark.parametrize(("seconds", "refusal"), [(14, None), (18, "out_of_range")])
def test_a_touch_counts_for_a_few_seconds_after_the_two_have_parted(seconds, refusal):
    assert refusal_after(lambda t: 0, lambda t: 5 * max(0, t - 9), seconds=seconds) == refusal
