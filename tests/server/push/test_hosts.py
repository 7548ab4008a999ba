"""What reaches a host's locked phone."""

import json

from tests.server.harness import PARK, eventually, north
from tests.server.push.steps import host_devices, settle, subscribe
from tests.server.restarts import on
from wage.server.push.sender import POSTS_AT_ONCE


async def call_for_help(phone, id="help"):
    await phone.send("sos", id=id, position=north(5))
    await phone.next("ack")


async def test_an_sos_reaches_every_host_at_once_and_holds_no_position(game, service):
    ann, bob = await game.under_way()
    await game.console()
    cohost_token = (await game.command("cohost"))["url"].partition("token=")[2]
    host, cohost = await subscribe(game, service), await subscribe(game, service, token=cohost_token)
    bobs = await subscribe(game, service, bob)
    await call_for_help(ann)
    await settle(game)
    expected = {
        "topic": "sos",
        "tag": f"{game.code} host sos",
        "title": "SOS from Ann",
        "body": f"Tap to see where, and to answer. Game {game.code}.",
        "url": f"/gm#code={game.code}",
        "sentAt": game.session.settings.now_ms(),
    }
    assert host.received == cohost.received == [expected]
    assert (host.requests[0]["Urgency"], host.requests[0]["TTL"]) == ("high", "3600")
    assert bobs.received == []


async def test_an_sos_is_repeated_until_it_is_answered_and_pressing_again_adds_nothing(game, service):
    ann, bob = await game.phone("Ann"), await game.phone("Bob")
    host = await subscribe(game, service)
    for id in range(5):
        await call_for_help(ann, id)
    await settle(game, 29)
    assert host.titles() == ["SOS from Ann"]
    await settle(game, 1)
    await call_for_help(bob)
    await settle(game)
    assert host.titles() == ["SOS from Ann", "SOS from Ann", "SOS from Bob, Ann"]
    assert len({request["Authorization"] for request in host.requests}) == 1
    for alert in (await game.overview())["alerts"]:
        await game.command("ack_alert", id=alert["id"])
    await settle(game, 61)
    assert len(host.received) == 3


async def test_reminders_of_an_unanswered_sos_end(server, game, service):
    host = await subscribe(game, service)
    await call_for_help(await game.phone("Ann"))
    for _ in range(25):
        server.clock.now += 30
        await settle(game, 1)
    assert len(host.received) == 21


async def test_on_a_full_disk_a_host_can_subscribe_and_gets_an_sos(server, game, service):
    ann, _ = await game.under_way()
    server.disk.full = True
    host = await subscribe(game, service)
    await call_for_help(ann)
    await settle(game)
    assert host.titles() == ["SOS from Ann"]


async def test_an_sos_waits_for_no_commit(server, game, service):
    ann, _ = await game.under_way()
    host = await subscribe(game, service)
    server.disk.unblocked.clear()
    await ann.send("sos")
    await eventually(lambda: host.received)
    server.disk.unblocked.set()


async def test_a_service_that_hangs_holds_up_neither_ticks_nor_an_sos(game, service):
    phones = [await game.phone(f"Player {number}") for number in range(POSTS_AT_ONCE + 2)]
    devices = [await subscribe(game, service, phone) for phone in phones]
    host = await subscribe(game, service)
    await game.command("start")
    for device in devices:
        device.may_answer.clear()
    await game.command("announce", text="Lunch")
    await game.tick(5)
    await eventually(lambda: sum(len(device.requests) for device in devices) == POSTS_AT_ONCE)
    await call_for_help(phones[0])
    await eventually(lambda: "SOS from Player 0" in host.titles())
    assert (await game.world())["elapsedMs"] == 5000
    assert not any(device.received for device in devices)
    for device in devices:
        device.may_answer.set()
    await settle(game)
    assert all(len(device.received) == 1 for device in devices)


