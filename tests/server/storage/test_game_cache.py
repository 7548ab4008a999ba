"""Results and keyframes spare a long game's replay. Here a minute counts as long."""

import asyncio
import shutil

import pytest
from msgspec import json

from tests.server.harness import HOST_KEY, bearer, north
from tests.server.restarts import on
from wage.i18n import in_english
from wage.i18n.storing import pack, unpack
from wage.journal import MemoryStore, Revision, timeline
from wage.results import ExportRequest, replay_parts
from wage.results.exports import read_results
from wage.results.worker import run_export
from wage.server.http.export_runner import ExportRunner
from wage.server.registry import loader
from wage.server.storage import game_cache
from wage.server.storage.archive import Archive
from wage.server.ws import connection


@pytest.fixture(autouse=True)
def replays(monkeypatch):
    """The format of each export that needed a worker. They run in this process, to share its constants."""
    formats = []

    async def run_here(self, request, shares, progress):
        decoded = unpack(request, ExportRequest)
        formats.append(decoded.format)
        return pack(await asyncio.to_thread(run_export, decoded))

    monkeypatch.setattr(ExportRunner, "_run_worker", run_here)
    monkeypatch.setattr(timeline, "WORK_PER_KEYFRAME", 30)
    monkeypatch.setattr(replay_parts, "MAX_WHOLE_TICKS", 30)
    return formats


async def play(game):
    """Ann pokes Bob, who stands still, every ten seconds as she walks. Returns each poke's `seq`."""
    ann, bob = await game.phone("Ann", at=0, companions=["Cat"]), await game.phone("Bob", at=5)
    await game.command("start")
    pokes = []
    for number in range(8):
        await ann.walk_to(north(number % 2 * 9))
        pokes.append((await ann.act("poke", str(number), targetId=bob.id))["seq"])
        await game.tick(10)
    await game.session.journal.cache.wait_for_writes()
    return pokes


async def get(game, path):
    return (await game.request("GET", path)).raise_for_status().json()


async def check_results(game, number=1):
    journal = await game.server.disk.read(game.code, number)
    response = await game.request("GET", f"/results?game={number}")
    assert response.content == json.encode(read_results(journal, number)[1], enc_hook=in_english)
    return response.json()


def remove_caches(folder):
    for session in folder.iterdir():
        (session / "checkpoint").unlink(missing_ok=True)
        shutil.rmtree(session / "cache")


@pytest.mark.parametrize("store", [None, MemoryStore()], ids=["files", "memory"])
async def test_results_need_no_replay_during_a_game_after_an_undo_or_after_the_next(
    start_server, store, replays
):
    game = await (await start_server(store=store)).host()
    pokes = await play(game)
    ann, _ = (await check_results(game))["players"]
    assert (ann["actions"], ann["playedMs"], ann["companions"]) == ({"Poke": 8}, 80_000, ["Cat"])
    await game.command("undo", seq=pokes[3])
    assert (await check_results(game))["players"][0]["actions"] == {"Poke": 7}
    await game.command("end")
    await game.command("next_game")
    assert (await check_results(game))["status"] == "ended"
    assert "Ann" in (await game.request("GET", "/results?game=all&format=csv")).text
    assert replays == []
    await game.request("DELETE")
    assert await game.server.disk.cached_sizes(game.code) == {}


async def test_what_an_upgrade_makes_useless_is_made_again_once(server, game, crash, replays):
    await play(game)
    await game.command("end")
    await game.command("next_game")
    await game.command("start")
    await game.tick(45)
    restarted, upgraded = on(await crash(server), game), on(await crash(server, damage=remove_caches), game)
    for again, expected in [(restarted, []), (upgraded, ["tally"])]:
        for number in (1, 2, 1):
            await check_results(again, number)
        assert replays == expected
    for number in (1, 2):
        before, after = [await one.session.journal.cache.keyframes(number, ()) for one in (game, upgraded)]
        assert len(before) == len(after) > 0


async def test_an_undo_after_a_restart_starts_from_a_keyframe(server, game, crash, monkeypatch):
    pokes = await play(game)
    await game.session.journal.close(for_good=False)
    game, replayed, retrace = on(await crash(server), game), [], Revision.retrace
    monkeypatch.setattr(
        Revision, "retrace", lambda self, step: replayed.append(self.seq) or retrace(self, step)
    )
    cache = game.session.journal.cache
    before = await cache.keyframes(1, ())
    await game.command("undo", seq=pokes[5])
    assert replayed[0] == max(one.seq for one in before if one.seq < pokes[5])
    after = await cache.keyframes(1, {pokes[5]})
    assert [one.seq for one in after if one in before] == [one.seq for one in before if one.seq < pokes[5]]
    assert len(after) == len(before) == len(await game.server.disk.cached_sizes(game.code))
    await check_results(game)


