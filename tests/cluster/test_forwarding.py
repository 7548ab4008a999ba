"""A node that does not have a session answers for it as its owner would."""

import asyncio
import json
import socket
import time
from contextlib import asynccontextmanager
from signal import SIGKILL, SIGTERM

import msgpack
import pytest
from websockets.asyncio.client import connect

from tests.cluster.players import TALLY
from tests.server.harness import HOST_KEY, PARK, TIMEOUT_SECONDS, Client, bearer, north
from tests.trackers.mosquitto import Mosquitto
from wage.cluster.peer_auth import HEADER, PeerAuth
from wage.engine import inputs
from wage.i18n import tr, translate
from wage.journal import read_journal, replay
from wage.server.common.client_address import ClientAddress

STEADY = 30  # a lease that no busy machine outlasts


@asynccontextmanager
async def phone(node, code, name="Ann", **options):
    async with connect(f"ws://127.0.0.1:{node.port}/ws", proxy=None, **options) as socket:
        await (client := Client(socket)).send("join", sessionId=code, name=name)
        client.first = await client.receive()
        yield client


def error_in(reply):
    return reply.json()["error"]["code"]


async def fixes_in(redis, code):
    records = read_journal(await redis.journal(code)).records
    return [one.input for one in records if hasattr(one, "input") and isinstance(one.input, inputs.Fix)]


async def test_the_whole_api_works_through_another_node(start_nodes, redis):
    a, b = await start_nodes(2, lease=STEADY)
    made = [await node.post("", source=TALLY, placement=PARK) for node in (a, b, a)]
    code, gm = made[0]["code"], bearer(made[0]["gmToken"])
    for node in (a, b):
        cards = (await node.http.get("/api/sessions")).json()
        assert [card["code"] for card in cards] == [one["code"] for one in made]
    async with phone(b, code.lower()) as ann:
        await b.post(f"/{code}/commands", type="start")
        await b.post(f"/{code}/commands", type="end")
        board = bearer((await b.post(f"/{code}/commands", type="board"))["token"])
        for node in (a, b):
            assert (await node.http.get(f"/api/sessions/{code}/board", headers=board)).json()[
                "status"
            ] == "ended"
        here, there = [await node.http.get(f"/api/sessions/{code}/journal", headers=gm) for node in (a, b)]
        assert replay(there.content).world.status == "ended"
        assert there.headers.keys() == here.headers.keys()
        assert there.headers["content-disposition"] == here.headers["content-disposition"]
        upload = await b.http.post(f"/api/sessions/{code}/import", content=b"x" * 4_000_000, headers=gm)
        assert error_in(upload) == "bad_map_file"
        large = await b.http.post(f"/api/sessions/{code}/commands", content=b" " * 4_000_000, headers=gm)
        assert error_in(large) == "too_large"
        assert error_in(await b.http.get(f"/api/sessions/{code}", headers=bearer("wrong"))) == "bad_token"
        other_site = {"Origin": "https://other.example"}
        assert error_in(await b.http.delete(f"/api/sessions/{code}", headers=other_site)) == "bad_origin"
        assert (await b.http.delete(f"/api/sessions/{code}", headers={"Origin": b.url})).status_code == 204
        assert (await ann.next("goodbye"))["reason"] == "session_closed"
    assert await redis.command("KEYS", f"*{code}*") == []
    for node in (a, b):
        assert error_in(await node.http.get(f"/api/sessions/{code}")) == "unknown_session"
        async with phone(node, code) as late:
            assert late.first["code"] == "unknown_session"


