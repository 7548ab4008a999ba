"""Games that would hold the event loop for minutes."""

import json
from contextlib import suppress

import pytest

from wage.engine.game import Contents
from wage.journal import replay
from wage.server.common.machine_speed import MAX_SLOWDOWN, REFERENCE_SECONDS, REMEASURE_SECONDS, MachineSpeed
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
    return await start_server(
        work_seconds=0.1, spare_work_seconds=0.1, lone_work_seconds=0.3, slowdown=lambda: 1
    )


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


def seconds_allowed(watch, *, alone=False, **kind):
    watch.other_games_running = lambda: not alone
    with pytest.raises(Overrun), watch.watching(**{"routine": True} | kind):  # noqa: PT012
        for _ in range(100_000):
            watch.charge(0.001)
    return pytest.approx(watch.spent, abs=0.003)


@pytest.mark.parametrize(("slowdown", "alone"), [(1, 2), (3, 6), (8, 8)])
def test_a_slower_machine_gets_as_many_times_longer_and_still_stops_a_runaway(slowdown, alone):
    def watch():
        return Watchdog(Limits(), people=lambda: 200, slowdown=lambda: slowdown)

    assert seconds_allowed(watch()) == 0.17 * slowdown
    assert seconds_allowed(watch(), routine=False) == 0.66 * slowdown
    assert seconds_allowed(watch(), alone=True) == alone


@pytest.mark.parametrize(
    ("contents", "tick", "view"),
    [
        (Contents(bots=1000), 0.65, 0.05),
        (Contents(items=10_000), 0.55, 0.55),
        (Contents(zones=500), 0.3, 0.3),
        (Contents(corners=20_000), 0.25, 0.25),
    ],
)
def test_the_allowance_grows_with_what_is_in_the_game(contents, tick, view):
    assert seconds_allowed(Watchdog(Limits(), lambda: 0, lambda: contents)) == tick
    assert seconds_allowed(Watchdog(Limits(), lambda: 0, lambda: contents), view=True) == view


def test_the_speed_is_measured_again_after_a_while_and_never_shortens_the_allowance():
    now, times_slower = 0, iter([0.5, 6, 1000])
    speed = MachineSpeed(lambda: next(times_slower) * REFERENCE_SECONDS, lambda: now)
    assert [speed.slowdown(), speed.slowdown()] == [1, 1]
    now += REMEASURE_SECONDS
    assert speed.slowdown() == pytest.approx(6)
    now += REMEASURE_SECONDS
    assert speed.slowdown() == MAX_SLOWDOWN


async def test_a_session_is_given_the_servers_speed_and_its_own_size(start_server):
    server = await start_server(slowdown=lambda: 5)
    corners = [{"x": x, "y": x * x} for x in range(100)]
    zones = [{"id": "field", "placeable": True, "shapes": [{"kind": "polygon", "points": corners}]}]
    game = await server.host(ruleset=None, source=source(map={"zones": zones}))
    assert game.session.game.contents == Contents(bots=40, zones=1, corners=100)
    watch = game.session.journal.watchdog
    assert seconds_allowed(watch) == 5 * (0.05 + 40 * 0.0006 + 0.0005 + 100 * 0.00001)


async def test_a_refused_join_leaves_nothing_behind(server, caplog):
    slow = await server.host(ruleset=None, source=source(objectives=[{"when": IF_BUSY, "text": "Wait"}]))
    await slow.phone("Ann")
    await set_busy(slow, True)
    before = slow.session.game.save(), list(slow.session.records), await slow.roster()
    for name in ("Bob", "Bob", "Cy"):
        refused = await slow.request_join(name, joinId=f"the id of {name}", companions=["Di"])
        assert refused.answer["code"] == "too_demanding"
    assert (slow.session.game.save(), list(slow.session.records), await slow.roster()) == before
    assert replay(slow.journal()).save() == before[0]
    assert b"Bob" not in slow.journal().read_bytes()
    assert caplog.text.count("takes too long") == 2  # Ann's view, and the first join

    await set_busy(slow, False)
    server.clock.now += 10
    assert (await slow.phone("Bob")).id == "p2"


async def test_a_join_whose_view_fails_leaves_nothing_behind(game, monkeypatch):
    monkeypatch.setattr("wage.engine.views.snapshot.Snapshots.for_player", lambda *_: 1 / 0)
    assert (await game.request_join("Bob")).answer["code"] == "game_fault"
    assert await game.roster() == []


async def test_a_console_whose_theme_would_never_end_is_shown_the_game_without_it(server):
    theme = {"playerMarkers": [{"when": IF_BUSY, "color": "red"}], "zones": [{"when": IF_BUSY}]}
    slow = await server.host(ruleset=None, source=source(theme=theme))
    open_already = await slow.console()
    await slow.command("start")
    await set_busy(slow, True)
    assert "what consoles are shown" in (await open_already.next("error"))["message"]
    assert len((await slow.console()).welcome["world"]["players"]) == 40
    assert (await slow.world())["paused"]
    await slow.tick()
    assert (await open_already.heard("world"))[-1]["world"]["paused"]


async def test_a_console_goes_on_without_a_players_screen_that_would_never_end(server):
    slow = await server.host(ruleset=None, source=source(objectives=[{"when": IF_BUSY, "text": "Wait"}]))
    ann, _ = await slow.under_way()
    console = await slow.console()
    await console.send("see_as", playerId=ann.id)
    await console.next("seen_by")
    await set_busy(slow, True)
    await console.heard()
    await slow.tick()
    assert [message["type"] for message in await console.heard("world", "seen_by")] == ["world"]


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
