"""What holds of a game with turns, whatever is done to it. Its rules are in scenarios/rounds.yaml."""

from pathlib import Path
from random import Random

import pytest

from wage import GM, Game, inputs, parse_ruleset
from wage.engine.state.notices import Log
from wage.ruleset import Library

HERE = Path(__file__).parent
LIBRARY = Library([HERE / "scenarios", HERE.parents[1] / "examples"])
BAZAAR = """
extends: auction
rounds:
  - id: main
    entities: teams
    until: all_pass
    steps: [{id: bid, uses: 2}, {id: peek, verbs: [peek], blocking: false}, {id: deal, verbs: [trade, name]}]
  - id: dash
    order: simultaneous
    steps: [{id: shop, verbs: [shop, peek], passable: false, timeoutMs: 3000}]
  - id: last
    order: {key: cash}
    steps: [{id: bid, verbs: [bid, trade], uses: unlimited, timeoutMs: 2000}]
"""
GAMES = {
    "bazaar": LIBRARY.parse(BAZAAR, "bazaar.yaml"),
    "gold_rush": LIBRARY.load("gold_rush"),
    "honey_raid": LIBRARY.load("honey_raid"),
}
everywhere = pytest.mark.parametrize(("name", "seed"), [(name, seed) for name in GAMES for seed in range(2)])


def started(ruleset, seed=0):
    game = Game(ruleset, seed)
    joins = [given for id in "abc" for given in (inputs.Join(id, id), inputs.Move(id, 45, 0))]
    for given in [inputs.Place(), *joins, inputs.Start()]:
        assert game.apply(given) is None
    return game


def offers_to(game, id):
    return {offer["verb"]: offer for offer in game.view(id)["you"]["offers"]} if game.player(id) else {}


def answers(offer):
    return {
        one["id"]: one["choices"][0]["value"] if one["type"] == "choice" else one["min"]
        for one in offer.get("params", ())
    }


def history(game, seed):
    """Each input is chosen once the last has been taken, so that most actions are in turn."""
    dice, rules = Random(seed), game.play.rules
    for _ in range(400):
        who = dice.choice("abcd")
        offers, target = offers_to(game, who), {"byId": who}
        verb = dice.choice([*offers, *offers, *rules.verbs])
        params = answers(offers.get(verb, {}))
        usual = [
            *[inputs.Tick(), inputs.Act(who, verb, params=params)] * 3,
            inputs.Move(who, *dice.choice([(45, 0), (0, 45), (-30, -30), (12, 30)])),
        ]
        upsets = [
            *[inputs.Join(who, who), inputs.Bench(who, False), inputs.Resume()] * 3,
            *[inputs.Leave(who), inputs.Bench(who, True), inputs.Pause()],
            *[
                inputs.Act(who, "confirm"),
                inputs.Act(who, "deny"),
                inputs.AddBots(next(iter(rules.bot_classes)), 1),
            ],
            inputs.Correct("skip_step", dice.choice([{}, {"target": target}])),
            inputs.Correct("interact", {"target": target, "verb": verb, "params": params}),
        ]
        yield dice.choice(usual if dice.random() < 0.75 else upsets)


def views(game):
    viewers = [GM, *(entry["id"] for entry in game.roster())]
    return [game.view(viewer) | game.displays(viewer) for viewer in viewers]


@everywhere
def test_a_verb_is_offered_exactly_when_it_would_be_accepted(name, seed):
    game, verdicts = started(GAMES[name], seed), set()
    for given in history(game, seed):
        if isinstance(given, inputs.Act) and given.verb in game.play.rules.verbs:
            offered = given.verb in offers_to(game, given.player_id)
            assert offered == (game.apply(given) is None), given
            verdicts.add(offered)
        else:
            game.apply(given)
    assert verdicts == {True, False}


@everywhere
def test_refused_inputs_and_views_do_not_change_the_game(name, seed):
    game = started(GAMES[name], seed)
    for given in history(game, seed):
        game.drain()
        before = game.save()
        views(game)
        assert game.save() == before
        if game.apply(given):
            assert (game.save(), game.drain()) == (before, [])


@everywhere
def test_a_game_restored_before_every_input_is_the_same_game(name, seed):
    live, restored = started(GAMES[name], seed), started(GAMES[name], seed)
    for given in history(live, seed):
        restored.restore(restored.save())
        live.drain()
        assert repr(live.apply(given)) == repr(restored.apply(given))
        assert (live.save(), live.drain()) == (restored.save(), restored.drain())
    assert views(live) == views(restored)
    assert live.world.used


def test_a_round_in_which_nobody_can_act_does_not_fill_the_hosts_log():
    game = started(LIBRARY.parse("{extends: auction, playerJoinStates: [{cash: 0}]}", "broke.yaml"))
    game.drain()
    game.tick()
    assert [line.text for line in game.drain() if isinstance(line, Log) and not line.by_rule] == []
    game.apply(inputs.Correct("set_state", {"target": {"byId": "b"}, "key": "cash", "value": 1}))
    assert "Round: Main" in [line.text for line in game.drain() if isinstance(line, Log)]


def test_each_viewer_is_told_whose_turn_it_is_and_how_long_they_have():
    game = started(LIBRARY.load("auction"))
    game.tick()
    turn = {"id": "a", "name": "a", "step": "bid", "stepLabel": "Bid", "remainingMs": 4000, "timeoutMs": 5000}
    for viewer in (GM, "a", "b"):
        assert game.view(viewer)["round"]["turns"] == [turn | {"playerIds": ["a"]}]
    assert game.view("a")["you"]["turn"] == turn | {"prompt": None, "navigation": None}
    assert not game.view("b")["you"].get("turn")
    assert game.apply(inputs.Act("b", "bid")).message == "It is a's turn."


def test_a_verb_with_nothing_to_choose_here_is_a_prospect_on_the_way_to_its_steps_destination():
    game = started(GAMES["gold_rush"])
    game.apply(inputs.Move("a", 90, 0))
    assert game.view("a")["you"]["prospects"] == [{"verb": "dig", "label": "Dig", "code": "no_target"}]


@pytest.mark.parametrize(
    ("names", "whose"), [("Ann", "Ann"), ("Ann Bob", "Ann and Bob"), ("Ann Bob Cy", "Ann and 2 others")]
)
def test_skipping_a_step_logs_whose_it_was(names, whose):
    rounds = "[{id: r, order: simultaneous, steps: [{id: wait, label: Wait, verbs: pass}]}]"
    game = Game(parse_ruleset(f"{{extends: tag, minPlayers: 1, onStart: [], rounds: {rounds}}}"), seed=0)
    for given in [inputs.Place(), *(inputs.Join(name, name) for name in names.split()), inputs.Start()]:
        assert game.apply(given) is None
    assert game.describe(inputs.Correct("skip_step", {})).endswith(f"skipped Wait for {whose}")
