"""Games that would hold the event loop for minutes."""

import json
from contextlib import suppress

import pytest

from wage.journal import replay
from wage.server.common.watchdog import Overrun, Watchdog
from wage.server.settings import Limits

# Each level asks the next of everyone, so with 40 bots this is 40 ** 5 tests.
ENDLESS = 0
for _ in range(5):
    ENDLESS = {"count": {"where": {"left": ENDLESS, "op": "gte", "right": 0}}}
IF_BUSY = [{"key": "game.state.busy", "value": True}, {"left": ENDLESS, "right": -1}]


def source(behavior=None, **more):
    field = {
        "id": "field",
        "placeable": True,
        "shapes": [{"kind": "circle", "center": {"x": 0, "y": 0}, "radius": 50}],
    }
    bots = {"id": "drone", "minCount": 40, "maxCount": 40, "behavior": behavior or {"kind": "hold"}}
    game = {"name": "Slow", "version": 1, "map": {"zones": [field]}, "gameState": {"busy": False}}
    return json.dumps(game | {"bots": [bots]} | more)


async def set_busy(game, value):
    await game.command("correct", kind="set_state", target="game", key="busy", value=value)


@pytest.fixture
async def server(start_server):
    return await start_server(work_seconds=0.1, spare_work_seconds=0.1, lone_work_seconds=0.3)


@pytest.mark.parametrize("alone", [True, False])
async def test_a_tick_that_would_never_end_is_taken_back_and_its_game_paused(server, game, alone):
    if not alone:
        await game.under_way()
    slow = await server.host(ruleset=None, source=source({"kind": "check", "where": IF_BUSY}))
    await slow.under_way()
    console = await slow.console()
    await slow.tick(2)
    await set_busy(slow, True)
    await slow.tick()
    warning = await console.next("error")
    assert (warning["code"], warning["details"]) == ("too_demanding", {"tick": 2})
    assert (await slow.world())["paused"]

    await set_busy(slow, False)
    await slow.command("resume")
    await slow.tick()
    assert slow.session.game.world.tick == 3
    assert replay(slow.journal()).save() == slow.session.game.save()


@pytest.mark.parametrize(
    ("routine", "other_games_running", "most"), [(True, True, 5), (False, True, 53), (True, False, 199)]
)
def test_a_tick_may_not_hold_other_games_up_as_long_as_a_command_may(routine, other_games_running, most):
    watch, samples = Watchdog(Limits(), people=lambda: 0), 0
    watch.other_games_running = lambda: other_games_running
    with suppress(Overrun), watch.watching(routine=routine):
        for samples in range(1000):  # noqa: B007
            watch.charge(0.01)
    assert samples == pytest.approx(most, abs=1)


def test_a_thousand_people_who_all_meet_may_take_a_second_over_it():
    watch = Watchdog(Limits(), people=lambda: 1000)
    watch.other_games_running = lambda: True
    with watch.watching(routine=True):
        watch.charge(1.0)
        with pytest.raises(Overrun):
            watch.charge(0.1)


async def test_a_view_that_would_never_end_is_tried_once_and_an_sos_still_gets_through(server, caplog):
    slow = await server.host(ruleset=None, source=source(objectives=[{"when": IF_BUSY, "text": "Wait"}]))
    ann, _ = await slow.under_way()
    console = await slow.console()
    await set_busy(slow, True)
    await slow.tick(5)
    assert "what phones are shown" in (await console.next("error"))["message"]
    assert caplog.text.count("takes too long") == 1
    assert await ann.heard("world") == []
    await ann.send("sos", id="help")
    assert await console.next("alert")

    await set_busy(slow, False)
    await slow.command("resume")
    await slow.tick()
    assert (await ann.heard("world"))[-1]["world"]["tick"] == 1


async def test_of_a_flood_of_toasts_a_phone_is_sent_the_last_under_their_own_numbers(server):
    toasts = [
        {"kind": "send_event", "to": "any", "event": {"type": "toast", "text": f"{n}"}} for n in range(1, 251)
    ]
    loud = await server.host(
        ruleset=None,
        source=source(rules=[{"id": "loud", "when": {"kind": "tick", "everyMs": 1000}, "do": toasts}]),
    )
    ann, _ = await loud.under_way()
    await loud.tick()
    heard = [(message["number"], message["event"]["text"]) for message in await ann.heard("event")]
    assert heard == [(number, f"{number}") for number in range(151, 251)]
