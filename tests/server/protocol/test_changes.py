"""The subprotocol that sends a snapshot as its changes."""

import json
import re
from pathlib import Path

import msgpack
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.test_properties import histories, started, views
from tests.server.harness import north
from wage.server.protocol.delta import KEYS, DeltaEncoder, apply_delta

CLIENT = Path(__file__).parents[3] / "clients" / "common" / "connection"

keys = st.sampled_from(["id", "lat", "lng", "state", "score", "7", "x"])
degrees = st.integers(-(10**9), 10**9).map(lambda units: units / 1e7) | st.floats(allow_nan=False)
leaves = st.sampled_from([None, True, False, 0, 1, 1.5, "a", "b"]) | st.fixed_dictionaries(
    {"lat": degrees, "lng": degrees}
)
values = st.recursive(
    leaves,
    lambda part: st.lists(part | st.dictionaries(keys, part), max_size=4) | st.dictionaries(keys, part),
    max_leaves=12,
)


def wire(data):
    return msgpack.unpackb(msgpack.packb(data))


def exactly(data):
    """To Python, true equals 1."""
    return json.dumps(data, sort_keys=True).replace("-0.0,", "0.0,").replace("-0.0}", "0.0}")


@given(st.dictionaries(keys, values), st.dictionaries(keys, values))
def test_changes_turn_any_data_into_any_other(old, new):
    assert exactly(apply_delta(old, wire(DeltaEncoder().between(old, new)))) == exactly(new)


@given(histories, st.randoms(use_true_random=False))
def test_changes_rebuild_every_viewers_snapshot_whichever_ticks_they_skip(history, luck):
    game, sent, rebuilt = started(), {}, {}
    for one in history:
        game.apply(one)
        changes = DeltaEncoder()
        for world in views(game):
            viewer = world.get("you", {}).get("id")
            if viewer not in sent:
                sent[viewer], rebuilt[viewer] = world, wire(world)
            elif luck.random() < 0.7:
                rebuilt[viewer] = apply_delta(rebuilt[viewer], wire(changes.between(sent[viewer], world)))
                sent[viewer] = world
                assert exactly(rebuilt[viewer]) == exactly(world)


def test_the_apps_have_the_same_keys_and_their_tests_the_same_examples():
    listed = re.search(r"KEYS = \[(.*?)\]", (CLIENT / "changes.ts").read_text(), re.DOTALL)[1]
    assert tuple(re.findall(r"\w+", listed)) == KEYS
    for old, edits, new in json.loads((CLIENT / "changes.examples.json").read_text()):
        assert DeltaEncoder().between(old, new) == edits


@pytest.mark.parametrize("fails", [False, True])
async def test_a_phone_that_asks_is_sent_changes_and_keeps_step_through_a_failed_write(game, fails):
    _, bob = await game.under_way()
    await game.command("admission", mode="open")
    phone = await game.server.connect(subprotocols=["wage.msgpack", "wage.changes"])
    phone.binary = True
    await phone.send("join", sessionId=game.code, name="Cy", invite=game.invite)
    welcome = await phone.receive()
    world, arrays = welcome["world"], 0
    for second in range(6):
        await bob.walk_to(north(5 + second))
        game.server.disk.full = fails and second == 2
        await game.tick(2 if second == 3 else 1)
        await phone.send("ping")
        while (message := await phone.receive()) != {"type": "pong"}:
            if isinstance(message, list):
                world, arrays = apply_delta(world, message), arrays + 1
            elif message["type"] == "world":
                world = message["world"]
        game.server.disk.full = False
        await game.tick(game.session.journal.writable is False)
    assert arrays >= 4
    assert world == wire(game.session.game.view(welcome["playerId"]))


async def test_a_large_game_reaches_every_phone_in_several_goes(game, monkeypatch):
    phones = [await game.phone(f"P{number}", at=number) for number in range(5)]
    monkeypatch.setattr("wage.server.session.sync.broadcast.MAX_UPDATES_PER_COMMIT", 2)
    await game.command("start")
    for phone in phones:
        assert (await phone.next("world"))["world"]["status"] == "started"
