import math
import random

import msgpack
import pytest

from tests.server.harness import PARK
from wage.engine import Refusal
from wage.server.protocol.messages import json_in, msgpack_in


def location(**fields):
    return {"type": "location", "position": {**PARK, **fields}}


def action(**fields):
    return {"type": "action", "actionId": "cheer", **fields}


MALFORMED = [
    (location(lat=91), "position.lat"),
    (location(lng=-180.5), "position.lng"),
    (location(lat="51.5"), "position.lat"),
    (location(lat=True), "position.lat"),
    (location(lat=None), "position.lat"),
    (location(accuracyMeters=1e300), "position.accuracyMeters"),
    (location(headingDegrees=2**63), "position.headingDegrees"),
    ({"type": "location", "position": {"lat": 1}}, "position.lng"),
    ({"type": "location"}, "position"),
    ({"type": "location", "position": [1, 2]}, "position"),
    (action(actionId=7), "actionId"),
    (action(id="x" * 1000), "id"),
    (action(id=1.5), "id"),
    ({"type": "chat", "text": "x" * 501}, "text"),
    ({"type": "chat", "text": "x", "channel": "blue"}, "channel"),
    ({"type": "join", "sessionId": "ZOOT", "joinId": "1"}, "joinId"),
    (action(payload={"targetId": ["p1"]}), "payload.targetId"),
    (action(payload={"params": {"bid": 2**63}}), "payload.params"),
    (action(payload={"params": {"bid": {"deep": 1}}}), "payload.params"),
    (action(payload={"params": {"": 1}}), "payload.params"),
    ({"type": "join", "sessionId": "ZOOT", "lastEvent": -1}, "lastEvent"),
    ({"type": "dance"}, "type"),
    ({"type": 3}, "type"),
    ({}, "type"),
    ([], None),
    ("ping", None),
]
NOT_FINITE = [
    (location(lat=math.nan), "position.lat"),
    (location(lng=math.inf), "position.lng"),
    (location(accuracyMeters=math.nan), "position.accuracyMeters"),
    (location(headingDegrees=math.nan), "position.headingDegrees"),
    (action(payload={"params": {"bid": math.nan}}), "payload.params"),
]


@pytest.mark.parametrize("binary", [True, False], ids=["msgpack", "json"])
async def test_a_malformed_message_is_refused_by_field_and_changes_nothing(game, binary):
    sender = await game.phone("Cy", at=9, binary=binary)
    ann, _ = await game.under_way()
    before = game.session.game.save()
    for message, field in MALFORMED + (NOT_FINITE if binary else []):
        await sender.send_raw(message)
        [error] = await sender.heard("error")
        assert (error["code"], error["details"].get("field")) == ("bad_message", field), message
        assert error["message"].startswith(field or "A message is an object")
    assert game.session.game.save() == before
    assert await ann.heard("error") == []


@pytest.mark.parametrize("binary", [True, False], ids=["msgpack", "json"])
async def test_bytes_that_are_no_message_leave_the_socket_open(game, binary):
    phone = await game.phone("Ann", binary=binary)
    for data in [
        b"",
        "hello",
        b"\xc1\xff",
        '{"type": "location", "position": {"lat": NaN, "lng": 0}}',
        '{"type": "location", "position": {"lat": 1e999, "lng": 0}}',
        '{"type": "action", "actionId": "\\ud800"}',
        '{"type": "ping", "x": ' + "[" * 16_000,
        b"\x82\xa1x" + b"\x91" * 16_000,
        b"\x82\xa4type\xa6action\xa8actionId\xa2\xff\xfe",
    ]:
        await phone.socket.send(data)
        assert [error["code"] for error in await phone.heard("error")] == ["bad_message"], data[:60]


async def test_a_message_past_the_limit_is_told_the_limit(game):
    phone = await game.phone("Ann")
    await phone.send("ping", padding="x" * 20_000)
    assert (await phone.next("error"))["details"] == {"limit": 16384}
    assert await phone.heard("error") == []


async def test_a_message_far_past_the_limit_closes_its_socket_alone(start_server):
    game = await (await start_server(unread_message_bytes=20_000)).host()
    ann, bob = await game.under_way()
    await ann.send("ping", padding="x" * 30_000)
    assert await ann.closed() == 1009
    assert (await bob.act("cheer", "a"))["type"] == "ack"


async def test_a_malformed_action_is_answered_with_its_id(game):
    phone = await game.phone("Ann")
    assert (await phone.act("poke", "a7", targetId=1))["id"] == "a7"


async def test_unknown_fields_and_nulls_from_a_browser_are_taken(game):
    phone = await game.phone("Ann")
    await phone.walk_to({**PARK, "accuracyMeters": None, "headingDegrees": None, "ts": 1e12})
    assert (await game.player(phone))["position"] == pytest.approx(PARK)


@pytest.mark.parametrize(("accuracy", "heading"), [(-1, 90), (7, -1)])
async def test_a_negative_accuracy_or_heading_is_dropped_and_the_fix_kept(game, accuracy, heading):
    phone = await game.phone("Ann")
    await phone.walk_to({**PARK, "accuracyMeters": accuracy, "headingDegrees": heading})
    player = await game.player(phone)
    assert player["position"] == pytest.approx(PARK)
    assert (player["lastFix"]["accuracyMeters"], player.get("heading", -1)) == (max(accuracy, 0), heading)


@pytest.mark.parametrize("id", [0, 7, "7"])
async def test_an_id_may_be_a_whole_number_and_comes_back_as_it_came(game, id):
    ann, _ = await game.under_way()
    assert (await ann.act("dance", id))["id"] == id
    ack = await ann.act("cheer", id)
    assert ack["id"] == id
    for command in ("end", "next_game"):
        await game.command(command)
    assert await ann.act("cheer", id) == ack


async def test_a_message_may_come_in_fragments(game):
    phone = await game.phone("Ann", binary=False)
    await phone.socket.send(['{"type"', ': "pi', 'ng"}'])
    assert await phone.receive() == {"type": "pong"}


def test_mangled_messages_are_decoded_or_refused_and_nothing_else():
    draw = random.Random(1)
    sound = action(id="a", payload={"targetId": "p2", "params": {"bid": 1.5}})
    refused = 0
    as_json, as_msgpack = json_in("en"), msgpack_in("en")
    for encoding, data in ((as_msgpack, msgpack.packb(sound)), (as_json, as_json.encode(sound))):
        for _ in range(3000):
            mangled = bytearray(data)
            mangled[draw.randrange(len(data))] = draw.randrange(256)
            try:
                encoding.decode(bytes(mangled))
            except Refusal:
                encoding.id_in(bytes(mangled))
                refused += 1
    assert refused > 3000
