"""`wage.changes.2` must rebuild exactly what `Game.view` builds from nothing."""

import json
from pathlib import Path
from random import Random

import msgpack
import pytest

from tests.engine.crowds import LIVE_GAMES, bundled
from tests.server.harness import north
from tests.server.protocol.test_changes import CLIENT, exactly, wire
from wage import Game, inputs, load_ruleset
from wage.server.protocol.split_delta import SplitDecoder, SplitEncoder, unsplit

TESTS = Path(__file__).parents[2]
OWN_GAMES = [
    TESTS.parent / "wage/lab/bench/game.yaml",
    *(TESTS / f"engine/{name}.yaml" for name in ("market", "sharing", "quiz", "clocks", "steady")),
]


def comparable(snapshot):
    """The new wire gives these two lists in another order."""
    return exactly(
        snapshot | {key: sorted(snapshot[key], key=lambda one: one["id"]) for key in ("players", "items")}
    )


class Phones:
    """Each is sent most updates, and must then hold what a full rebuild gives."""

    def __init__(self, game, luck):
        self.game, self.luck, self.sent, self.decoders = game, luck, {}, {}

    def view_of(self, id):
        return self.game.unchanged_split_view(id) or self.game.split_view(id)

    def update(self, ids):
        encoder = SplitEncoder()
        for id in filter(self.game.player, ids):
            if id not in self.sent:
                whole = self.game.view(id)
                self.sent[id], self.decoders[id] = unsplit(whole), SplitDecoder(wire(whole))
            elif self.luck.random() < 0.85:
                # During a recall the server sends snapshots that are not split.
                view = unsplit(self.game.view(id)) if self.luck.random() < 0.03 else self.view_of(id)
                rebuilt = self.decoders[id].apply(msgpack.unpackb(encoder.message(self.sent[id], view)))
                self.sent[id] = view
                assert comparable(rebuilt) == comparable(self.game.view(id))


def play(ruleset, luck, people, seconds, watched=5):
    game, now_ms = Game(ruleset, seed=1), 0
    ids = [f"p{n}" for n in range(people)]
    for given in [*game.placing(51.5, -0.12), *(inputs.Join(id, id) for id in ids)]:
        game.apply(given)
    spots = [(0.0, 0.0), *(zone.region.interior_point for zone in game.play.layout.zones.values())]
    places, phones = {id: luck.choice(spots[:2]) for id in ids}, Phones(game, luck)
    phones.update(ids[:watched])
    for second in range(seconds):
        now_ms += 1000
        for id in ids[1:] if second < 5 else ids:
            if luck.random() < 0.05:
                places[id] = luck.choice(spots)
                game.apply(inputs.Move(id, *places[id]), now_ms) if luck.random() < 0.3 else None
            if luck.random() < 0.5:
                x, y = (meters + luck.gauss(0, 3) for meters in places[id])
                game.apply(inputs.Fix(id, x, y, luck.choice([5] * 9 + [99]), luck.uniform(0, 359)), now_ms)
        if second == 2:
            assert game.apply(inputs.Start()) is None
        elif luck.random() < 0.25:
            game.apply(random_input(game, luck, ids), now_ms)
            phones.update(ids[:watched])
        game.tick(now_ms)
        phones.update(ids[:watched])
    game.apply(inputs.End())
    phones.update(ids[:watched])


def random_input(game, luck, ids):
    id = luck.choice(ids)
    if game.world.status == "paused":
        return inputs.Resume()
    if game.player(id) and (offers := game.view(id)["you"]["offers"]) and luck.random() < 0.8:
        return inputs.Act(id, luck.choice(offers)["verb"])
    phases = [inputs.Correct("set_phase", {"phase": phase.id}) for phase in game.spec.phases[1:2]]
    return luck.choice(
        [
            *phases * 3,
            *[inputs.Presence(id, stale=True)] * 3,
            inputs.Pause(),
            inputs.Leave(ids[-1]),
            inputs.Bench(id, True),
        ]
    )


@pytest.mark.parametrize("name", [*LIVE_GAMES, "park_railways"])
def test_the_fast_path_equals_a_full_rebuild_in_each_bundled_game(name):
    play(load_ruleset(name), Random(name), people=5, seconds=45)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("file", OWN_GAMES, ids=lambda file: file.stem)
def test_the_fast_path_equals_a_full_rebuild_whatever_the_rules_change(file, seed):
    play(load_ruleset(file), Random(seed), people=5, seconds=45)


@pytest.mark.parametrize("people", [25, 51, 52, 70])
@pytest.mark.parametrize("name", ["tag", "manhunt"])
def test_the_fast_path_equals_a_full_rebuild_in_a_crowd(name, people):
    play(bundled(name), Random(people), people, seconds=12, watched=people // 6)


def test_phones_whose_own_part_is_unchanged_are_sent_the_very_same_bytes():
    game, ids = Game(load_ruleset(OWN_GAMES[0])), ["it", "a", "b"]
    for given in [*game.placing(51.5, -0.12), *(inputs.Join(id, id) for id in ids)]:
        game.apply(given)
    for number, id in enumerate(ids):
        game.apply(inputs.Fix(id, 0, 100 * number, 5))
    game.apply(inputs.Start())
    game.tick()
    before = {id: game.split_view(id) for id in "ab"}
    game.apply(inputs.Fix("a", 1, 100, 5))
    game.tick()
    encoder = SplitEncoder()
    assert game.split_view("a").own is before["a"].own
    assert encoder.message(before["a"], game.split_view("a")) is encoder.message(
        before["b"], game.split_view("b")
    )


def test_the_apps_examples_are_read_as_the_server_means_them():
    examples = json.loads((CLIENT / "snapshots.examples.json").read_text())
    decoder = SplitDecoder(examples["first"])
    assert [decoder.apply(step["edits"]) for step in examples["steps"]] == [
        s["snapshot"] for s in examples["steps"]
    ]


async def test_a_phone_keeps_step_through_a_failed_write_a_recall_and_the_next_game(game):
    _, bob = await game.under_way()
    await game.command("admission", mode="open")
    phone = await game.request_join("Cy", "wage.changes.2", invite=game.invite)
    await phone.walk_to(north(1))

    async def check():
        await game.tick(2)
        worlds = await phone.heard("world")
        assert "edits" in worlds[-1]
        expected = game.session.views.player_snapshot(phone.answer["playerId"])
        assert comparable(worlds[-1]["world"]) == comparable(expected)
        return worlds[-1]["world"]

    await bob.walk_to(north(6))
    assert len((await check())["players"]) >= 2
    await bob.walk_to(north(8))
    game.server.disk.full = True
    await game.tick()
    game.server.disk.full = False
    await game.tick()
    await check()
    await game.command("recall", **north(0))
    assert (await check())["players"] == []
    await game.command("resume")
    assert "recall" not in await check()
    await game.command("end")
    await check()
    await game.command("next_game")
    await check()
