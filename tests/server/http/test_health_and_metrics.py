import asyncio
import re
import time
from pathlib import Path

from prometheus_client.parser import text_string_to_metric_families

from tests.server.harness import HOST_KEY, bearer, eventually
from wage.journal import StorageError

MANUAL = Path(__file__).parents[3] / "docs" / "operating" / "operating.md"


async def scrape(server):
    return (await server.as_host("GET", "/metrics")).raise_for_status().text


async def readings(server):
    return {
        " ".join([sample.name, *sample.labels.values()]): sample.value
        for family in text_string_to_metric_families(await scrape(server))
        for sample in family.samples
    }


async def growth(server, before):
    return {name: value - before.get(name, 0) for name, value in (await readings(server)).items()}


async def health(server):
    response = await server.http.get("/healthz")
    return response.status_code, response.json()["status"]


async def test_metrics_take_the_host_key_and_name_nobody(server, game):
    ann, _ = await game.under_way()
    assert (await server.http.get("/metrics")).status_code == 401
    assert (await server.http.get("/metrics", headers=bearer(game.token))).status_code == 401
    text = await scrape(server)
    assert [word for word in (game.code, game.token, ann.token, HOST_KEY, "Ann") if word in text] == []
    assert set(re.findall(r'(\w+)="', text)) - {"outcome"} == {"code", "le"}
    names = set(re.findall(r"# TYPE (wage_\w+)", text))
    assert names == set(re.findall(r"`(wage_\w+)`", await asyncio.to_thread(MANUAL.read_text)))


async def test_metrics_count_sessions_sockets_traffic_and_refusals(server):
    before = await readings(server)
    await server.host()
    ann, bob = await (await server.host()).under_way()
    await server.http.get("/api/sessions")
    assert await ann.refusal("dance") == "bad_message"
    grown = await growth(server, before)
    assert [grown[f"wage_{name}"] for name in ("sessions", "games_running", "players", "sockets")] == [
        2,
        1,
        2,
        2,
    ]
    refusals = {name.split()[1]: more for name, more in grown.items() if "refusals" in name and more}
    assert refusals == {"no_token": 1, "bad_message": 1}

    await bob.socket.close()
    await ann.heard()
    before = await readings(server)
    await ann.send("ping")
    pong = await ann.socket.recv()
    grown = await growth(server, before)
    assert (grown["wage_received_messages_total"], grown["wage_sent_messages_total"]) == (1, 1)
    assert grown["wage_sent_bytes_total"] == len(pong)
    assert (await readings(server))["wage_sockets"] == 1


async def test_a_stall_shows_as_lateness_and_skipped_ticks(start_server):
    server = await start_server(tick_seconds=0.02)
    await server.host()
    before = await readings(server)
    time.sleep(0.2)  # noqa: ASYNC251
    grown = await growth(server, before)
    assert grown["wage_ticks_skipped_total"] >= 8
    assert grown["wage_tick_lateness_seconds_count"] > grown["wage_tick_lateness_seconds_bucket 0.1"]


async def test_a_server_is_unhealthy_while_ticks_keep_coming_late_but_not_for_one_stall(server):
    tick_lag = server.sessions.tick_lag
    for _ in range(100):
        tick_lag.record(3)
    assert await health(server) == (200, "ok")
    for _ in range(4):
        server.clock.now += 1
        tick_lag.record(0.3)
    assert await health(server) == (503, "lagging")
    assert (await readings(server))["wage_lagging"] == 1
    server.clock.now += 15
    assert await health(server) == (200, "ok")


async def test_a_server_is_unhealthy_while_its_disk_is_full(server, game):
    ann, _ = await game.under_way()
    before = await readings(server)
    server.disk.full = True
    assert (await ann.act("cheer", "a1"))["code"] == "storage_unavailable"
    assert await health(server) == (503, "storage_failing")
    assert (await growth(server, before))["wage_journal_errors_total"] == 1
    server.disk.full = False
    await game.tick()
    assert await health(server) == (200, "ok")


async def test_a_server_is_unhealthy_while_its_journals_cannot_be_synced(server, monkeypatch):
    async def fail():
        raise StorageError("Input/output error")

    with monkeypatch.context() as broken:
        broken.setattr(server.disk, "sync", fail)
        await eventually(lambda: server.sessions.sync_failed)
        assert await health(server) == (503, "storage_failing")
    await eventually(lambda: not server.sessions.sync_failed)
    assert await health(server) == (200, "ok")
