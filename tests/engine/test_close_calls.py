import pytest

from wage import GM, Game, inputs, parse_ruleset
from wage.engine.interactions.close_calls import MAX_DISPUTES
from wage.engine.state.notices import Log
from wage.ruleset import RulesetError

CHASE = """
name: Chase
version: 1
map: {zones: [{id: field, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 500}]}]}
bots: [{id: post, behavior: {kind: hold}}]
playerJoinStates: [{score: 0}]
interactions:
  - verb: tag
    rangeMeters: 10
    closeCall: {meters: 25, timeoutMs: 10000}
    targetFilters: {key: safe, op: ne, value: true}
rules:
  - {id: tag, when: {kind: interaction, verb: tag}, do: {kind: increment_state, target: same, key: score}}
"""
HIDDEN = CHASE + "visibility: [{visible: false}]"


def started(source=CHASE, **east):
    game = Game(parse_ruleset(source))
    game.apply(inputs.Place())
    for id, meters in east.items():
        game.apply(inputs.Join(id, id))
        game.apply(inputs.Move(id, meters, 0))
    assert game.apply(inputs.Start()) is None
    game.drain()
    return game


def press(game, who, target=None, verb="tag"):
    refusal = game.apply(inputs.Act(who, verb, target))
    return refusal and refusal.code


def wait(game, seconds):
    for _ in range(seconds):
        game.tick()


def you(game, who):
    return game.view(who)["you"]


def score(game, who):
    game.tick()
    return game.player(who).state["score"]


def count(game, dispute_id):
    return game.apply(inputs.Correct("close_call", {"disputeId": dispute_id}))


def test_the_offer_lists_those_in_range_and_then_those_who_would_be_asked():
    (offer,) = you(started(ann=0, far=26, edge=25, near=10), "ann")["offers"]
    assert (offer["targets"], offer["closeCalls"]) == (["near", "edge"], ["edge"])


def test_both_sides_see_the_question_and_nobody_else_does():
    game = started(ann=0, bob=18, cy=100)
    assert press(game, "ann") is None
    (claim,) = you(game, "bob")["claims"]
    assert (claim["closeCall"], claim["remainingMs"], claim["initiatorId"]) == (True, 10_000, "ann")
    assert (you(game, "ann")["claims"], you(game, "cy")["claims"]) == ([claim], [])
    assert press(game, "ann", verb="confirm") == press(game, "cy", verb="confirm") == "no_claim"


def test_a_press_in_range_replaces_an_open_close_call():
    game = started(ann=0, bob=18)
    press(game, "ann", "bob")
    game.apply(inputs.Move("ann", 12, 0))
    assert press(game, "ann", "bob") is None
    assert press(game, "bob", verb="confirm") == "no_claim"
    wait(game, 12)
    assert (score(game, "ann"), "disputes" in game.view(GM)) == (1, False)


def test_one_player_asks_another_at_most_once_in_the_timeout_but_may_ask_a_third():
    game = started(ann=0, bob=18, cy=-20)
    press(game, "ann", "bob")
    press(game, "bob", verb="deny")
    wait(game, 9)
    assert (press(game, "ann", "bob"), press(game, "ann", "cy")) == ("cooldown", None)
    wait(game, 1)
    assert press(game, "ann", "bob") is None


def test_two_confirmed_close_calls_do_not_get_round_a_cooldown():
    game = started(CHASE.replace("rangeMeters: 10", "cooldownMs: 9000"), ann=0, bob=18, cy=-20)
    assert press(game, "ann", "bob") is press(game, "ann", "cy") is press(game, "bob", verb="confirm") is None
    assert (press(game, "cy", verb="confirm"), score(game, "ann")) == ("no_claim", 1)


def test_silence_is_no_even_where_it_confirms_an_ordinary_claim():
    game = started(CHASE.replace("rangeMeters: 10", "confirm: mutual\n    onTimeout: accept"), ann=0, bob=18)
    press(game, "ann", "bob")
    wait(game, 20)
    assert score(game, "ann") == 0


