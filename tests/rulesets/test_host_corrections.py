"""The bundled games under a host's corrections: they stay sound, and tell players what changed."""

import random

import pytest

from tests.journal.games import revise
from wage import Game
from wage.engine import inputs
from wage.engine.state.notices import Event
from wage.journal import Recorder
from wage.ruleset import Library, parse_ruleset

LIBRARY = Library()
LIVE_GAMES = [id for id in LIBRARY.ids() if not LIBRARY.load(id).spec.extensions]
NAMES = ["Ann", "Bob", "Cy", "Di", "Eve", "Flo"]


class Refereed:
    def __init__(self, id, people=6, seed=0):
        self.recorder = Recorder(Game(LIBRARY.load(id), seed))
        self.apply(inputs.Place())
        for index, name in enumerate(NAMES[:people]):
            self.apply(inputs.Join(name, name), inputs.Move(name, index - 2.5, 0))
        assert self.apply(inputs.Start()) is None
        self.tick()

    @property
    def game(self):
        return self.recorder.game

    def apply(self, *given):
        self.game.drain()
        return self.recorder.apply(given, self.game.world.at_ms)

    def tick(self, times=1):
        for _ in range(times):
            self.apply(inputs.Tick())

    def correct(self, kind, **fields):
        return self.apply(inputs.Correct(kind, fields))

    def told(self):
        events = [notice for notice in self.game.drain() if isinstance(notice, Event)]
        return {one.to: one.event["text"] for one in events if one.event.get("correction")}

    def undo(self, seq):
        revise(self.recorder, b"", seq, undone=True)
        return self.told()


def held(game, player):
    return [item.kind for item in game.world.items.values() if item.holder_id == player.id]


def objective(game, player):
    return game.view(player.id)["you"]["objective"]["text"]


def check_flags(game):
    assert sorted(item.kind for item in game.world.items.values()) == ["blue_flag", "red_flag"]
    for player in game.players:
        assert (
            held(game, player) == [game.world.teams[player.team_id].state["prize"]] * player.state["carrier"]
        )
        if not player.state["safe"]:
            assert ("You have the flag" in objective(game, player)) == player.state["carrier"]


def check_cargo(game):
    for player in game.players:
        assert player.state["loaded"] == bool(held(game, player))


def check_hunters(game):
    for player in game.players:
        assert player.state["hunter"] == (player.team_id == "hunters")


def check_sides(game):
    for player in game.players:
        assert player.is_bot == (player.team_id == "robots")


def check_it(game):
    assert sum(player.state["it"] for player in game.players) == 1


def check_targets(game):
    hunters = [player for player in game.players if player.state.get("target")]
    assert {player.state["target"] for player in hunters} == {player.id for player in hunters}


CHECKS = {
    "capture_the_flag": check_flags,
    "pirates_booty": check_cargo,
    "manhunt": check_hunters,
    "bots_vs_humans": check_sides,
    "tag": check_it,
    "assassin": check_targets,
}


def meddle(match, chance):
    game = match.game
    player = chance.choice([one for one in game.world.players.values() if one.standing != "left"])
    target = {"byId": player.id}
    choices = [inputs.Bench(player.id, player.standing == "playing")] if len(game.players) > 3 else []
    choices += [
        inputs.Bench(one.id, on=False) for one in game.world.players.values() if one.standing == "benched"
    ]
    if len(game.players) > 4 and not player.is_bot:
        choices.append(inputs.Leave(player.id))
    for team_id in game.world.teams:
        choices.append(inputs.Correct("set_team", {"target": target, "teamId": team_id}))
    for id in list(game.world.items)[:2]:
        choices += [
            inputs.Correct(kind, {"target": target, "itemId": id}) for kind in ("give_item", "place_item")
        ]
        choices.append(inputs.Correct("remove_item", {"itemId": id}))
    match.apply(chance.choice(choices))


@pytest.mark.parametrize("id", LIVE_GAMES)
def test_a_bundled_game_stays_sound_whatever_the_host_does(id):
    rounds = 0
    for seed in range(3):
        match, chance = Refereed(id, seed=seed), random.Random(seed)
        for _ in range(25):
            for _ in range(chance.randint(1, 3)):
                meddle(match, chance)
            match.tick(2)
            if not match.game.running:
                break
            rounds += 1
            CHECKS.get(id, lambda _: None)(match.game)
            assert all(objective(match.game, player) for player in match.game.players)
        assert match.game.world.runaways == {}
    assert rounds >= 10


