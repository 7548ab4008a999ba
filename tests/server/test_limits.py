"""Whoever goes past a limit is told which, and nobody else is affected."""

import asyncio
import io
import json
import re
import zipfile
from dataclasses import fields
from pathlib import Path

import pytest

from tests.server.harness import HOST_KEY, POKE, TIMEOUT_SECONDS, bearer, eventually, north
from wage.engine.mechanics import items, roster
from wage.geo.files import MAX_BYTES
from wage.ruleset.loading import text_file, yaml_reader
from wage.server.metrics import TRAFFIC
from wage.server.settings import CEILINGS, Limits
from wage.trackers.routes import router

UNITS = {None: 1, "KiB": 2**10, "MiB": 2**20, "GiB": 2**30}


def test_the_manual_gives_every_limit_and_its_default():
    manual = (Path(__file__).parents[2] / "docs/operating/server.md").read_text().partition("\n## Limits")[2]
    rows = re.findall(r"^\| `(\w+)` \| ([\d,.]+) ?([KMG]iB)? \| \S", manual, re.MULTILINE)
    documented = {name: float(number.replace(",", "")) * UNITS[unit or None] for name, number, unit in rows}
    assert documented == {limit.name: limit.default for limit in fields(Limits)}


def test_the_ceilings_are_those_of_the_engine_and_the_readers():
    assert CEILINGS | {"chat_characters": None} == {
        "name_characters": roster.MAX_NAME_LENGTH,
        "chat_characters": None,
        "players": roster.MAX_PEOPLE,
        "bots": roster.MAX_BOTS,
        "items": items.MAX_ITEMS,
        "ruleset_bytes": text_file.MAX_BYTES,
        "ruleset_depth": yaml_reader.MAX_DEPTH,
        "ruleset_nodes": yaml_reader.MAX_NODES,
        "import_bytes": MAX_BYTES,
    }


async def test_past_a_sockets_rate_only_an_sos_counts(start_server):
    server = await start_server(message_burst=40)
    game = await server.host()
    ann, bob = await game.under_way()
    server.clock.now += 2
    for n in range(45):
        await ann.send("chat", text="Hello", id=n)
    await ann.send("sos", id="help")
    answers = {(answer := await ann.next("ack", "error"))["id"]: answer for _ in range(46)}
    assert [answers[n].get("code") for n in range(45)] == [None] * 40 + ["too_fast"] * 5
    assert (answers[44]["details"], answers["help"]["type"]) == ({"limit": 20, "burst": 40}, "ack")
    assert [alert["kind"] for alert in (await game.overview())["alerts"]] == ["sos"]
    assert len(await bob.heard("chat")) == 40
    assert (await bob.say("Quiet!"))["type"] == "ack"
    server.clock.now += 1
    assert (await ann.say("Hello", id=44))["type"] == "ack"


@pytest.mark.parametrize("frame", [b"\x82\x81\0\0\0\0x", b"\x89\x80\0\0\0\0"], ids=["messages", "pings"])
async def test_a_flood_is_cut_off_unread_and_the_player_can_come_back(start_server, frame):
    server = await start_server(message_burst=40)
    game = await server.host()
    ann = await game.phone("Ann")
    before = TRAFFIC.messages_received
    ann.socket.transport.write(frame * 5000)
    assert await ann.closed() in (1008, 1006)  # A reset can overtake the closing frame.
    assert TRAFFIC.messages_received - before <= 240
    await game.phone(token=ann.token)


async def test_reconnecting_does_not_refill_a_players_rate_limits(start_server):
    server = await start_server(chats_per_minute=2, changes_per_minute=2, resumes_per_minute=1)
    game = await server.host()
    ann, bob = await game.phone("Ann"), await game.phone("Bob")
    for text in ("One", "Two", "Two"):
        assert (await ann.say(text))["type"] == "ack"
    await ann.send("companions", names=["Cy"])
    await ann.send("companions", names=["Di"])
    assert await ann.heard("error") == []
    ann = await game.phone(token=ann.token)
    assert (await ann.say("Three"))["message"] == "Wait a moment: the limit is 2 messages a minute."
    assert await ann.refusal("companions", names=[]) == "too_fast"
    assert await ann.refusal("choose_team", teamId="red") == "too_fast"
    assert (await game.request_join(token=ann.token)).answer["code"] == "too_fast"
    assert (await bob.say("Mine"))["type"] == "ack"
    server.clock.now += 30
    assert (await ann.say("Three"))["type"] == "ack"