async def test_a_corrupt_keyframe_only_costs_time(server, game):
    pokes = await play(game)
    for file in (game.journal().parent / "cache").iterdir():
        file.write_bytes(file.read_bytes()[:-20])
    await game.command("undo", seq=pokes[7])
    await check_results(game)
    part = await get(game, "/replay?at=25")
    assert part["parts"]["index"] > 0
    assert part["log"][0]["elapsedMs"] == 0


async def test_keyframes_stay_within_their_limit_of_bytes(game, monkeypatch):
    monkeypatch.setattr(timeline, "WORK_PER_KEYFRAME", 9)
    monkeypatch.setattr(game_cache, "MAX_KEYFRAME_BYTES", 6000)
    await play(game)
    sizes = await game.server.disk.cached_sizes(game.code)
    assert len(sizes) > 2
    assert sum(sizes.values()) <= 6000


def positions(member):
    found = {}
    for segment in member["track"]:
        tick, lat, lng, steps = segment["from"], 0, 0, segment["steps"]
        for index, ticks in enumerate(segment.get("durations", [1] * (len(steps) // 2))):
            lat, lng = lat + steps[2 * index], lng + steps[2 * index + 1]
            found |= dict.fromkeys(range(tick, tick + ticks), (lat, lng))
            tick += ticks
    return found


async def test_the_parts_of_a_long_games_replay_add_up_to_the_whole(server, game):
    await game.command("undo", seq=(await play(game))[2])
    whole = await get(game, "/replay")
    starts = (await get(game, "/replay?at=0"))["parts"]["starts"]
    parts = [await get(game, f"/replay?at={start + 1}") for start in starts]
    assert "parts" not in whole
    assert [part["ticks"] for part in parts] == [*starts[1:], 80]
    assert len(parts) > 2
    assert [line for part in parts for line in part["log"]] == whole["log"]
    for index, member in enumerate(whole["cast"]):
        pieces = (positions(part["cast"][index]).items() for part in parts)
        assert {tick: spot for piece in pieces for tick, spot in piece} == positions(member)
    assert all(part["results"] == whole["results"] for part in parts)
    assert len(parts[1]["cast"][1]["track"][0]["steps"]) == 2

    journal = (await game.request("GET", "/journal")).content
    uploaded = await server.http.post(
        f"/api/replay?at={starts[1]}", content=journal, headers=bearer(HOST_KEY)
    )
    assert uploaded.json()["log"] == parts[1]["log"]


async def test_a_slow_replay_answers_with_its_progress_and_goes_on(game, replays):
    await play(game)
    response = await game.request("GET", "/replay?at=0&waitMs=0")
    assert (response.status_code, response.json()) == (202, {"progress": 0})
    assert (await get(game, "/replay?at=0&waitMs=9000"))["parts"]["index"] == 0
    assert replays == ["replay"]


async def test_a_console_is_told_how_far_a_slow_recovery_has_got(server, game, crash, monkeypatch):
    await play(game)
    may_finish, recover = asyncio.Event(), loader.recover_session

    async def slowly(*arguments):
        recovered = await recover(*arguments)
        await may_finish.wait()
        return recovered

    monkeypatch.setattr(loader, "recover_session", slowly)
    monkeypatch.setattr(connection, "LOADING_EVERY_SECONDS", 0.01)
    console = await (await crash(server, damage=remove_caches, wait=False)).connect()
    await console.send("spectate", sessionId=game.code, token=game.token)
    while (await console.next("loading"))["progress"] < 1:
        pass
    may_finish.set()
    assert await console.next("welcome")


async def test_a_long_games_results_are_archived_with_it_and_expire_with_it(start_server):
    server = await start_server(finished_days=2)
    game = await server.host()
    await play(game)
    await game.command("end")
    expected = await check_results(game)
    expected["players"][0]["companions"] = []
    await server.sessions.reaper.reap(game.session)
    archive = server.sessions.settings.finished_games
    (file,) = archive.glob("*.json")
    assert json.decode(file.read_bytes()) == expected
    Archive(archive).sweep(server.sessions.settings.calendar() + 3 * 86_400)
    assert not any(archive.iterdir())
