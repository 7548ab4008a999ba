"""Games that last for days: silent phones, no positions, real time, and being kept until the end."""

from datetime import UTC, datetime

import pytest

from tests.server.harness import PARK, Server, eventually
from tests.server.restarts import on
from wage.journal import replay

HOUR, DAY = 3600, 86_400
WEEK = """
name: Week
version: 1
map: {zones: []}
countdownSeconds: 604800
gps: {positions: %s, holdOnOutage: true}
timeZone: Europe/London
interactions: [{verb: wave, target: self}]
rules: [{id: night, if: game.hour == 3, once: game, do: game.state.nightAt = game.elapsedMs}]
"""


async def started(server, positions="none"):
    game = await server.host(ruleset=None, source=WEEK % positions)
    phones = [await game.phone(name) for name in ("Ann", "Bob", "Cy")]
    await game.command("start")
    return game, phones


async def caught_up(game):
    await game.session.late_queue.drained()
    await game.session.stored()
    return game.session.game


@pytest.mark.parametrize("positions", ["none", "occasional"])
async def test_silent_phones_raise_no_alert_and_stop_no_clock(server, positions):
    game, (ann, *_) = await started(server, positions)
    seq = game.session.journal.seq
    await game.tick(40)
    inputs = game.session.journal.seq - seq
    await ann.send("leave")
    await ann.next("goodbye")
    overview = await game.overview()
    assert (overview["alerts"], overview["group"]["departed"]) == ([], [])
    assert overview["world"]["elapsedMs"] == 40_000
    assert [one["stale"] for one in overview["world"]["players"]] == [positions == "occasional"] * 2
    assert inputs == {"none": 40, "occasional": 43}[positions]


async def test_a_game_with_no_positions_takes_one_only_with_an_sos(server):
    game, (ann, *_) = await started(server)
    assert await ann.refusal("location", position=PARK) == "no_positions"
    assert await ann.refusal("tracker") == "no_positions"
    await ann.send("action", actionId="wave", id=1, position=PARK)
    assert (await ann.next("ack", "error"))["type"] == "ack"
    assert (await game.request_join("Di")).answer == {"type": "waiting", "noPositions": True}
    await game.command("recall", **PARK)
    assert await ann.refusal("location", position=PARK) == "no_positions"
    assert (await game.player(ann))["position"] is None

    await ann.send("sos", id=2, position=PARK)
    await ann.next("ack")
    [call] = (await game.overview())["alerts"]
    assert call["position"]["lat"] == PARK["lat"]
    await game.command("mark_safe", id=call["id"])
    await ann.send("sos", id=3)
    await ann.next("ack")
    assert [one["position"] for one in (await game.overview())["alerts"]] == [None]


@pytest.mark.parametrize("positions", ["none", "occasional"])
async def test_the_clock_runs_through_days_of_downtime_and_sleep(server, crash, positions):
    game, _ = await started(server, positions)
    await game.tick(3)
    game = on(await crash(server, down=2 * DAY), game)
    world = (await caught_up(game)).world
    assert (world.tick, world.state["nightAt"]) == (2 * DAY + 3, 14 * HOUR * 1000)
    game.server.clock.slept += DAY
    await game.tick()
    assert (await caught_up(game)).world.tick == 3 * DAY + 4
    assert game.journal().stat().st_size < 200_000
    assert replay(game.journal()).digest() == game.session.game.digest()
    lines = [one["text"] for one in await (await game.console()).heard("log")]
    assert "The server was away for 2d 0h. The clock ran on." in lines
    assert (await game.overview())["alerts"] == []


async def test_a_fix_that_arrives_on_waking_does_not_cancel_the_missed_time(server):
    game, (ann, *_) = await started(server, "occasional")
    await ann.walk_to(PARK)
    server.clock.now += HOUR
    await ann.send("location", position=PARK)
    assert await ann.heard("error") == []
    await game.tick()
    assert (await caught_up(game)).world.tick == HOUR + 1


async def test_daylight_saving_that_begins_in_an_outage_is_followed(tmp_path, crash):
    async with Server() as server:
        await server.start(tmp_path, today=datetime(2030, 3, 30, 20, 7, tzinfo=UTC).timestamp())
        game, _ = await started(server)
        game = on(await crash(server, down=DAY), game)
    assert (await caught_up(game)).world.state["nightAt"] == (6 * HOUR - 7 * 60) * 1000


async def test_a_game_that_ends_in_an_outage_keeps_its_results_for_a_week(server, crash):
    game, _ = await started(server)
    game = on(await crash(server, down=30 * DAY), game)
    assert not game.session.idle.is_expired
    world = (await caught_up(game)).world
    assert (world.result.reason, world.tick) == ("countdown", 7 * DAY)
    game.server.clock.now += 7 * DAY - 1
    assert not game.session.idle.is_expired
    game.server.clock.now += 1
    assert game.session.idle.is_expired


async def test_a_short_game_is_kept_after_its_end_only_if_nobody_was_there(server):
    attended, unattended = [await server.host(options={"seconds": 60}) for _ in range(2)]
    for game in (attended, unattended):
        await game.under_way()
    await attended.tick(60)
    server.clock.now += 2 * HOUR
    assert not unattended.session.idle.is_expired
    await unattended.tick(60)
    assert unattended.session.game.world.status == "ended"
    assert [game.session.idle.is_expired for game in (attended, unattended)] == [True, False]


@pytest.mark.parametrize("left", ["paused", "waiting for phones"])
async def test_an_abandoned_short_game_is_deleted_when_the_console_said(server, crash, left):
    game = await server.host(ruleset="tag", options={"roundSeconds": 600})
    for name in "Ann", "Bob", "Cy":
        await game.phone(name, at=0)
    await game.command("start")
    await (game.command("pause") if left == "paused" else game.tick(15))
    group = (await game.overview())["group"]
    seconds_left = (
        datetime.fromisoformat(group["keptUntil"]).timestamp() - game.session.settings.now_ms() / 1000
    )
    assert (group["unattendedDays"], "resultsDays" in group) == (7, False)
    assert 7 * DAY < seconds_left <= 7 * DAY + 660

    game = on(await crash(server, down=seconds_left - 2 * HOUR, tick_seconds=0.01), game)
    assert game.journal().exists()
    game.server.clock.now += 2 * HOUR + 1
    await eventually(lambda: not game.journal().parent.exists())


async def test_a_paused_long_game_sleeps_and_is_deleted_only_after_months(start_server):
    server = await start_server(tick_seconds=0.01)
    game, phones = await started(server)
    await game.command("pause")
    for phone in phones:
        await phone.socket.close()
    server.clock.now += 90 * DAY
    await eventually(lambda: not list(server.sessions))
    assert (await game.world())["paused"]
    server.clock.now += 8 * DAY
    await eventually(lambda: not game.journal().parent.exists())


async def test_chatter_does_not_push_the_hosts_announcement_out_of_the_history(start_server):
    game, (ann, bob, _) = await started(await start_server(chat_messages=3))
    await game.command("announce", text="Mission at six")
    for text in "abcd":
        await ann.say(text)
    history = (await game.phone(token=bob.token)).history
    assert [said["text"] for said in history] == ["Mission at six", "c", "d"]