async def test_every_subprotocol_passes_through_with_what_was_sent_before_the_welcome(start_nodes):
    a, b = await start_nodes(2, lease=STEADY)
    code = (await a.post("", source=TALLY, placement=PARK))["code"]
    await a.post(f"/{code}/commands", type="admission", mode="open")
    for name in (None, "wage.msgpack", "wage.changes"):
        encode, decode = (msgpack.packb, msgpack.unpackb) if name else (json.dumps, json.loads)
        async with connect(f"ws://127.0.0.1:{b.port}/ws", proxy=None, subprotocols=name and [name]) as socket:
            await socket.send(encode({"type": "join", "sessionId": code, "name": str(name)}))
            await socket.send(encode({"type": "chat", "text": "Hello", "id": 1}))
            heard = set()
            async with asyncio.timeout(TIMEOUT_SECONDS):
                while not heard >= {"welcome", "ack", "changes" if name == "wage.changes" else "world"}:
                    data = await socket.recv()
                    assert isinstance(data, bytes if name else str)
                    heard.add("changes" if isinstance(message := decode(data), list) else message["type"])
        if name is None:
            await a.post(f"/{code}/commands", type="start")


async def test_a_readers_language_passes_through(start_nodes):
    a, b = await start_nodes(2, lease=STEADY)
    code = (await a.post("", source=TALLY, placement=PARK))["code"]
    sheet = await b.http.get(f"/api/sessions/{code}/print", headers={"Accept-Language": "de"})
    assert ('<html lang="de">' in sheet.text, sheet.headers["Vary"]) == (True, "Accept-Language")
    async with connect(f"ws://127.0.0.1:{b.port}/ws?language=de", proxy=None) as socket:
        await (ann := Client(socket)).send("join", sessionId=code, name="Ann")
        await ann.send("leave")
        assert (await ann.next("goodbye"))["message"] == translate(tr("You have left the game."), "de")


async def test_wrong_codes_count_against_the_real_client_and_a_hop_is_no_way_round(start_nodes):
    flags = ["--trusted-proxy", "127.0.0.1", "--limit", "wrong_codes_per_minute=2"]
    (a,), (b,) = await start_nodes(1, *flags[2:], lease=STEADY), await start_nodes(1, *flags, lease=STEADY)
    made = await a.post("", source=TALLY)
    code, guesser, other = made["code"], {"X-Forwarded-For": "192.0.2.1"}, {"X-Forwarded-For": "192.0.2.2"}

    async def answer(node, code, headers, token="wrong"):
        reply = await node.http.get(f"/api/sessions/{code}", headers=headers | bearer(token))
        return "ok" if reply.is_success else error_in(reply)

    answers = [await answer(b, guess, guesser) for guess in ("QQQA", "QQQB", "QQQC", code)]
    assert answers == ["unknown_session"] * 2 + ["throttled"] * 2
    assert await answer(b, code, guesser, made["gmToken"]) == "ok"
    async with phone(b, code, additional_headers=guesser) as stopped:
        assert stopped.first["code"] == "throttled"

    # The owner trusts no proxy, and yet knows one forwarded client from another.
    sealed = {HEADER: PeerAuth(HOST_KEY).header_for(ClientAddress("192.0.2.2", "http", ""))}
    assert [await answer(a, guess, sealed) for guess in ("QQQA", "QQQB")] == ["unknown_session"] * 2
    assert await answer(b, code, other) == "throttled"
    async with phone(b, code, additional_headers=other) as stopped, phone(b, code) as welcomed:
        assert (stopped.first["code"], welcomed.first["type"]) == ("throttled", "welcome")

    forged = {HEADER: PeerAuth("another key").header_for(ClientAddress("192.0.2.2", "http", ""))}
    assert await answer(a, code, forged) == "bad_token"
    assert (await a.http.post("/cluster/ask", json={"type": "Cards"}, headers=forged)).status_code == 404
    # What has been forwarded once is not forwarded again.
    assert await answer(b, code, sealed, HOST_KEY) == "storage_unavailable"


async def test_a_phone_that_never_reads_is_dropped_and_holds_up_nobody(start_nodes):
    a, b = await start_nodes(2, "--limit", "congested_seconds=0.3 congested_bytes=1KiB", lease=STEADY)
    code = (await a.post("", source=TALLY, placement=PARK))["code"]
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", b.port))
    async with phone(b, code, "Slow", sock=narrow, close_timeout=0) as slow, phone(b, code) as ann:
        slow.socket.transport.pause_reading()
        for batch in range(200):
            for nth in range(50):
                await ann.send("chat", text="🙂" * 500, id=f"{batch}.{nth}")
            assert len(await ann.heard("ack")) == 50
            if "\nwage_sockets 1.0" in (await a.http.get("/metrics")).text:
                break
        else:
            pytest.fail("The phone was never dropped.")


