"""Making, keeping and dropping subscriptions, and the server's key."""

import os

import pytest

from tests.server.harness import PARK, bearer
from tests.server.push.steps import host_devices, put, settle, subscribe
from tests.server.restarts import on
from wage.server.push.services import service_of


async def recall(game):
    await game.command("recall", **PARK)
    await settle(game)


@pytest.mark.parametrize(
    ("endpoint", "name"),
    [
        ("https://fcm.googleapis.com/fcm/send/abc:APA91b-_", "Google"),
        ("https://web.push.apple.com/QGuQ", "Apple"),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAA=", "Mozilla"),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQ%2b", "Microsoft"),
        ("https://push.example.org/a", "https://push.example.org"),
        ("http://fcm.googleapis.com/a", None),
        ("https://fcm.googleapis.com:8443/a", None),
        ("https://storage.googleapis.com/a", None),
        ("https://fcm.googleapis.com.example.org/a", None),
        ("https://fcm.googleapis.com@example.org/a", None),
        ("https://example.org#.push.apple.com/a", None),
        ("https://example.org?.push.apple.com/a", None),
        ("https://example.org\\.push.apple.com/a", None),
        ("https://example.org/https://web.push.apple.com/a", None),
        ("https://notpush.apple.com/a", None),
        ("https://web.push.apple.com/a\r\nHost: example.org", None),
        ("https://push.example.org:444/a", None),
        ("https://127.0.0.1/a", None),
        ("", None),
    ],
)
def test_only_a_known_push_service_is_trusted(endpoint, name):
    assert service_of(endpoint, ["https://push.example.org"]) == name


async def test_a_service_that_the_operator_has_not_named_is_never_posted_to(server, game, service, crash):
    ann = await game.phone("Ann")
    anns = await subscribe(game, service, ann)
    game = on(await crash(server), game)
    await recall(game)
    assert anns.requests == []
    assert (await put(game, ann.token, anns.subscription)).json()["error"]["code"] == "unknown_push_service"


async def test_a_redirect_is_not_followed(game, service):
    host = await subscribe(game, service)
    other = service.new_device(host.server_key)
    host.status, host.reply_headers = 307, {"Location": other.subscription["endpoint"]}
    await game.command("test_push", pushId=host.id)
    await settle(game, 15)
    assert (len(host.requests), other.requests) == (1, [])


@pytest.mark.parametrize("keys", [{"p256dh": "B" * 87}, {"p256dh": "B"}, {"auth": "short"}, {"auth": None}])
async def test_a_bad_key_is_refused_by_name(game, service, keys):
    subscription = service.new_device("").subscription
    answer = await put(game, game.token, subscription | {"keys": subscription["keys"] | keys})
    assert answer.status_code == 422
    assert f"keys.{next(iter(keys))}" in answer.json()["error"]["message"]


async def test_subscriptions_and_the_key_outlast_a_game_and_a_crash(server, game, service, crash):
    key_file = server.sessions.settings.push_key_file
    assert not key_file.exists()
    ann = await game.phone("Ann")
    anns = await subscribe(game, service, ann)
    assert os.name == "nt" or key_file.stat().st_mode & 0o777 == 0o600
    await game.command("next_game")
    game = on(await crash(server, push_services=(service.origin,)), game)
    await recall(game)
    assert len(anns.received) == 1
    assert (await put(game, ann.token, anns.subscription)).json() == {"id": ann.id, "isNew": False}


async def test_no_download_holds_a_subscription(game, service):
    ann, _ = await game.under_way()
    devices = [await subscribe(game, service, ann), await subscribe(game, service)]
    await game.command("end")
    for path in ("/journal", "/journal?anonymous=true", ""):
        data = (await game.request("GET", path)).raise_for_status().content
        for device in devices:
            for secret in (device.path, *device.subscription["keys"].values()):
                assert secret.encode() in game.journal().read_bytes()
                assert secret.encode() not in data


@pytest.mark.parametrize("status", [404, 410])
async def test_a_subscription_that_its_service_has_ended_is_dropped(game, service, status):
    host = await subscribe(game, service)
    host.status = status
    await game.command("test_push", pushId=host.id)
    await settle(game, 5)
    assert (len(host.requests), await host_devices(game)) == (1, [])
    assert (await put(game, game.token, host.subscription)).json()["isNew"]


async def test_a_players_subscription_ends_when_they_go_or_change_phones_or_ask(server, game, service):
    phones = ann, bob, cy, di, ed = [await game.phone(name) for name in ("Ann", "Bob", "Cy", "Di", "Ed")]
    devices = [await subscribe(game, service, phone) for phone in phones]
    host = await subscribe(game, service)
    await ann.send("leave")
    await ann.next("goodbye")
    await game.command("kick", playerId=bob.id)
    await game.phone(token=(await game.command("handover", playerId=cy.id))["url"].partition("token=")[2])
    for id in (di.id, ed.id, host.id):
        await server.http.delete(f"/api/sessions/{game.code}/push/{id}", headers=bearer(di.token))
    await recall(game)
    assert [len(device.received) for device in devices] == [0, 0, 0, 0, 1]
    assert len(await host_devices(game)) == 1
    await game.request("DELETE", f"/push/{host.id}")
    assert await host_devices(game) == []


async def test_what_is_waiting_is_dropped_with_the_session(game, service):
    anns = await subscribe(game, service, await game.phone("Ann"))
    await game.command("announce", text="Lunch")
    await game.request("DELETE")
    for _ in range(5):
        game.server.clock.now += 1
        game.session.push_queue.tick()
    await settle(game)
    assert anns.requests == []


async def test_hosts_devices_are_limited(start_server, service):
    game = await (await start_server(push_services=(service.origin,), host_subscriptions=1)).host()
    first = await subscribe(game, service)
    refused = await put(game, game.token, service.new_device(first.server_key).subscription)
    assert refused.json()["error"]["code"] == "too_many_subscriptions"
    assert (await put(game, game.token, first.subscription)).is_success


async def test_an_operator_can_turn_push_off(server, game, service, crash):
    host = await subscribe(game, service)
    game = on(await crash(server, push=False, push_services=(service.origin,)), game)
    assert (await game.request("GET", "/push")).json() == {"key": None}
    assert (await put(game, game.token, host.subscription)).json()["error"]["code"] == "push_off"
    ann = await game.phone("Ann")
    await ann.send("sos")
    await ann.next("sos")
    await settle(game, 3)
    assert (host.requests, await host_devices(game)) == ([], [])


async def test_a_damaged_key_is_reported_and_left_alone(server, game):
    key_file = server.sessions.settings.push_key_file
    key_file.write_text("half a key")
    assert "push key is damaged" in (await game.request("GET", "/push")).json()["error"]["message"]
    assert key_file.read_text() == "half a key"
    key_file.unlink()
    assert (await game.request("GET", "/push")).json()["key"]
