"""Who is being helped, who is back and who has left: the same on every console, and after a restart."""

import pytest

from tests.server.harness import NO_COUNTDOWN, NOON, PARK, north
from tests.server.restarts import on


async def group(game):
    """What a console that opens now is told."""
    return (await (await game.console()).next("group"))["group"]


async def card(game):
    (only,) = (await game.server.as_host("GET", "/api/sessions")).json()
    return only


async def answered_sos(game, phone, id="help"):
    await phone.send("sos", id=id, position=north(40))
    await phone.heard()
    (call,) = [alert for alert in (await game.overview())["alerts"] if alert["kind"] == "sos"]
    await game.command("ack_alert", id=call["id"])
    return call["id"]


async def leave(phone):
    await phone.send("leave")
    await phone.next("goodbye")


def names(people):
    return [one["name"] for one in people]


async def test_an_answered_sos_shows_everywhere_until_a_host_says_safe(server, game, crash):
    ann, _ = await game.under_way()
    call = await answered_sos(game, ann)
    for command in "end", "next_game":
        await game.command(command)
    game = on(await crash(server), game)
    assert names((await group(game))["beingHelped"]) == (await card(game))["beingHelped"] == ["Ann"]
    ann = await game.phone(token=ann.token)
    assert await ann.heard("sos", "sos_over") == [{"type": "sos", "status": "seen", "id": "help"}]

    await game.command("mark_safe", id=call)
    assert await ann.heard("sos", "sos_over") == [{"type": "sos_over", "id": "help"}]
    game = on(await crash(game.server), game)
    assert (await group(game))["beingHelped"] == (await card(game))["beingHelped"] == []
    assert [one["type"] for one in await (await game.phone(token=ann.token)).heard("sos", "sos_over")] == [
        "sos_over"
    ]


async def test_safe_now_does_not_end_a_newer_call_or_any_other_alert(game):
    ann, _ = await game.under_way()
    first = await answered_sos(game, ann)
    await ann.send("sos", id="again")
    await ann.heard()
    await game.tick(31)
    alerts = (await game.overview())["alerts"]
    for id in first, next(alert["id"] for alert in alerts if alert["kind"] == "stale"):
        assert await game.refusal("mark_safe", id=id) == "unknown_alert"
    assert (await card(game))["sos"] == 1


async def test_past_the_limit_someone_who_is_being_helped_outlasts_other_alerts(start_server):
    game = await (await start_server(alerts=1)).host()
    ann, _ = await game.under_way()
    await answered_sos(game, ann)
    await game.tick(36)
    assert names((await group(game))["beingHelped"]) == ["Ann"]


async def test_the_register_is_ticked_by_gps_and_by_hand_and_survives_a_restart(server, game, crash):
    ann, bob = await game.under_way()
    await game.command("recall", **north(200))
    await ann.walk_to(north(175))
    await game.command("roll_call", playerId=bob.id)
    await game.tick()
    game = on(await crash(server), game)
    assert sorted((await group(game))["back"]) == [ann.id, bob.id]
    await game.command("recall", **north(500))
    assert (await group(game))["back"] == [bob.id]
    await game.command("close")
    await game.command("recall", **north(500))
    assert (await group(game))["back"] == []
    assert await game.refusal("roll_call", playerId="p9") == "unknown_player"


async def test_only_a_fresh_and_accurate_fix_ticks_or_unticks_anyone(game):
    ann, _ = await game.under_way()
    await game.tick(31)
    await game.command("recall", **PARK)
    history = [(await group(game))["back"]]
    for meters, accuracy in (0, 80), (31, 5), (29, 5), (59, 5), (200, 80), (61, 5):
        await ann.walk_to({**north(meters), "accuracyMeters": accuracy})
        await game.tick()
        history.append((await group(game))["back"])
    assert history == [[], [], [], [ann.id], [ann.id], [ann.id], []]


async def test_a_host_can_untick_someone_whose_phone_came_back_without_them(game):
    ann, bob = await game.under_way()
    await game.command("recall", **PARK)
    await game.command("roll_call", playerId=ann.id, back=False)
    await game.tick()
    assert (await group(game))["back"] == [bob.id]


async def test_whoever_leaves_a_recall_while_out_stays_named_until_accounted_for(server, game, crash):
    ann, bob = await game.under_way()
    await ann.send("companions", names=["Di"])
    await game.command("recall", **north(100))
    await ann.walk_to(north(60))
    await bob.walk_to(north(100))
    await game.tick()
    await leave(ann)
    await leave(bob)
    for command in "close", "end", "next_game":
        await game.command(command)
    game = on(await crash(server), game)
    assert (await group(game))["departed"] == [
        {
            "id": ann.id,
            "name": "Ann",
            "companions": ["Di"],
            "position": north(60),
            "leftAt": (NOON + 1) * 1000,
            "unexpected": True,
        }
    ]
    assert (await card(game))["leftWhileOut"] == ["Ann"]
    await game.command("roll_call", playerId=ann.id)
    assert (await group(game))["departed"] == (await card(game))["leftWhileOut"] == []