def test_a_flag_goes_home_when_its_carrier_joins_the_team_that_owns_it():
    match = Refereed("capture_the_flag")
    flag = next(item for item in match.game.world.items.values() if item.kind == "blue_flag")
    home, ann = flag.position, match.game.player("Ann")
    match.correct("give_item", target={"byId": "Ann"}, itemId=flag.id)
    assert objective(match.game, ann) == "You have the flag! Run it to your base."
    match.tick()
    match.correct("set_team", target={"byId": "Ann"}, teamId="blue")
    match.tick()
    assert [item.position for item in match.game.world.items.values() if item.kind == "blue_flag"] == [home]
    assert objective(match.game, ann).startswith("Go to your own half")


def test_a_bear_back_from_the_bench_has_not_raided_in_the_new_round():
    match = Refereed("honey_raid")
    match.tick(21)
    bear = next(one for one in match.game.players if one.id != match.game.world.state["keeper"])
    match.apply(inputs.Move(bear.id, 0, 45))
    match.tick()
    assert match.apply(inputs.Act(bear.id, "raid")) is None
    match.tick()
    match.apply(inputs.Bench(bear.id))
    match.tick(50)
    match.apply(inputs.Bench(bear.id, on=False))
    match.tick()
    assert (match.game.world.state["round"], bear.state["hive"]) == (2, None)


def test_everyone_is_told_a_corrected_score():
    match = Refereed("capture_the_flag")
    match.correct("set_state", target={"team": "red"}, key="flags", value=2)
    assert set(match.told().values()) == {"The host set flags to 2 for Red"}


def test_a_hidden_value_is_told_only_as_far_as_a_players_own_screen_shows_it():
    match = Refereed("scavenger_hunt")
    match.correct("set_state", target={"team": "foxes"}, key="next", value=2)
    told = match.told()
    assert (
        told["Ann"]
        == f"The host made a correction for Foxes. {objective(match.game, match.game.player('Ann'))}"
    )
    assert told["Bob"] == "The host made a correction for Foxes"


def test_an_undone_tag_is_named_to_both_players_with_what_it_changes():
    match = Refereed("tag", people=3)
    match.apply(inputs.Act("Ann", "tag", "Bob"))
    seq = match.recorder.seq
    match.tick(5)
    told = match.undo(seq)
    assert told["Ann"].startswith("The host took back Ann: Tag → Bob. Time as it: 0:02 → 0:06.")
    assert told["Bob"].startswith("The host took back Ann: Tag → Bob. Time as it: 0:04 → 0:00.")
    assert "Bob" not in told["Cy"]


def test_an_undo_does_not_reveal_an_action_that_its_target_never_heard_of():
    match = Refereed("assassin")
    match.tick(21)
    ann = match.game.player("Ann")
    innocent = next(
        p for p in match.game.players[1:] if p.state["target"] != "Ann" and p.id != ann.state["target"]
    )
    assert match.apply(inputs.Act("Ann", "expose", innocent.id)) is None
    seq = match.recorder.seq
    match.tick(2)
    assert match.undo(seq)[innocent.id] == "The host took back an action"


@pytest.mark.parametrize("id", LIBRARY.ids())
def test_a_count_among_a_games_options_must_be_whole(id):
    game = Game(LIBRARY.load(id))
    for option in game.spec.options:
        if option.type == "number" and not option.unit and (option.step or 1) >= 1:
            assert "whole number" in game.apply(inputs.SetOptions({option.id: option.min + 0.5})).message
            assert game.apply(inputs.SetOptions({option.id: option.default})) is None


def test_a_count_of_flags_cannot_be_corrected_to_a_fraction():
    refusal = Refereed("capture_the_flag").correct(
        "set_state", target={"team": "red"}, key="flags", value=1.5
    )
    assert refusal.message == "flags must be a whole number, not 1.5."


def test_a_ruleset_may_give_an_inherited_count_a_fractional_default():
    ruleset = parse_ruleset(
        "{extends: zombie, options: [{id: playersPerZombie, default: 2.5}]}", library=LIBRARY
    )
    assert Game(ruleset).apply(inputs.SetOptions({"playersPerZombie": 3.5})) is None
