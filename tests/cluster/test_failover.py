"""Nodes and the store are killed, frozen and cut off under players who never stop."""

import asyncio
import json
import shutil
import time
from signal import SIGCONT, SIGKILL, SIGSTOP, SIGTERM

from websockets.asyncio.client import connect

from tests.cluster.nodes import LEASE_SECONDS
from tests.cluster.players import TALLY, tally
from tests.cluster.redis_server import FlakyProxy
from tests.server.harness import HOST_KEY, PARK, TIMEOUT_SECONDS, Client, eventually
from wage.journal import replay


async def test_play_goes_on_as_one_owner_after_another_is_killed(start_nodes, redis):
    a, b = await start_nodes(2)
    async with tally(a, [a, b], [b]) as game:
        a.signal(SIGKILL)
        await game.goes_on()
        (c,) = await start_nodes(1)
        for player in game.players:
            player.nodes = [b, c]
        b.signal(SIGKILL)
        await game.goes_on()
        await game.check(redis)


async def test_a_session_that_nobody_asks_for_is_taken_over_too(start_nodes):
    a, b = await start_nodes(2)
    code = (await a.post("", source=TALLY))["code"]
    a.signal(SIGKILL)
    await b.wait_for_log(f"Session {code} is taken over")


async def test_a_personal_link_works_after_a_takeover(start_nodes):
    a, b = await start_nodes(2)
    code = (await a.post("", source=TALLY))["code"]
    async with connect(f"ws://127.0.0.1:{a.port}/ws", proxy=None) as socket:
        await (old := Client(socket)).send("join", sessionId=code, name="Ann")
        ann = (await old.next("welcome"))["playerId"]
        await old.send("personal_link")
        token = (await old.next("personal_link"))["url"].partition("#token=")[2]
    a.signal(SIGKILL)
    await b.wait_for_log(f"Session {code} is taken over")
    async with connect(f"ws://127.0.0.1:{b.port}/ws", proxy=None) as socket:
        await (new := Client(socket)).send("join", sessionId=code, token=token)
        assert (await new.next("welcome"))["playerId"] == ann
    assert token not in a.log + b.log


async def test_set_times_move_with_a_session_and_the_new_owner_starts_it(start_nodes):
    a, b = await start_nodes(2)
    now_ms = round(time.time() * 1000)
    later = (await a.post("", source=TALLY, opensAt=now_ms + 3_600_000, startsAt=now_ms + 7_200_000))["code"]
    schedule = (await a.overview(later))["group"]["schedule"]
    soon = (await a.post("", source=TALLY, placement=PARK))["code"]
    async with connect(f"ws://127.0.0.1:{a.port}/ws", proxy=None) as socket:
        await (ann := Client(socket)).send("join", sessionId=soon, name="Ann")
        await ann.next("welcome")
    await a.post(f"/{soon}/commands", type="schedule", startsAt=round(time.time() * 1000) + 1000)
    a.signal(SIGKILL)
    for code in later, soon:
        await b.wait_for_log(f"Session {code} is taken over")
    assert (await b.overview(later))["group"]["schedule"] == schedule
    async with asyncio.timeout(TIMEOUT_SECONDS):
        while (overview := await b.overview(soon))["world"]["status"] != "started":  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    assert "schedule" not in overview["group"]


async def test_a_frozen_owner_that_wakes_writes_nothing_and_sends_its_phones_on(start_nodes, redis):
    a, b = await start_nodes(2)
    async with tally(a, [a], [b], [b]) as game:
        stuck, *others = game.players
        a.signal(SIGSTOP)
        await game.goes_on(others)
        ticks, overtaken = len(stuck.ticks), others[0].ticks[-1]
        lease = (await redis.leases())[game.code]
        a.signal(SIGCONT)
        await game.goes_on()
        assert stuck.welcomes == 2
        assert min(stuck.ticks[ticks:]) >= overtaken
        assert (await redis.leases())[game.code] == lease
        await game.check(redis)


async def test_a_frozen_owner_with_nothing_to_write_shows_nothing_stale_either(start_nodes):
    a, b = await start_nodes(2)
    code = (await a.post("", source=TALLY, placement=PARK))["code"]
    async with connect(f"ws://127.0.0.1:{a.port}/ws", proxy=None) as socket:
        await (console := Client(socket)).send("spectate", sessionId=code, token=HOST_KEY)
        await console.next("welcome")
        a.signal(SIGSTOP)
        await b.wait_for_log("taken over")
        await console.send("ping")
        a.signal(SIGCONT)
        assert {json.loads(data)["type"] async for data in socket}.isdisjoint({"pong", "goodbye", "error"})


async def test_a_request_to_a_frozen_owner_is_not_left_hanging(start_nodes):
    a, b = await start_nodes(2)
    code = (await a.post("", source=TALLY, placement=PARK))["code"]
    a.signal(SIGSTOP)
    reply = await b.http.delete(f"/api/sessions/{code}")
    assert (reply.status_code, reply.json()["error"]["code"]) == (502, "node_lost")
    await b.overview(code)
    a.signal(SIGCONT)
    await a.wait_for_log("dropped here")
    await a.overview(code)


