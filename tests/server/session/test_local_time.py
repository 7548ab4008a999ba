"""The server gives a game the time of day, seldom, and a replay has the same."""

from datetime import UTC, datetime

import pytest

from tests.server.harness import Server
from wage.engine.inputs import LocalTime
from wage.journal import Recovery
from wage.journal.records import NamedInput

CLOCK = """
name: Clock
version: 1
map: {zones: []}
hud: [{label: Time, value: {ref: game.timeOfDay}}, {label: Day, value: {ref: game.weekday}}]
"""


async def started(server, source=CLOCK, **body):
    game = await server.host(ruleset=None, source=source, **body)
    await game.phone("Ann")
    await game.command("start")
    return game


def shown(game):
    time, day = (line["value"] for line in game.view("p1")["you"]["hud"])
    return f"{day} {time // 3_600_000}:{time // 60_000 % 60:02}:{time // 1000 % 60:02}"


def replayed(game):
    recovery = Recovery(game.journal().read_bytes())
    settings = sum(isinstance(one, NamedInput) and isinstance(one.input, LocalTime) for one in recovery)
    return recovery.game, settings


@pytest.mark.parametrize(
    ("line", "expected"), [("", "saturday 7:00:00"), ("timeZone: Asia/Kathmandu", "saturday 17:45:00")]
)
async def test_a_rulesets_zone_comes_before_the_sessions(server, line, expected):
    game = await started(server, CLOCK + line, timeZone="America/Chicago")
    assert shown(game.session.game) == expected


async def test_the_clock_is_set_only_at_the_start_and_after_a_pause_or_a_sleep(server):
    game = await started(server, timeZone="Europe/London")
    await game.tick(20)
    await game.command("pause")
    server.clock.now += 600
    await game.command("resume")
    assert shown(game.session.game) == "saturday 13:10:20"
    server.clock.slept += 12 * 3600
    await game.tick(20)
    copy, settings = replayed(game)
    assert shown(game.session.game) == shown(copy) == "sunday 1:10:40"
    assert settings == 3


async def test_the_clock_follows_a_change_of_daylight_saving(tmp_path):
    async with Server() as server:
        await server.start(tmp_path, today=datetime(2030, 3, 31, 0, 59, 58, tzinfo=UTC).timestamp())
        game, times = await started(server, timeZone="Europe/London"), []
        for _ in range(3):
            await game.tick()
            times.append(shown(game.session.game))
    assert times == ["sunday 0:59:59", "sunday 2:00:00", "sunday 2:00:01"]


async def test_a_game_that_never_reads_the_time_is_not_given_it(game):
    await game.under_way()
    await game.tick()
    assert replayed(game)[1] == 0


async def test_an_unknown_zone_is_refused_with_the_nearest_name(server):
    for body in {"source": CLOCK, "timeZone": "Europe/Londn"}, {"source": CLOCK + "timeZone: Europe/Londn"}:
        response = await server.create(**body)
        assert response.status_code == 422
        assert (
            'no time zone "Europe/Londn"; did you mean "Europe/London"?'
            in response.json()["error"]["message"]
        )