async def test_an_sos_pressed_again_and_again_stops_filling_the_journal_but_rings_after_an_answer(
    start_server,
):
    game = await (await start_server(sos_per_minute=2)).host()
    ann, sizes = await game.phone("Ann"), []
    for n in range(6):
        await ann.send("sos", id=n)
        await ann.next("ack")
        await game.session.stored()
        sizes.append(game.journal().stat().st_size)
    assert sizes[1] < sizes[2] == sizes[5]
    await game.command("ack_alert", id=(await game.overview())["alerts"][0]["id"])
    await ann.send("sos", id="again")
    await ann.next("ack")
    assert len((await game.overview())["alerts"]) == 1


async def test_a_tracker_past_its_rate_is_answered_and_not_used(start_server):
    server = await start_server(routers=[router], tracker_posts_per_minute=2)
    game = await server.host()
    ann = await game.phone("Ann")
    await ann.send("tracker")
    url = (await ann.next("tracker"))["url"]
    for meters in (1, 2, 3):
        at = north(meters)
        assert (await server.http.get(url, params={"lat": at["lat"], "lon": at["lng"]})).json() == []
    assert game.session.seats[ann.id].position.lat == north(2)["lat"]
    assert (await server.http.post(url, content=b"x" * 100_000)).json() == []


async def test_coming_and_going_is_limited_but_arriving_and_resuming_are_not(start_server):
    server = await start_server(leaves_per_minute=2)
    game, other = await server.host(), await server.host()
    ann, bob, _ = [await game.phone(name) for name in ("Ann", "Bob", "Cy")]
    await bob.send("leave")
    await bob.closed()
    await game.command("admission", mode="approve")
    await (await game.request_join("Di")).socket.close()
    await eventually(lambda: not game.session.admission.waiting)
    assert (await game.request_join("Eve")).answer["code"] == "too_fast"
    await game.phone(token=ann.token)
    await other.phone("Eve")
    server.clock.now += 30
    assert (await game.request_join("Eve")).answer["type"] == "waiting"


async def test_sockets_that_do_not_join_make_way_for_one_that_does(start_server):
    server = await start_server(unjoined_sockets=3)
    game = await server.host()
    players = [await game.phone(name) for name in ("Ann", "Bob", "Cy", "Di")]
    idle = [await server.connect() for _ in range(3)]
    await game.phone("Eve")
    assert (await idle[0].receive())["details"] == {"limit": 3}
    await idle[0].closed()
    for client in (*players, idle[2]):
        await client.heard()


async def open_tcp(server, sent=b""):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    server.callback(writer.close)  # This also keeps it from closing as garbage.
    writer.write(sent)
    return reader


async def until_closed(reader):
    return await asyncio.wait_for(reader.read(), TIMEOUT_SECONDS)


async def test_idle_http_connections_make_way_too(start_server):
    server = await start_server(unjoined_sockets=2)
    oldest, _ = await open_tcp(server), await open_tcp(server)
    assert (await server.http.get("/healthz")).status_code == 200
    assert await until_closed(oldest) == b""


async def test_a_request_that_never_finishes_is_dropped_but_a_slow_answer_and_a_websocket_are_not(
    start_server,
):
    server = await start_server(request_seconds=0.3)
    game = await server.host()
    ann = await game.phone("Ann")
    server.disk.unblocked.clear()
    server.callback(server.disk.unblocked.set)
    command = asyncio.create_task(game.command("admission", mode="locked"))
    silent = await open_tcp(server)
    head = await open_tcp(server, b"GET /healthz HTTP/1.1\r\nHo")
    second = await open_tcp(server, b"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\nGET")
    body = await open_tcp(server, b"POST /api/check HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{")
    assert [await until_closed(silent), await until_closed(head)] == [b"", b""]
    assert (await until_closed(second)).count(b"HTTP/1.1") == 1
    assert b"within 0.3 seconds" in await until_closed(body)
    await asyncio.sleep(0.3)
    server.disk.unblocked.set()
    await command
    await ann.heard()


