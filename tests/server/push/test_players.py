"""What reaches a player's locked phone."""

from pathlib import Path

import pytest

from tests.server.harness import PARK, north
from tests.server.push.steps import settle, subscribe

CLOSE_CALLS = Path(__file__).parents[2] / "browser" / "touch.yaml"
TURNS = """
name: Turns
version: 1
countdownSeconds: 600
map: {zones: [{id: field, placeable: true, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 50}]}]}
interactions: [{verb: roll, label: Roll, target: self}, {verb: move, label: Move, target: self}]
rounds:
  - id: play
    steps: [{id: roll, verbs: [roll], timeoutMs: 60000}, {id: move, verbs: [move], timeoutMs: 60000}]
"""


def said(device):
    return [(one["title"], one["body"]) for one in device.received]


async def test_a_recall_is_pushed_at_once_without_its_place(game, service):
    ann, _ = await game.under_way()
    anns = await subscribe(game, service, ann)
    await game.command("recall", **PARK, text="Storm coming")
    await settle(game)
    assert anns.received == [
        {
            "topic": "recall",
            "tag": f"{game.code} player recall",
            "title": "Your host is calling everyone back",
            "body": "Storm coming",
            "url": f"/j/{game.code}",
            "sentAt": game.session.settings.now_ms(),
        }
    ]


async def test_a_push_skips_a_page_on_screen_and_waits_for_no_closed_socket(game, service):
    phones = looking, locked, closed = [await game.phone(name) for name in ("Ann", "Bob", "Cy")]
    devices = [await subscribe(game, service, phone) for phone in phones]
    await closed.socket.close()
    await game.command("announce", text="Lunch")
    await settle(game, 1)
    assert [len(device.received) for device in devices] == [0, 0, 1]
    await looking.next("push_check")
    await locked.next("push_check")
    await looking.send("on_screen", pushId=locked.id)
    await looking.heard()
    await settle(game, 2)
    lunch = [("Announcement from your host", "Lunch")]
    assert [said(device) for device in devices] == [[], lunch, lunch]


async def test_the_hosts_message_reaches_only_its_audience(game, service):
    ann, bob = await game.under_way()
    anns, bobs = await subscribe(game, service, ann), await subscribe(game, service, bob)
    await game.command("chat", text="Where are you?", playerId=ann.id)
    await ann.say("Hello all")
    await settle(game, 3)
    assert (said(anns), said(bobs)) == ([("Message from your host", "Where are you?")], [])


async def test_a_stream_of_notices_is_thinned_to_the_latest_every_half_minute(game, service):
    ann, bob = await game.under_way()
    bobs = await subscribe(game, service, bob)
    for second in range(40):
        await ann.walk_to(north(0))
        await ann.act("cheer", second)
        await settle(game, 1)
    assert said(bobs) == [("Poke", "Cheer 3"), ("Poke", "Cheer 33")]
    assert bobs.requests[0]["Urgency"] == "normal"


async def test_a_close_call_is_pushed_to_its_target_once_and_not_after_the_answer(server, service):
    game = await server.host(ruleset=None, source=CLOSE_CALLS.read_text())
    ann, bob, cy = [await game.phone(name, at=at) for name, at in (("Ann", 0), ("Bob", 18), ("Cy", -18))]
    devices = [await subscribe(game, service, phone) for phone in (ann, bob, cy)]
    await game.command("start")
    await game.tick()
    assert (await ann.act("tag", 1, targetId=cy.id))["type"] == "ack"
    await settle(game, 1)
    (claim,) = game.session.game.world.claims
    await cy.act("deny", 1, claimId=claim.id)
    assert (await ann.act("tag", 2, targetId=bob.id))["type"] == "ack"
    await settle(game, 12)
    assert [device.titles() for device in devices] == [[], ["Did Ann touch you?"], []]


async def test_a_turn_is_pushed_once_however_many_steps_it_has(server, service):
    game = await server.host(ruleset=None, source=TURNS)
    ann, bob = await game.phone("Ann"), await game.phone("Bob")
    anns, bobs = await subscribe(game, service, ann), await subscribe(game, service, bob)
    await game.command("start")
    await settle(game, 12)
    assert (await ann.act("roll", 1))["type"] == "ack"
    await settle(game, 12)
    assert (said(anns), said(bobs)) == ([("It is your turn", "Turns")], [])
    await ann.act("move", 2)
    await settle(game, 5)
    assert said(anns) == said(bobs)


@pytest.mark.parametrize("letter", ["🦊", '"'])
async def test_the_longest_text_fits_in_a_push(game, service, letter):
    anns = await subscribe(game, service, await game.phone("Ann"))
    await game.command("recall", **PARK, text=letter * 500)
    await settle(game)
    assert anns.received[0]["body"] == letter * 300 + "…"
