"""Messages that were held up on the network, as told by the phone's own clock."""

import pytest

from tests.server.harness import north
from wage.server.ws.delay import DelayMeter


async def under_way(game, epoch=0):
    ann, bob = await game.phone("Ann", at=0, clockMs=epoch), await game.phone("Bob", at=5)
    await game.command("start")
    return ann, bob


async def press(phone, verb, clock_ms, id=1, **fields):
    await phone.send("action", actionId=verb, id=id, clockMs=clock_ms, **fields)
    answer = await phone.next("ack", "error")
    return answer.get("code", "ack")


@pytest.mark.parametrize("epoch", [0, -1e9, 1.9e12])
@pytest.mark.parametrize(("pressed_at", "answer"), [(2, "too_late"), (25, "too_late"), (27, "ack")])
async def test_a_stalled_press_is_too_late_whatever_the_phones_clock_says(game, epoch, pressed_at, answer):
    ann, _ = await under_way(game, epoch)
    await game.tick(30)
    assert await press(ann, "poke", epoch + pressed_at * 1000) == answer


async def test_a_verb_that_needs_no_range_counts_however_late(game):
    ann, _ = await under_way(game)
    await game.tick(28)
    assert await press(ann, "cheer", 0) == "ack"


async def test_a_press_resent_on_a_new_socket_is_too_late_unless_it_had_counted(game):
    ann, _ = await under_way(game)
    assert await press(ann, "poke", 0, id="counted") == "ack"
    await game.tick(20)
    ann = await game.phone(token=ann.token, clockMs=20_000)
    assert await press(ann, "poke", 0, id="counted") == "ack"
    assert await press(ann, "poke", 1000, id="lost") == "too_late"


async def test_a_press_carries_the_fix_that_brings_it_into_range(game):
    ann, bob = await game.phone("Ann", at=0, clockMs=0), await game.phone("Bob", at=25)
    await game.command("start")
    await game.tick(2)
    assert await press(ann, "poke", 2000, payload={"targetId": bob.id}) == "out_of_range"
    assert await press(ann, "poke", 2000, payload={"targetId": bob.id}, position=north(18)) == "ack"


async def test_the_host_sees_a_fixs_age_on_the_phone_and_on_the_network_together(game):
    ann, _ = await under_way(game)
    await game.tick(10)
    await ann.send("location", position=north(1), clockMs=4000, ageMs=1500)
    await ann.heard()
    assert (await game.player(ann))["lastFix"]["ageMs"] == pytest.approx(7500, abs=20)


async def test_pings_keep_a_still_phone_live_but_not_one_whose_gps_has_stopped(game):
    ann, bob = await under_way(game)
    for _ in range(4):
        for phone, stopped in (ann, False), (bob, True):
            await phone.send("ping", gpsStopped=stopped)
            await phone.next("pong")
        await game.tick(10)
    assert [(await game.player(phone)).get("stale", False) for phone in (ann, bob)] == [False, True]


def test_a_clock_that_runs_slow_does_not_make_messages_ever_later():
    meter = DelayMeter()
    assert {meter.delay_ms(now * 0.9995, now) for now in range(0, 4 * 3_600_000, 2000)} == {0}