async def test_a_game_saved_on_one_node_is_on_all_and_outlives_them(start_nodes):
    a, b = await start_nodes(2, lease=STEADY)

    async def save(node, id, source=TALLY, **more):
        return await node.http.put(f"/api/rulesets/{id}", json={"source": source, **more})

    assert (await save(a, "park")).is_success
    assert error_in(await save(b, "park")) == "exists"
    assert (await save(b, "child", "extends: park\nname: Child\n")).is_success
    assert error_in(await a.http.delete("/api/rulesets/park")) == "in_use"
    raced = await asyncio.gather(save(a, "raced"), save(b, "raced"))
    assert sum(reply.is_success for reply in raced) == 1
    assert (await b.http.delete("/api/rulesets/raced")).is_success
    assert error_in(await a.http.get("/api/rulesets/raced")) == "unknown_ruleset"
    for node in (a, b):
        node.signal(SIGKILL)
    (c,) = await start_nodes(1, lease=STEADY)
    assert (await c.post("", ruleset="child"))["code"]


async def test_a_tracker_posts_to_any_node_or_to_the_broker_and_each_fix_counts_once(
    start_nodes, redis, tmp_path
):
    broker = Mosquitto(tmp_path / "mosquitto")
    await broker.start()
    try:
        a, b, c = await start_nodes(3, "--mqtt", broker.url(), lease=STEADY, until="MQTT: listening")
        code = (await a.post("", source=TALLY, placement=PARK))["code"]
        async with phone(b, code) as ann:
            await ann.send("tracker")
            token = (await ann.next("tracker"))["token"]

        def post(meters):
            return {"_type": "location", "lat": north(meters)["lat"], "lon": PARK["lng"], "tst": time.time()}

        async def norths():
            await b.overview(code)
            return [round(fix.y) for fix in await fixes_in(redis, code)]

        for meters, node in enumerate((a, b, c, c), 1):
            assert (await node.http.post(f"/track/{token}", json=post(meters))).json() == []
        assert error_in(await b.http.post("/track/nobodys", json=post(0))) == "bad_token"
        a.signal(SIGTERM)
        async with asyncio.timeout(TIMEOUT_SECONDS):
            while await redis.command("HLEN", "wage:nodes") == 3:  # noqa: ASYNC110
                await asyncio.sleep(0.02)
        assert await norths() == [1, 2, 3, 4]
        async with broker.phone(token) as pocket, asyncio.timeout(TIMEOUT_SECONDS):
            await pocket.publish(f"owntracks/{token}/phone", json.dumps(post(5)))
            while 5 not in await norths():
                pass
        for meters, node in enumerate((b, c), 6):
            assert (await node.http.post(f"/track/{token}", json=post(meters))).json() == []
        assert await norths() == [1, 2, 3, 4, 5, 6, 7]
    finally:
        await broker.stop()


async def test_an_idle_session_is_deleted_by_its_next_owner_which_keeps_its_finished_game(start_nodes, redis):
    (a,) = await start_nodes(1)
    (b,) = await start_nodes(1, "--keep-days", "1", "--limit", "idle_seconds=0.5")
    code = (await a.post("", source=TALLY, placement=PARK))["code"]
    async with phone(a, code):
        for command in ("start", "end"):
            await a.post(f"/{code}/commands", type=command)
    a.signal(SIGTERM)
    async with asyncio.timeout(TIMEOUT_SECONDS):
        while await redis.leases():  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    (kept,) = (b.folder / "data/finished").iterdir()
    assert replay(kept).world.status == "ended"
    assert await redis.command("KEYS", f"*{code}*") == []
