"""`gps.holdOnOutage`: phones that fall silent together stop the clock, and nobody forfeits."""

import pytest

from tests.server.harness import POKE, north
from wage import Game
from wage.ruleset import Library

HOLDING = POKE.read_text() + "gps: {holdOnOutage: true}"


async def started(server, count=4, **body):
    game = await server.host(**body or {"ruleset": None, "source": HOLDING})
    phones = [await game.phone(f"P{n}", at=3 * n) for n in range(count)]
    await game.command("start")
    return game, phones


async def run(game, seconds, heard):
    """Only these phones get through. The sockets of the others stay open, as they do when a link dies."""
    for second in range(seconds):
        for phone in heard if second % 4 == 0 else ():
            await phone.heard()
        await game.tick()


async def state(game):
    overview = await game.overview()
    stale = sum(player.get("stale", False) for player in overview["world"]["players"])
    return overview["world"]["elapsedMs"] // 1000, stale, overview["group"]["waitingForPhones"]


def test_every_bundled_live_game_holds_unless_it_keeps_real_time():
    games = {id: game for id, game in Library([]).playable().items() if not Game(game).keeps_real_time}
    assert {id for id, game in games.items() if not game.spec.gps.hold_on_outage} == {
        "park_railways",
        "park_tramways",
    }


@pytest.mark.parametrize("ruleset", ["zombie", "manhunt", "capture_the_flag"])
@pytest.mark.parametrize("seconds", [62, 300])
async def test_nobody_forfeits_however_long_every_link_is_cut(server, ruleset, seconds):
    game, phones = await started(server, ruleset=ruleset)
    await run(game, 100, phones)
    await run(game, 12, [])
    before = game.session.game.digest()
    await run(game, seconds - 12, [])
    assert game.session.game.digest() == before
    elapsed, stale, waiting = await state(game)
    assert (stale, waiting["cause"], waiting["waitsForFirst"]) == (0, "outage", True)
    await run(game, 5, phones)
    assert await state(game) == (elapsed + 5, 0, None)
    assert (await game.world())["status"] == "started"


@pytest.mark.parametrize(
    ("count", "heard", "holds"), [(2, 0, False), (3, 1, True), (4, 2, False), (5, 2, True)]
)
async def test_it_takes_most_of_three_or_more_phones(server, count, heard, holds):
    game, phones = await started(server, count)
    await run(game, 35, phones[:heard])
    assert (await state(game))[:2] == ((9, 0) if holds else (35, count - heard))


async def test_a_game_that_does_not_ask_for_it_plays_on(server):
    game, _ = await started(server, ruleset="poke")
    await run(game, 35, [])
    assert await state(game) == (35, 4, None)


async def test_phones_that_fall_silent_one_by_one_are_no_outage(server):
    game, phones = await started(server)
    for left in 3, 2, 1:
        await run(game, 32, phones[:left])
    assert await state(game) == (96, 3, None)


async def test_those_who_come_back_later_than_the_first_half_are_given_time(server):
    game, phones = await started(server)
    await run(game, 62, [])
    await run(game, 28, phones[:2])
    assert (await state(game))[:2] == (9 + 28, 0)
    await run(game, 4, phones[:2])
    assert (await state(game))[1] == 2


async def test_with_too_few_back_it_goes_on_after_a_minute_and_does_not_wait_for_them_again(server):
    game, phones = await started(server, 5)
    await run(game, 68, phones[:1])
    assert await state(game) == (9, 0, {"back": 1, "needed": 3, "secondsLeft": 2, "cause": "outage"})
    await run(game, 40, phones[:1])
    assert await state(game) == (9 + 39, 4, None)


async def test_the_host_can_go_on_at_once_and_a_second_outage_holds_again(server):
    game, phones = await started(server)
    await run(game, 20, [])
    await game.command("resume")
    await run(game, 15, [])
    assert await state(game) == (9 + 15, 0, None)
    await run(game, 1, phones)
    await run(game, 40, [])
    assert (await state(game))[:2] == (9 + 15 + 9, 0)


@pytest.mark.parametrize("clock_runs", [True, False], ids=["the clock runs in a sleep", "it stands still"])
async def test_after_the_servers_sleep_even_two_phones_are_waited_for_and_have_not_jumped(server, clock_runs):
    game, phones = await started(server, 2)
    await run(game, 3, phones)
    if clock_runs:
        server.clock.now += 600
    else:
        server.clock.slept += 600
    await run(game, 40, [])
    elapsed, stale, waiting = await state(game)
    assert (elapsed, stale, waiting["cause"]) == (3, 0, "sleep")
    await phones[0].walk_to(north(600))
    await game.tick()
    assert await state(game) == (4, 0, None)
    assert (await game.player(phones[0]))["position"] == pytest.approx(north(600), abs=1e-6)
