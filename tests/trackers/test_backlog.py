"""In a game with late play, what a tracker app kept through a dead spot counts at its own time."""

import asyncio
import json

import pytest

from tests.server.harness import eventually
from tests.server.late_phone import at, entries_of, line_course, pass_time, runs_of, send_all, started
from tests.trackers.tracked_player import TrackedPlayer
from wage.trackers.broker import Mqtt
from wage.trackers.mqtt import subscribed

SCRIPT = line_course()


def post_of(position, taken_at):
    return {"_type": "location", "lat": position["lat"], "lon": position["lng"], "acc": 5, "tst": taken_at}


def backlog(began):
    return [post_of(at(fix.x, fix.y), began + second + 0.4) for second, (fix,) in SCRIPT.items()]


async def post(player, *messages):
    for message in messages:
        (await player.server.http.post(player.url, json=message)).raise_for_status()
    await player.game.session.late_queue.drained()


@pytest.fixture
async def ann(server):
    game = await server.host(ruleset="orienteering")
    ann = await TrackedPlayer.of(game, "Ann")
    await game.command("start")
    ann.began = ann.now
    return ann


@pytest.fixture
async def from_a_page(server):
    """Call it last, since it moves the clock."""

    async def run():
        game, phone = await started(server)
        await pass_time(game, 500)
        await send_all(phone, entries_of(SCRIPT, 499.6))
        assert len(runs_of(game)[0][2]) == 6
        return runs_of(game)

    return run


@pytest.mark.parametrize("slow_by", [0, 20])
async def test_a_backlog_counts_as_a_pages_does_even_from_a_clock_that_is_a_little_slow(
    ann, from_a_page, slow_by
):
    await post(ann, post_of(at(-30, -150), ann.now - slow_by))
    await ann.game.tick(4)
    await pass_time(ann.game, 496)
    await post(ann, *backlog(ann.began - slow_by)[1:])
    assert runs_of(ann.game) == await from_a_page()


async def test_a_backlog_from_an_unknown_clock_waits_for_a_fix_that_is_on_time(ann, from_a_page):
    await pass_time(ann.game, 500)
    await post(ann, *backlog(ann.began))
    await ann.game.tick(5)
    assert runs_of(ann.game) == []
    await post(ann, post_of(at(50, -150), ann.now))
    assert runs_of(ann.game) == await from_a_page()


async def test_a_backlog_counts_while_the_page_is_live_again(ann, from_a_page):
    await post(ann, post_of(at(-30, -150), ann.now))
    await pass_time(ann.game, 500)
    posts = backlog(ann.began)[1:]
    for start in range(0, len(posts), 7):
        await ann.page.walk_to(at(0, -190))
        await post(ann, *posts[start : start + 7])
    assert runs_of(ann.game) == await from_a_page()


@pytest.mark.parametrize("pause", [0, 200])
async def test_a_clock_that_is_set_back_buys_no_time(ann, pause):
    """With a pause first, the app's times never go back."""
    await post(ann, post_of(at(-30, -150), ann.now))
    await pass_time(ann.game, 60)
    await post(ann, post_of(at(-60, -120), ann.now))
    await pass_time(ann.game, pause + 1)
    for _ in range(40):
        await post(ann, post_of(at(-130, -50), ann.now - 70))
        await ann.game.tick(2)
    assert (await ann.game.roster("tracker"), runs_of(ann.game)[0][2]) == (["mistimed"], [])
    await post(ann, post_of(at(-60, -120), ann.now))
    assert runs_of(ann.game)[0][2] == []


async def test_a_backlog_that_finishes_a_run_after_the_end_makes_the_results_final(ann):
    await post(ann, post_of(at(-30, -150), ann.now))
    await pass_time(ann.game, 500)
    await ann.game.command("end")
    assert ann.game.session.provisional.awaited_names == ["Ann"]
    await post(ann, *backlog(ann.began)[1:])
    await ann.game.tick()
    (played,) = (await ann.game.overview())["evening"]["games"]
    assert (played["winnerNames"], played.get("awaited")) == (["Ann"], None)


async def test_a_backlog_over_mqtt(ann, mosquitto, from_a_page, caplog):
    caplog.set_level("INFO", "wage.trackers")
    await post(ann, post_of(at(-30, -150), ann.now))
    await pass_time(ann.game, 500)
    await mosquitto.start()
    async with subscribed(Mqtt.from_flags(mosquitto.url(), None, None), ann.server.sessions.trackers.receive):
        await eventually(lambda: "MQTT: listening" in caplog.text)
        async with mosquitto.phone(ann.token) as phone, asyncio.timeout(20):
            for message in backlog(ann.began)[1:]:
                await phone.publish(f"owntracks/{ann.token}/phone", json.dumps(message))
            await eventually(lambda: ann.game.session.game.player(ann.page.id).finished)
    assert runs_of(ann.game) == await from_a_page()