async def test_sigterm_hands_sessions_over_without_waiting_for_the_lease(start_nodes, redis):
    a, b = await start_nodes(2, lease=600)
    async with tally(a, [a, b], [b]) as game:
        a.signal(SIGTERM)
        await a.wait_for_log("Ended with 0")
        await eventually(lambda: all(player.welcomes == 2 for player in game.players))
        await game.goes_on()
        await game.check(redis)


async def test_games_wait_for_a_store_that_restarts_and_stay_where_they_are(start_nodes, redis):
    a, b = await start_nodes(2)
    async with tally(a, [a], [b]) as first, tally(b, [a], [b]) as second:
        leases = await redis.leases()
        await redis.kill()
        await asyncio.sleep(1.5 * LEASE_SECONDS)
        assert (await a.http.get("/healthz")).json() == {"status": "storage_failing"}
        assert (await a.http.get("/api/sessions/QQQQ")).json()["error"]["code"] == "storage_unavailable"
        await redis.start()
        for game in (first, second):
            await game.goes_on()
            await game.check(redis)
            assert [player.welcomes for player in game.players] == [1, 1]
        assert await redis.leases() == leases


async def test_a_deletion_while_the_store_is_down_says_how_far_it_got(start_nodes, redis):
    (a,) = await start_nodes(1)
    code = (await a.post("", source=TALLY))["code"]
    await redis.kill()
    await a.wait_for_log("Cannot sync")
    error = (await a.http.delete(f"/api/sessions/{code}")).json()["error"]
    assert error["details"] == {"closed": True}
    assert error["message"].endswith("not removed yet: the store refuses connections.")


async def test_while_the_store_is_frozen_inputs_are_refused_and_an_sos_still_gets_through(start_nodes, redis):
    a, b = await start_nodes(2)
    url = f"ws://127.0.0.1:{b.port}/ws"
    async with tally(a, [a], [b]) as game, connect(url, proxy=None, max_queue=None) as socket:
        await (console := Client(socket)).send("spectate", sessionId=game.code, token=HOST_KEY)
        await console.next("welcome")
        leases = await redis.leases()
        redis.freeze()
        assert (await console.next("error"))["code"] == "storage_unavailable"
        pause = await a.http.post(f"/api/sessions/{game.code}/commands", json={"type": "pause"})
        assert pause.json()["error"]["code"] == "storage_unavailable"
        await game.players[1].socket.send(json.dumps({"type": "sos"}))
        assert (await console.next("alert"))["kind"] == "sos"
        await asyncio.sleep(LEASE_SECONDS)
        redis.thaw()
        await game.goes_on()
        await game.check(redis)
        assert await redis.leases() == leases


async def test_a_node_can_be_stopped_while_the_store_is_frozen_and_no_input_is_misreported(
    start_nodes, redis
):
    a, b = await start_nodes(2)
    async with tally(a, [a, b], [b]) as game:
        redis.freeze()
        await a.wait_for_log("Cannot renew")
        a.signal(SIGTERM)
        await a.wait_for_log("Ended with 0")
        redis.thaw()
        await game.goes_on()
        await game.check(redis)


async def test_an_input_whose_reply_from_the_store_is_lost_counts_once(start_nodes, redis):
    async with FlakyProxy(redis.port) as proxy:
        (a,) = await start_nodes(1, url=proxy.url)
        async with tally(a, [a], [a]) as game:
            for lost in (1, 3, 1, 2):
                proxy.replies_to_lose = lost
                await eventually(lambda: proxy.replies_to_lose == 0)
                await game.goes_on()
            await game.check(redis)


async def test_a_node_that_alone_is_cut_off_from_the_store_leads_its_phones_to_the_new_owner(
    start_nodes, redis
):
    async with FlakyProxy(redis.port) as proxy:
        (a,), (b,) = await start_nodes(1, url=proxy.url), await start_nodes(1)
        async with tally(a, [a], [b]) as game:
            proxy.is_cut = True
            await eventually(lambda: all(player.welcomes > 1 for player in game.players))
            await game.goes_on()
            await game.check(redis)


async def test_a_store_that_has_lost_its_latest_writes_takes_the_game_back_to_a_sound_journal(
    start_nodes, redis, tmp_path
):
    a, b = await start_nodes(2)
    async with tally(a, [a], [b]) as game:
        redis.freeze()
        shutil.copytree(redis.folder, tmp_path / "earlier")
        redis.thaw()
        await game.goes_on()
        await redis.kill()
        redis.folder = tmp_path / "earlier"
        await redis.start()
        await a.wait_for_log("lost its latest writes")
        await game.goes_on()
        world = replay(await redis.journal(game.code)).world
        assert world.tick > 0
        assert all(player.welcomes == 2 for player in game.players)
