import os
import subprocess
import sys
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from wage import GM, Game, inputs, load_ruleset

FILE = Path(__file__).with_name("market.yaml")
MARKET = load_ruleset(FILE)

people = st.sampled_from(["a", "b", "c", "d"])
metres = st.integers(-3500, 3500).map(lambda centimetres: centimetres / 100)
verbs = st.sampled_from(["take", "rob", "nudge", "confirm", "deny", "drop", "shop", "dance"])
play = st.one_of(
    st.just(inputs.Tick()),
    st.builds(inputs.Act, people, verbs),
    st.builds(inputs.Fix, people, metres, metres, st.sampled_from([0, 5, 99])),
    st.builds(inputs.Move, people, metres, metres),
)
upsets = st.one_of(
    people.map(lambda id: inputs.Join(id, id)),
    st.builds(inputs.Leave, people),
    st.builds(inputs.Act, people, verbs, people),
    st.builds(inputs.Presence, people, st.booleans()),
    st.builds(inputs.AddBots, st.sampled_from(["crow", "owl"]), st.integers(0, 4)),
    st.builds(inputs.Place, metres, metres, metres, st.sampled_from([None, 0, 2])),
    st.sampled_from([inputs.Pause(), inputs.Resume(), inputs.Start(), inputs.RemoveBot("bot-crow-1")]),
    st.just(inputs.SetOptions({"reach": 20})),
)
histories = st.lists(st.integers(0, 5).flatmap(lambda n: play if n else upsets), min_size=40, max_size=120)


def started(seed=0):
    game = Game(MARKET, seed)
    game.apply(inputs.Place())
    for id in "abc":
        game.apply(inputs.Join(id, id))
        game.apply(inputs.Move(id, 5, 5))
    assert game.apply(inputs.Start()) is None
    return game


def views(game):
    return [game.view(GM), *(game.view(entry["id"]) for entry in game.roster())]


@given(histories)
def test_refused_inputs_and_views_do_not_change_the_game(history):
    game = started()
    for number, one in enumerate(history):
        game.drain()
        before = game.save()
        views(game)
        assert game.save() == before
        if game.apply(one, number * 500):
            assert (game.save(), game.drain()) == (before, [])


@given(histories)
def test_items_are_conserved_and_each_is_in_one_place(history):
    game = started()
    ids = list(game.world.items)
    assert len(ids) == 6
    for one in history:
        game.apply(one)
        assert list(game.world.items) == ids
        for item in game.world.items.values():
            assert (item.position is None) == (game.play.player(item.holder_id) is not None)


@given(histories)
def test_a_game_restored_before_every_input_is_the_same_game(history):
    live, restored = started(), started()
    for number, one in enumerate(history):
        saved, restored = restored.save(), Game(MARKET)
        restored.restore(saved)
        live.drain()
        assert repr(live.apply(one, number * 500)) == repr(restored.apply(one, number * 500))
        assert (live.save(), live.drain()) == (restored.save(), restored.drain())
    assert views(live) == views(restored)


@given(histories)
def test_a_verb_is_offered_exactly_when_it_would_be_accepted(history):
    game = started()
    for one in history:
        is_a_verb = isinstance(one, inputs.Act) and one.verb in game.play.rules.verbs
        if is_a_verb and game.play.player(one.player_id):
            you = game.view(one.player_id)["you"]
            blind = [
                p["verb"] for p in you["prospects"] if p.get("mayAskUnseen") and p["code"] == "no_target"
            ]
            offers = {verb: [] for verb in blind} | {
                offer["verb"]: offer["targets"] for offer in you["offers"]
            }
            offered = one.target_id in offers.get(one.verb, []) if one.target_id else one.verb in offers
            assert offered == (game.apply(one) is None)
        else:
            game.apply(one)


def test_a_seed_gives_the_same_game_whatever_pythons_hash_seed():
    script = f"""
from wage import Game, inputs, load_ruleset
for seed in (1, 2):
    game = Game(load_ruleset({str(FILE)!r}), seed)
    for given in [inputs.Place(), inputs.AddBots("crow", 3), inputs.Start(), *[inputs.Tick()] * 40]:
        assert game.apply(given) is None
    print(game.save().hex())
"""
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": salt}
        ).split()
        for salt in ("1", "2")
    )
    assert first == second
    assert first[0] != first[1]
