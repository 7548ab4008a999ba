"""After the end, results are provisional until every phone that was out has reported."""

import asyncio

import pytest

from tests.server.late_phone import at, pass_time, send_all, send_batch, started
from tests.server.restarts import on
from wage.engine.rules import ending
from wage.results.exports import ExportRequest, RecordedGame, export
from wage.server.settings import Limits

OAK = {"id": "oak", "actionId": "check_in", "payload": {"answer": "oak"}}
AT_THE_OAK = [{"ageMs": 9000, "position": at(0, 110)}, {"ageMs": 8000, "action": OAK}]


@pytest.fixture
async def ended(server):
    """Ann was in contact at the end, and Bob was not."""
    game, ann, bob = await started(server, "quiz_trail", names=("Ann", "Bob"))
    await pass_time(game, 20)
    await ann.heard()
    await game.command("end")
    return game, ann, bob


async def last_game(game):
    return (await game.overview())["evening"]["games"][-1]


async def test_everything_says_provisional_until_the_last_phone_has_reported(ended):
    game, ann, bob = ended
    assert (await ann.heard("evening"))[-1]["evening"]["games"][0]["awaited"] == ["Bob"]
    assert (await game.request("GET", "/board")).json()["provisional"] is True
    assert (await game.server.as_host("GET", "/api/sessions")).json()[0]["awaited"] == ["Bob"]
    await send_batch(bob, AT_THE_OAK, more=True)
    await bob.send("ping", backlog=True)
    await bob.next("pong")
    assert (await last_game(game))["awaited"] == (await last_game(game))["winnerNames"] == ["Bob"]
    file = await game.request("GET", "/results")
    assert file.json()["provisional"] is True
    assert "-provisional" in file.headers["Content-Disposition"]
    recorded = RecordedGame(game.journal().read_bytes(), provisional=True)
    for format, mark in ("csv", b"provisional"), ("splits", b"(provisional)"), ("iof", b'"Snapshot"'):
        assert mark in export(ExportRequest([recorded], format)).content

    await send_batch(bob, [])
    assert "awaited" not in await last_game(game)
    assert (await game.request("GET", "/board")).json()["provisional"] is False
    best = (await game.overview())["evening"]["standings"][0]
    assert (best["name"], best["wins"]) == ("Bob", 1)


async def test_a_plain_ping_as_a_phone_of_the_last_release_sends_is_a_report(ended):
    game, ann, bob = ended
    await bob.heard()
    assert "awaited" not in await last_game(game)
    await ann.send("ping", backlog=True)
    await ann.next("pong")
    assert (await last_game(game))["awaited"] == ["Ann"]


async def test_closed_results_take_nothing_late_and_both_states_outlast_a_restart(ended, crash):
    game, _, bob = ended
    game = on(await crash(game.server), game)
    assert (await last_game(game))["awaited"] == ["Bob"]
    await game.command("close_results")
    game = on(await crash(game.server), game)
    ack = await send_batch(await game.phone(token=bob.token), AT_THE_OAK, more=True)
    assert [one["code"] for one in ack["refused"]] == ["too_late"]
    assert "awaited" not in await last_game(game)
    assert [row["score"] for row in (await game.world())["scoreboard"]] == [0, 0]


@pytest.mark.parametrize("command", [{"type": "next_game"}, {"type": "kick", "playerId": "p2"}])
async def test_nobody_is_awaited_who_can_no_longer_report(ended, command):
    game, *_ = ended
    await game.command(**command)
    assert "awaited" not in await last_game(game)


async def test_results_cannot_be_closed_before_the_end_and_other_games_are_never_provisional(game):
    await game.under_way()
    await game.tick(20)
    assert await game.refusal("close_results") == "not_ended"
    await game.command("end")
    assert "awaited" not in await last_game(game)


async def test_queues_of_two_hours_fit_the_rate_limits_and_rank_nobody_again(start_server, monkeypatch):
    server = await start_server(
        message_burst=Limits().message_burst, late_batches_per_minute=Limits().late_batches_per_minute
    )
    game, *phones = await started(server, names=[f"P{number}" for number in range(3)])
    await pass_time(game, 7199)
    await game.command("end")
    size, rankings, ranking = game.journal().stat().st_size, [], ending.ranking
    monkeypatch.setattr(ending, "ranking", lambda play: rankings.append(1) or ranking(play))
    entries = [{"ageMs": 7_198_500 - 1999 * step, "position": at(step % 40, 80)} for step in range(3600)]
    await asyncio.gather(*(send_all(phone, entries) for phone in phones))
    assert rankings == []
    assert 20 < (game.journal().stat().st_size - size) / (3 * 3600) < 100
    assert "awaited" not in await last_game(game)