def test_a_pause_stops_the_time_to_answer():
    game = started(ann=0, bob=18)
    press(game, "ann", "bob")
    game.apply(inputs.Pause())
    game.apply(inputs.Resume(), 60_000)
    wait(game, 1)
    assert (press(game, "bob", verb="confirm"), score(game, "ann")) == (None, 1)


@pytest.mark.parametrize(("denies", "words"), [(True, "bob denied ann"), (False, "bob did not answer ann")])
def test_a_dispute_is_logged_with_its_distance_and_the_host_can_count_it_once(denies, words):
    game = started(ann=0, bob=18)
    press(game, "ann", "bob")
    if denies:
        press(game, "bob", verb="deny")
    wait(game, 10)
    (line,) = [notice for notice in game.drain() if isinstance(notice, Log) and notice.dispute_id]
    assert line.text == f"{words}: Tag, a close call at 18 m"
    assert [one["id"] for one in game.view(GM)["disputes"]] == [line.dispute_id]
    game.apply(inputs.Move("bob", 300, 0))
    assert count(game, line.dispute_id) is None
    assert score(game, "ann") == 1
    assert "counted already" in count(game, line.dispute_id).message


def test_only_the_latest_disputes_are_kept():
    game = started(ann=0, bob=18)
    for _ in range(MAX_DISPUTES + 3):
        assert press(game, "ann", "bob") is None
        wait(game, 10)
    assert [one["elapsedMs"] for one in game.view(GM)["disputes"]] == [*range(40_000, 230_001, 10_000)]


def test_a_dispute_whose_player_has_left_is_refused_and_does_no_harm():
    game = started(ann=0, bob=18, cy=100)
    press(game, "ann", "bob")
    wait(game, 10)
    (dispute,) = game.view(GM)["disputes"]
    game.apply(inputs.Leave("bob"))
    assert count(game, dispute["id"]) is not None
    assert score(game, "ann") == 0


def test_a_poor_accuracy_does_not_widen_the_band():
    game = started(ann=0, bob=26)
    game.apply(inputs.Fix("ann", 0, 0, 45))
    game.apply(inputs.Fix("bob", 26, 0, 45))
    assert press(game, "ann", "bob") == "out_of_range"


def test_a_bot_neither_asks_nor_is_asked():
    game = started(ann=0)
    game.apply(inputs.AddBots("post", 1))
    game.apply(inputs.Move("bot-post-1", 18, 0))
    assert press(game, "ann", "bot-post-1") == "out_of_range"
    wait(game, 2)
    assert game.world.claims == []


def test_an_ineligible_player_in_the_band_is_not_asked():
    game = started(ann=0, bob=18)
    game.player("bob").state["safe"] = True
    assert (press(game, "ann", "bob"), press(game, "ann")) == ("bad_target", "no_target")


def test_an_option_can_turn_close_calls_off():
    game = started(CHASE.replace("meters: 25", "enabled: false"), ann=0, bob=18)
    assert press(game, "ann", "bob") == "out_of_range"


def test_a_hidden_player_is_asked_by_a_press_with_no_target_and_it_counts_when_they_agree():
    game = started(HIDDEN, ann=0, bob=18)
    assert (you(game, "ann")["offers"], you(game, "ann")["prospects"][0]["mayAskUnseen"]) == ([], True)
    assert (press(game, "ann", "bob"), press(game, "ann")) == ("no_target", None)
    assert (len(you(game, "ann")["claims"]), len(you(game, "bob")["claims"])) == (0, 1)
    assert (press(game, "bob", verb="confirm"), score(game, "ann")) == (None, 1)


@pytest.mark.parametrize("field", ["target: self", "trigger: auto"])
def test_a_band_needs_a_pressed_verb_on_players(field):
    with pytest.raises(RulesetError, match="closeCall needs a verb that is pressed"):
        parse_ruleset(CHASE.replace("rangeMeters: 10", field))