async def test_an_unanswered_sos_is_pushed_again_after_a_crash(server, game, service, crash):
    host = await subscribe(game, service)
    await call_for_help(await game.phone("Ann"))
    await settle(game)
    game = on(await crash(server, push_services=(service.origin,)), game)
    await settle(game, 1)
    assert host.titles() == ["SOS from Ann"] * 2


async def test_other_alerts_come_together_at_most_once_a_minute(game, service):
    ann, bob = await game.under_way()
    host = await subscribe(game, service)
    await ann.send("leave")
    await ann.next("goodbye")
    await settle(game, 1)
    assert host.titles() == ["Ann left the game while still out"]
    await settle(game, 59)
    assert len(host.received) == 1
    await settle(game, 1)
    assert host.titles()[1:] == [f"2 alerts in {game.code}"]
    assert host.received[1]["body"].startswith("Bob has sent no position for a while; Ann left")
    assert str(PARK["lat"]) not in json.dumps(host.received)
    await bob.walk_to(north(5))
    await settle(game, 3)
    assert len(host.received) == 2


async def test_a_message_to_the_host_is_pushed_only_to_devices_that_do_not_show_the_console(game, service):
    ann, console = await game.phone("Ann"), await game.console()
    laptop, pocket = await subscribe(game, service), await subscribe(game, service)
    await ann.say("Hello all")
    await ann.say("I am lost", channel="gm")
    await settle(game, 1)
    await console.next("push_check")
    await console.send("on_screen", pushId=laptop.id)
    await console.heard()
    await settle(game, 2)
    assert [(one["title"], one["body"]) for one in pocket.received] == [("Ann", "I am lost")]
    assert laptop.received == []


async def test_a_failing_service_is_tried_again_and_the_console_is_told(game, service, caplog):
    host = await subscribe(game, service)
    host.status, host.reply_headers = 429, {"Retry-After": "5"}
    await game.command("test_push", pushId=host.id, delaySeconds=3)
    await settle(game, 2)
    assert host.requests == []
    await settle(game, 1)
    assert await host_devices(game) == [{"id": host.id, "failing": True}]
    host.status = 201
    await settle(game, 4)
    assert len(host.requests) == 1
    await settle(game, 1)
    assert host.titles() == ["This is a test"]
    assert await host_devices(game) == [{"id": host.id, "failing": False}]
    assert "it answered 429" in caplog.text
    assert host.path not in caplog.text
    assert await game.refusal("test_push", pushId="h0") == "not_subscribed"


async def test_a_service_that_is_down_counts_as_failing(game, service):
    host = await subscribe(game, service)
    service.shutdown()
    service.server_close()
    await game.command("test_push", pushId=host.id)
    await settle(game)
    assert await host_devices(game) == [{"id": host.id, "failing": True}]


async def test_a_withdrawn_cohost_is_told_of_no_sos(game, service):
    ann, _ = await game.under_way()
    link = await game.command("cohost")
    host = await subscribe(game, service)
    cohost = await subscribe(game, service, token=link["url"].partition("token=")[2])
    await game.command("withdraw_link", linkId=link["linkId"])
    await call_for_help(ann)
    await settle(game)
    assert (len(host.received), cohost.received) == (1, [])


async def test_a_withdrawn_hosts_device_gets_no_more_notifications_and_a_players_does(server, service):
    named = await server.named_host("Hill")
    game = await server.host(key=named["key"])
    ann = await game.phone("Ann")
    device, anns = await subscribe(game, service), await subscribe(game, service, ann)
    await server.as_host("DELETE", f"/api/hosts/{named['id']}")
    await call_for_help(ann)
    await settle(game, 1)
    assert device.received == []
    assert [one.id for one in game.session.push_subscriptions.all()] == [anns.id]


async def test_a_set_start_that_fails_is_pushed_to_the_hosts_once(server, service):
    game = await server.host(ruleset="tag")
    host = await subscribe(game, service)
    await game.command("schedule", startsAt=game.session.settings.now_ms() + 5000)
    await settle(game, 4)
    assert host.received == []
    await settle(game, 70)
    assert host.titles() == ["The game did not start. It takes at least 1 player, and has 0."]
