"""A slow store, a full disk, and a game that raises."""

import asyncio

import pytest

from tests.server.harness import PARK, eventually, north
from wage.engine import Game, inputs
from wage.journal import read_journal, replay
from wage.journal.records import InputRecord


async def test_nothing_is_heard_of_an_action_until_it_is_in_the_journal(server, game):
    ann, _ = await game.under_way()
    server.disk.unblocked.clear()
    appends = server.disk.appends
    await ann.send("action", actionId="cheer", id="a")
    await eventually(lambda: server.disk.appends > appends)
    game.session.tick()
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(ann.socket.recv(), 0.1)
    server.disk.unblocked.set()
    seq = (await ann.next("ack"))["seq"]
    entries = [record for record in read_journal(game.journal()).records if isinstance(record, InputRecord)]
    assert entries[seq - 1].input == inputs.Act(ann.id, "cheer")


async def test_fixes_share_the_next_ticks_commit(server, game):
    ann, bob = await game.under_way()
    appends, seq = server.disk.appends, game.session.journal.seq
    for phone in (ann, bob) * 5:
        await phone.send("location", position=north(1))
    await eventually(lambda: game.session.journal.seq == seq + 10)
    await game.tick()
    assert server.disk.appends == appends + 1
    assert replay(game.journal()).save() == game.session.game.save()


async def test_a_lobby_and_a_pause_write_nothing_while_nothing_happens(server, game):
    await game.tick(3)
    assert server.disk.appends == 1
    await game.under_way()
    await game.command("pause")
    appends = server.disk.appends
    await game.tick(3)
    assert server.disk.appends == appends


async def test_a_full_disk_refuses_inputs_stops_the_clock_and_loses_nothing_acknowledged(server, game):
    ann, bob = await game.under_way()
    console = await game.console()
    await game.tick(25)
    await ann.act("cheer", "kept")
    stored = game.session.game.save()

    server.disk.full = True
    refusal = await bob.act("cheer", "lost")
    assert (refusal["code"], refusal["id"]) == ("storage_unavailable", "lost")
    assert "No space left on device" in (await console.next("error"))["message"]
    assert (await game.attempt("pause")).status_code == 503
    await game.tick(3)
    assert (await bob.heard("world"))[-1]["world"]["tick"] == 25
    assert game.session.game.save() == stored
    bob = await game.phone(token=bob.token)

    server.disk.full = False
    await game.tick()
    assert (await bob.act("cheer", "lost"))["type"] == "ack"
    await game.tick()
    assert [player["state"]["score"] for player in (await game.world())["players"]] == [1, 1]
    assert replay(game.journal()).save() == game.session.game.save()


async def test_what_arrives_during_a_commit_that_fails_is_refused_with_it(server, game):
    await game.command("admission", mode="open")
    ann, bob = await game.under_way()
    server.disk.unblocked.clear()
    server.disk.full = True
    seq = game.session.journal.seq
    await ann.send("action", actionId="cheer", id="a")
    await eventually(lambda: game.session.journal.seq == seq + 1)
    game.session.tick()
    newcomer = await server.connect()
    await newcomer.send("join", sessionId=game.code, name="Cy")
    await bob.send("leave")
    await eventually(lambda: game.session.journal.seq == seq + 4)
    server.disk.unblocked.set()
    for client in (ann, bob, newcomer):
        assert (await client.receive())["code"] == "storage_unavailable"
    assert await ann.heard("event", "world") == []
    server.disk.full = False
    await game.tick()
    assert [entry["name"] for entry in (await game.overview())["roster"]] == ["Ann", "Bob"]
    assert (await bob.act("cheer", "b"))["type"] == "ack"
    assert (await game.phone("Cy")).welcome["world"]["tick"] == 0


async def test_a_next_game_that_cannot_be_stored_leaves_the_last_one_in_place(server, game):
    ann, _ = await game.under_way()
    await game.command("end")
    server.disk.full = True
    assert (await game.attempt("next_game")).json()["error"]["code"] == "storage_unavailable"
    assert (await game.overview())["setup"]["gameNumber"] == 1
    assert await ann.heard("setup") == []
    server.disk.full = False
    await game.tick()
    assert (await game.command("next_game"))["gameNumber"] == 2
    assert replay(game.journal(2)).save() == game.session.game.save()


async def test_a_session_that_cannot_be_stored_is_not_made(server):
    server.disk.full = True
    response = await server.create(ruleset="poke", placement=PARK)
    assert (response.status_code, response.json()["error"]["code"]) == (503, "storage_unavailable")
    assert list(server.sessions) == list(server.folder.iterdir()) == []


async def test_a_store_that_hangs_stops_the_game_rather_than_fill_memory(start_server):
    server = await start_server(outbox=5)
    game = await server.host()
    ann, _ = await game.under_way()
    server.disk.unblocked.clear()
    for _ in range(50):
        game.session.tick()
        await asyncio.sleep(0)
    assert game.session.game.world.tick < 10
    assert (await ann.act("cheer", "a"))["code"] == "storage_unavailable"
    server.disk.unblocked.set()
    await game.session.outbox.stored()
    assert (await ann.act("cheer", "a"))["type"] == "ack"


@pytest.fixture
def inject_fault(monkeypatch):
    """Make the game with seed 13 raise, after doing its work, on new inputs of one kind."""

    def on(kind, after_tick=0):
        apply = Game.apply

        def apply_and_raise(game, input, at_ms=None):
            refusal = apply(game, input, at_ms)
            if game.seed == 13 and isinstance(input, kind) and game.world.tick >= after_tick:
                raise ZeroDivisionError
            return refusal

        monkeypatch.setattr(Game, "apply", apply_and_raise)

    return on


async def test_a_fault_in_a_tick_rolls_back_pauses_and_tells_the_host_while_others_go_on(
    server, inject_fault, monkeypatch
):
    faulty, sound = await server.host(seed=13), await server.host()
    (ann, _), _ = await faulty.under_way(), await sound.under_way()
    console = await faulty.console()
    await faulty.tick(14)
    await ann.act("cheer", "a")
    inject_fault(inputs.Tick, after_tick=15)
    for game in (faulty, sound):
        await game.tick(2)

    assert [error["code"] for error in await console.heard("error")] == ["game_fault"]
    world = await faulty.world()
    assert (world["tick"], world["paused"], world["players"][0]["state"]["score"]) == (14, True, 0)
    assert await ann.heard("event") == []
    assert (await sound.world())["tick"] == 2

    monkeypatch.undo()
    await faulty.command("resume")
    await faulty.tick()
    assert (await faulty.player(ann))["state"]["score"] == 1
    assert replay(faulty.journal()).save() == faulty.session.game.save()


async def test_a_fault_in_an_action_refuses_that_action_alone(server, inject_fault):
    game = await server.host(seed=13)
    ann, _ = await game.under_way()
    before = game.session.game.save()
    inject_fault(inputs.Act)
    assert (await ann.act("cheer", "a"))["code"] == "game_fault"
    assert game.session.game.save() == before
    await game.tick()
    assert (await game.world())["tick"] == 1


async def test_a_fault_in_one_view_pauses_the_game_and_is_logged_once(game, monkeypatch, caplog):
    ann, bob = await game.under_way()
    view = Game.view
    monkeypatch.setattr(
        Game, "view", lambda game, who, *at, **how: 1 / 0 if who == ann.id else view(game, who, *at, **how)
    )
    await game.tick(3)
    assert (await bob.heard("world"))[-1]["world"]["paused"] is True
    assert caplog.text.count("a view of the game failed") == 1