async def test_in_a_recall_a_tick_for_someone_who_left_can_be_taken_back(game):
    ann, bob = await game.under_way()
    await leave(ann)
    await leave(bob)
    await game.command("recall", **PARK)
    for phone, back in (ann, True), (bob, True), (ann, False):
        await game.command("roll_call", playerId=phone.id, back=back)
    await game.command("close")
    assert names((await group(game))["departed"]) == ["Ann"]


@pytest.mark.parametrize(
    ("commands", "how", "unexpected"),
    [
        ([], "leave", []),
        (["start"], "leave", [True]),
        (["start"], "kick", [False]),
        (["start", "pause"], "leave", [True]),
        (["start", "end"], "leave", [False]),
        (["start", "end", "recall", "close"], "leave", []),
        (["start", "end", "next_game"], "leave", [False]),
        (["start", "end", "recall", "close", "next_game"], "leave", []),
        (["next_game"], "leave", []),
        (["start", "recall", "resume", "pause"], "leave", [True]),
    ],
    ids=str,
)
async def test_who_counts_as_still_out(game, commands, how, unexpected):
    ann, _ = await game.phone("Ann", at=0), await game.phone("Bob", at=5)
    for command in commands:
        await game.command(command, **PARK if command == "recall" else {})
    await (leave(ann) if how == "leave" else game.command("kick", playerId=ann.id))
    assert [one["unexpected"] for one in (await group(game))["departed"]] == unexpected


@pytest.mark.parametrize("case", ["sos", "answered sos", "left", "recall"])
async def test_an_idle_session_waits_a_day_for_someone_who_is_not_accounted_for(server, game, crash, case):
    ann, _ = await game.under_way()
    if case == "sos":
        await ann.send("sos")
        await ann.heard()
    elif case == "answered sos":
        await answered_sos(game, ann)
    elif case == "left":
        await leave(ann)
    else:
        await game.command("recall", **north(500))
    await game.command("end")
    game = on(await crash(server, down=23 * 3600), game)
    assert (await card(game))["code"] == game.code
    assert not game.session.idle.is_expired
    assert not game.session.may_unload
    game.server.clock.now += 3700
    assert game.session.idle.is_expired


async def test_once_everyone_is_accounted_for_an_idle_hour_is_enough(server):
    game = await server.host(**NO_COUNTDOWN)
    ann, bob = await game.under_way()
    await game.command("mark_safe", id=await answered_sos(game, ann))
    await leave(bob)
    await game.command("recall", **north(500))
    for phone in ann, bob:
        await game.command("roll_call", playerId=phone.id)
    server.clock.now += 3600
    assert game.session.idle.is_expired


@pytest.mark.parametrize("is_known", [False, True], ids=["found by the recall", "known already"])
async def test_a_whole_recall_works_on_a_full_disk_and_the_game_is_paused_after_it(
    server, game, crash, is_known
):
    ann, bob = await game.under_way()
    server.disk.full = True
    await game.tick(is_known)
    await game.command("recall", **north(100), text="The gate")
    assert (await ann.heard("world"))[-1]["world"]["recall"]["text"] == "The gate"
    await game.command("announce", text="Now")
    assert [one["event"]["text"] for one in await bob.heard("event")] == ["Now"]
    assert (await bob.say("My ankle", channel="gm"))["type"] == "ack"
    await game.command("mark_safe", id=await answered_sos(game, bob))
    await ann.walk_to(north(100))
    await game.tick()
    assert (await group(game))["back"] == [ann.id]

    server.disk.full = False
    await game.tick(3)
    game = on(await crash(server), game)
    world = await game.world()
    assert (world["paused"], world["elapsedMs"], world["recall"]["text"]) == (True, 0, "The gate")
    assert (await group(game))["back"] == [ann.id]
    assert [message["text"] for message in (await game.console()).history] == ["Now", "My ankle"]


async def test_a_recall_that_began_and_ended_on_a_full_disk_still_leaves_the_game_paused(server, game):
    await game.under_way()
    server.disk.full = True
    await game.command("recall", **PARK)
    await game.command("close")
    server.disk.full = False
    await game.tick(3)
    world = await game.world()
    assert (world["paused"], "recall" in world) == (True, False)