async def test_a_client_that_never_reads_its_answer_is_dropped(start_server):
    server = await start_server(request_seconds=0.2)
    (server.clients / "assets").mkdir(parents=True)
    (server.clients / "assets" / "large.bin").write_bytes(bytes(size := 16 * 2**20))
    reader = await open_tcp(server, b"GET /assets/large.bin HTTP/1.1\r\nHost: a\r\n\r\n")
    await reader.readline()
    await eventually(lambda: not server.sessions.unjoined._by_address)
    assert len(await until_closed(reader)) < size


@pytest.mark.parametrize(
    ("path", "credential", "status"),
    [
        ("/api/sessions", "", b"413"),
        ("/api/sessions", "Authorization: Bearer guess\r\n", b"401"),
        ("/api/sessions/{}/commands", "Authorization: Bearer guess\r\n", b"401"),
        ("/api/sessions/{}/import", "Authorization: Bearer guess\r\n", b"401"),
    ],
)
async def test_an_unauthorized_large_body_is_refused_before_it_has_arrived(
    server, game, path, credential, status
):
    head = f"POST {path.format(game.code)} HTTP/1.1\r\nHost: a\r\n{credential}Content-Length: 2000000\r\n\r\n"
    reader = await open_tcp(server, head.encode() + b" " * 40_000)
    assert status in await asyncio.wait_for(reader.readline(), TIMEOUT_SECONDS)


async def test_a_hosts_large_body_is_read(game):
    body = json.dumps({"type": "admission", "mode": "open"}) + " " * 200_000
    headers = {**bearer(game.token), "Content-Type": "application/json"}
    path = f"/api/sessions/{game.code}/commands"
    assert (await game.server.http.post(path, content=body, headers=headers)).status_code == 200


async def test_no_session_is_made_while_ticks_lag(server, game):
    for _ in range(5):
        server.clock.now += 1
        server.sessions.tick_lag.record(1.0)
    refused = await server.create(ruleset="poke")
    assert (refused.status_code, refused.json()["error"]["details"]) == (503, {"lagging": True})
    await game.phone("Ann")
    server.clock.now += 60
    await server.host()


async def test_a_games_limits_can_be_lowered(start_server):
    server = await start_server(name_characters=3, chat_characters=5, players=1, bots=2, items=3)
    game = await server.host()
    assert (await game.request_join("Anna")).answer["details"] == {"maxLength": 3}
    ann = await game.phone(" Ann ", at=0)
    assert (await game.request_join("Bob")).answer["details"] == {"maxPlayers": 1}
    assert await game.refusal("rename", playerId=ann.id, name="Anna") == "bad_name"
    assert [(await ann.say(text)).get("code") for text in ("Hello", "Hello!")] == [None, "bad_text"]
    await game.command("add_bots", classId="stroller", count=2)
    assert await game.refusal("add_bots", classId="stroller") == "too_many_bots"
    await game.command("start")
    await game.command("spawn_items", kind="coin", count=3)
    assert await game.refusal("spawn_items", kind="coin") == "too_many_items"


@pytest.mark.parametrize("limit", [{"ruleset_bytes": 500}, {"ruleset_depth": 5}, {"ruleset_nodes": 50}])
async def test_a_rulesets_limits_can_be_lowered(start_server, limit):
    server, source = await start_server(**limit), POKE.read_text()
    for method, path in (("POST", "/api/sessions"), ("POST", "/api/check"), ("PUT", "/api/rulesets/mine")):
        answer = await server.as_host(method, path, source=source)
        assert f"this server's limit of {next(iter(limit.values()))} " in answer.text
    assert (await server.create(source="{extends: poke, name: Small}")).status_code == 201


async def test_an_imports_limit_can_be_lowered_and_holds_once_it_is_unpacked(start_server):
    server = await start_server(import_bytes=2**19)
    game, packed = await server.host(), io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("doc.kml", large := b" " * (2**19 + 1))
    for content in (large, packed.getvalue()):
        answer = await server.http.post(
            f"/api/sessions/{game.code}/import", content=content, headers=bearer(HOST_KEY)
        )
        assert "limit of 0.5 MiB" in answer.json()["error"]["message"]
