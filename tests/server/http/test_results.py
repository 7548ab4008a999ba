import asyncio
import csv
import io
import sys
from zipfile import ZipFile

import pytest

import wage
from tests.results.games import Hunt
from tests.server.harness import HOST_KEY, bearer
from wage.journal import server_records
from wage.journal.frames import PREAMBLE, frame, frames
from wage.server.settings import MIB


@pytest.fixture
def start_server(start_server):
    """Each export starts a process at low priority, which a busy machine keeps waiting."""

    async def start(**settings):
        server = await start_server(**settings)
        server.http.timeout = 60
        return server

    return start


@pytest.fixture(scope="module")
def journal():
    hunt = Hunt()
    hunt.poke()
    return hunt.data


async def post(server, data, path="/api/replay", token=HOST_KEY):
    return await server.http.post(path, content=data, headers=bearer(token))


def refusal(response):
    return response.status_code, response.json()["error"]["code"]


async def play_an_evening(game):
    """Ann wins the first game, the second is under way, and Cat shares her phone."""
    ann = await game.phone("Ann", at=0, companions=["Cat"])
    bob = await game.phone("Bob", at=5)
    await game.command("start")
    assert (await ann.act("poke", "1", targetId=bob.id))["type"] == "ack"
    await game.tick(2)
    await game.command("end")
    await game.command("next_game")
    await game.command("start")
    await game.tick(3)


async def test_a_session_gives_each_games_results_and_replay(game):
    await play_an_evening(game)
    first, latest = await asyncio.gather(
        game.request("GET", "/results?game=1"), game.request("GET", "/replay")
    )
    ann = first.json()["players"][0]
    assert (ann["name"], ann["companions"], ann["won"], ann["actions"]) == ("Ann", ["Cat"], True, {"Poke": 1})
    replay_data = latest.json()
    assert (replay_data["ticks"], replay_data["results"]["gameNumber"], replay_data["results"]["status"]) == (
        3,
        2,
        "running",
    )
    assert latest.headers["Content-Encoding"] == "gzip"


async def test_a_whole_evening_comes_as_one_file(game):
    await play_an_evening(game)
    game.server.http.headers["Accept-Encoding"] = "identity"
    sheet, packed = await asyncio.gather(
        game.request("GET", "/results?game=all&format=csv&anonymous=true"),
        game.request("GET", "/journal?game=all"),
    )
    assert sheet.headers["Content-Disposition"] == 'attachment; filename="anonymous-all.csv"'
    assert "Content-Encoding" not in sheet.headers
    rows = csv.DictReader(io.StringIO(sheet.content.decode("utf-8-sig")))
    assert sorted((row["game"], row["name"], row["companions"]) for row in rows) == [
        (number, name, "") for number in "12" for name in ("Player 1", "Player 2")
    ]
    archive = ZipFile(io.BytesIO(packed.content))
    journals = [archive.read(name) for name in archive.namelist()]
    assert [wage.replay(data).world.tick for data in journals] == [2, 3]
    assert not any(any(server_records(data)) for data in journals)


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("/results?game=2", (404, "unknown_game")),
        ("/replay?game=0", (404, "unknown_game")),
        ("/replay?game=all", (422, "bad_request")),
        ("/results?game=last", (422, "bad_request")),
        ("/results?format=xlsx", (422, "bad_request")),
    ],
)
async def test_a_game_or_format_that_there_is_not_is_refused(game, path, expected):
    assert refusal(await game.request("GET", path)) == expected


async def test_only_the_host_key_or_a_gm_token_opens_a_journal(server, game, journal):
    as_host, as_gm = await asyncio.gather(
        post(server, journal), game.request("POST", "/results?format=gpx", content=journal)
    )
    assert [member["name"] for member in as_host.json()["cast"]] == ["Ann", "Bob"]
    assert (as_gm.headers["Content-Type"], as_gm.text.count("<trk>")) == ("application/gpx+xml", 2)
    for kind in ("replay", "results"):
        assert (await post(server, journal, f"/api/{kind}", game.token)).status_code in (401, 403)
        assert (await post(server, journal, f"/api/sessions/{game.code}/{kind}", "guess")).status_code == 401
        assert (await server.http.get(f"/api/sessions/{game.code}/{kind}")).status_code == 401


async def test_a_bad_file_is_told_what_is_wrong_with_it(start_server, journal):
    server = await start_server(journal_bytes=4 * MIB)
    unplayable = PREAMBLE + frame(next(frames(journal))[2].replace(b"wander", b"wonder"))
    for data, status, code, words in [
        (b"x" * 4 * MIB, 422, "bad_journal", "not a WAGE journal"),
        (b"x" * (4 * MIB + 1), 413, "too_large", "4 MiB"),
        (PREAMBLE[:8] + b"\x02\0\0\0", 422, "newer_journal", "format 2"),
        (unplayable, 422, "bad_journal", "wonder"),
    ]:
        reply = await post(server, data)
        assert refusal(reply) == (status, code)
        assert words in reply.json()["error"]["message"]


async def test_a_replay_that_takes_too_long_is_stopped(start_server, journal):
    reply = await post(await start_server(export_seconds=0.01), journal)
    assert refusal(reply) == (422, "too_demanding")
    assert "0.01 seconds" in reply.json()["error"]["message"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
async def test_a_replay_that_needs_too_much_memory_is_stopped(start_server):
    server = await start_server(export_memory_bytes=MIB)
    reply = await post(server, Hunt().data + bytes(10 * MIB))
    assert refusal(reply) == (422, "too_demanding")
    assert "1 MiB of memory" in reply.json()["error"]["message"]


async def test_past_the_queue_a_request_is_refused_at_once_and_play_goes_on(start_server, journal):
    server = await start_server(exports=1, waiting_exports=0)
    game = await server.host()
    await game.under_way()
    replies = asyncio.as_completed([post(server, journal), post(server, journal)])
    assert refusal(await next(replies)) == (429, "busy")
    await game.tick()
    assert (await game.world())["tick"] == 1
    assert (await next(replies)).status_code == 200
    assert (await game.request("GET", "/journal")).status_code == 200


async def test_iof_xml_is_for_a_game_with_punches(server, game):
    refused = await game.request("GET", "/results?format=iof")
    assert (refused.status_code, refused.json()["error"]["code"]) == (422, "no_punches")
    course = await server.host(ruleset="orienteering")
    answer = await course.request("GET", "/results?format=iof")
    assert answer.headers["Content-Disposition"] == f'attachment; filename="{course.code}-1.xml"'
    assert "<ResultList" in answer.text
