"""What is kept of a session, and for how long."""

import asyncio
import os
import stat

import pytest

from tests.server.harness import NO_COUNTDOWN, NOON, eventually
from tests.server.restarts import on
from wage.journal import replay, server_records
from wage.trackers.routes import router

HOUR, DAY = 3600, 86_400
TOMORROW = (NOON + DAY) * 1000


async def codes(server):
    return [card["code"] for card in (await server.as_host("GET", "/api/sessions")).json()]


async def test_time_that_the_server_is_down_counts_as_idle(server, game, crash):
    server.clock.now += 1000
    await game.phone("Ann")
    game = on(await crash(server, down=HOUR - 600), game)
    game.server.clock.now += 599
    assert not game.session.idle.is_expired
    game.server.clock.now += 62
    assert game.session.idle.is_expired


@pytest.mark.parametrize(
    ("down", "left"),
    [
        (2 * HOUR, {"kept", "running", "endless"}),
        (13 * HOUR, {"kept", "running"}),
        (DAY, {"running"}),
        (8 * DAY, set()),
    ],
)
async def test_what_a_long_outage_leaves(server, crash, down, left):
    games = {name: await server.host() for name in ("lobby", "running", "ended")}
    games["kept"] = await server.host(keepUntil=TOMORROW)
    games["endless"] = await server.host(**NO_COUNTDOWN)
    for name in ("running", "ended", "endless"):
        await games[name].under_way()
    await games["ended"].command("end")
    again = await crash(server, down=down)
    assert set(await codes(again)) == {games[name].code for name in left}
    assert {path.name for path in again.folder.iterdir()} == {games[name].code for name in left}


async def test_a_kept_session_leaves_memory_when_idle_and_comes_back_when_asked_for(start_server):
    server = await start_server(tick_seconds=0.01, routers=[router])
    game = await server.host(keepUntil=TOMORROW)
    ann = await game.phone("Ann")
    await ann.send("tracker")
    tracker = (await ann.next("tracker"))["token"]
    cards = (await server.as_host("GET", "/api/sessions")).json()
    server.clock.now += HOUR
    for _ in range(3):
        await ann.next("world")
    await ann.socket.close()
    await eventually(lambda: not list(server.sessions))

    assert (await server.as_host("GET", "/api/sessions")).json() == cards
    assert (await server.http.get(f"/track/{tracker}")).json() == []
    assert list(server.sessions) == []
    ann = await game.phone(token=ann.token)
    assert (await ann.say("Back"))["type"] == "ack"
    await ann.socket.close()
    server.clock.now += HOUR
    await eventually(lambda: not list(server.sessions))
    assert [said["text"] for said in (await game.console()).history] == ["Back"]


async def test_a_kept_session_is_deleted_at_its_time_without_being_asked_for(start_server):
    server = await start_server(tick_seconds=0.01)
    game = await server.host(keepUntil=TOMORROW)
    server.clock.now += HOUR
    await eventually(lambda: not list(server.sessions))
    server.clock.now += DAY
    await eventually(lambda: not game.journal().parent.exists())
    assert await codes(server) == []


async def test_a_kept_game_that_is_running_stays_in_memory(server):
    game = await server.host(keepUntil=TOMORROW)
    for phone in await game.under_way():
        await phone.socket.close()
    await eventually(lambda: not any(game.session.subscribers))
    server.clock.now += HOUR
    assert not game.session.may_unload
    await game.command("pause")
    server.clock.now += HOUR
    assert game.session.may_unload


async def test_finished_games_outlast_an_idle_session_for_the_days_that_were_promised(start_server, crash):
    server = await start_server(finished_days=2)
    game, deleted = await server.host(), await server.host()
    for each in (game, deleted):
        ann, _ = await each.under_way()
        await ann.say("A secret")
        await each.command("end")
    finished = game.session.game.save()
    await game.command("next_game")
    await deleted.request("DELETE")
    assert (await game.overview())["group"]["keeping"] == {"journal": True, "keepDays": 2, "idleMinutes": 60}

    again = await crash(server, down=2 * HOUR, finished_days=2)
    (kept,) = again.folder.with_name("finished").iterdir()
    assert kept.name == f"{game.code}-1-until-20300603T140000Z.wagej"
    assert (replay(kept).save(), list(server_records(kept.read_bytes()))) == (finished, [])
    assert list(again.folder.iterdir()) == []

    with_no_flag = await crash(again, down=2 * DAY - 1)
    kept = with_no_flag.folder.with_name("finished") / kept.name
    await asyncio.sleep(0.05)
    assert kept.exists()
    with_no_flag.clock.now += 60
    await eventually(lambda: not kept.exists())


@pytest.mark.skipif(os.name == "nt", reason="Windows has no permission bits")
async def test_only_the_owner_can_read_what_is_kept(start_server, tmp_path):
    server = await start_server(finished_days=1, tick_seconds=0.01)
    game, playing = await server.host(), await server.host(keepUntil=TOMORROW)
    for each in (game, playing):
        await each.under_way()
    await game.command("end")
    server.clock.now += HOUR
    await eventually(lambda: not game.journal().parent.exists())
    await server.sessions.stop()
    paths = await asyncio.to_thread(
        lambda: {path.name: stat.S_IMODE(path.stat().st_mode) for path in tmp_path.rglob("*")}
    )
    assert {"finished", "checkpoint", "1.wagej"} < paths.keys()
    assert set(paths.values()) == {0o600, 0o700}
