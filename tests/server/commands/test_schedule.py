"""Opening and starting at set times."""

import pytest

from tests.server.harness import NOON, PARK, eventually
from tests.server.restarts import on

HOUR, DAY = 3600, 86_400
ZOMBIES = {"ruleset": "humans_vs_zombies", "placement": None}


def at(seconds):
    return (NOON + seconds) * 1000


async def test_nobody_joins_before_the_opening(server):
    game = await server.host(opensAt=at(30 * DAY), timeZone="Europe/London")
    answer = (await game.request_join("Ann", invite=game.invite)).answer
    assert (answer["code"], answer["details"]) == ("not_open_yet", {"opensAt": "2030-07-01T12:00:00.000Z"})
    assert "Monday 1 July at 13:00 BST" in answer["message"]
    server.clock.now += 30 * DAY
    assert not game.session.idle.is_expired
    await game.phone("Ann")


async def test_a_game_starts_once_at_its_time_and_phones_are_told_when(game):
    ann, _ = await game.phone("Ann", at=0), await game.phone("Bob", at=5)
    await game.command("schedule", startsAt=at(3))
    assert (await ann.next("setup"))["setup"]["startsAt"] == "2030-06-01T12:00:03.000Z"
    await game.tick(2)
    assert (await game.world())["status"] == "stopped"
    await game.tick(3)
    assert (await game.world())["elapsedMs"] == 2000
    assert await game.refusal("schedule", startsAt=at(HOUR)) == "already_started"
    await game.command("end")
    await game.command("next_game")
    await game.tick()
    assert (await game.world())["status"] == "stopped"


async def test_an_unloaded_session_is_loaded_to_start_even_after_a_restart(server, crash):
    game = await server.host(**ZOMBIES, startsAt=at(20 * DAY))
    await game.phone("Ann"), await game.phone("Bob")
    again = await crash(server, down=DAY, tick_seconds=0.01)
    again.clock.now += HOUR
    await eventually(lambda: not list(again.sessions))
    [card] = (await again.as_host("GET", "/api/sessions")).json()
    assert card["startsAt"] == "2030-06-21T12:00:00.000Z"
    again.clock.now += 19 * DAY
    await eventually(lambda: any(session.game.running for session in again.sessions))


@pytest.mark.parametrize(
    ("cause", "failure"),
    [
        ("nobody", "It takes at least 1 player, and has 0."),
        ("recall", "Everyone was being called back."),
        ("outage", "The server was off, asleep or unable to save."),
    ],
)
async def test_a_start_that_cannot_happen_tells_the_host_why(server, crash, cause, failure):
    game = await server.host(ruleset="tag", startsAt=at(60))
    if cause != "nobody":
        await game.phone("Ann"), await game.phone("Bob")
    if cause == "recall":
        await game.command("recall", **PARK)
    game = on(await crash(server, down=2 * HOUR if cause == "outage" else 60), game)
    await game.tick(2)
    overview = await game.overview()
    assert (overview["world"]["status"], overview["group"]["schedule"]["failure"]) == ("stopped", failure)
    lines = [one["text"] for one in await (await game.console()).heard("log")]
    assert lines.count(f"The game did not start at its set time. {failure}") == 1


async def test_a_start_waits_for_a_full_disk(server, game):
    await game.phone("Ann"), await game.phone("Bob")
    await game.command("schedule", startsAt=at(1))
    server.disk.full = True
    await game.tick(2)
    assert not game.session.game.running
    server.disk.full = False
    await game.tick(2)
    assert game.session.game.running


async def test_times_must_be_ahead_and_in_order_and_one_left_out_stays(server, game):
    for times in {"startsAt": at(0)}, {"opensAt": at(91 * DAY)}, {"opensAt": at(9), "startsAt": at(9)}:
        assert await game.refusal("schedule", **times) == "bad_schedule"
        response = await server.create(ruleset="poke", **times)
        assert (response.status_code, response.json()["error"]["code"]) == (422, "bad_schedule")
    await game.command("schedule", opensAt=at(1), startsAt=at(HOUR))
    server.clock.now += 2
    await game.command("schedule", startsAt=None)
    schedule = (await game.overview())["group"]["schedule"]
    assert schedule == {"opensAt": "2030-06-01T12:00:01.000Z", "startsAt": None, "failure": None}
