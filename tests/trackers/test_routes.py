"""Posts over HTTP, and what a tracker token is good for."""

import logging
from datetime import UTC, datetime

import pytest

from tests.server.harness import bearer, north
from tests.trackers.tracked_player import TrackedPlayer
from wage.server.common.tokens import token_hash_of


def traccar_json(meters, now):
    at = north(meters)
    coords = {"latitude": at["lat"], "longitude": at["lng"], "accuracy": 4, "heading": -1}
    return {
        "device_id": "1",
        "location": {"timestamp": datetime.fromtimestamp(now, UTC).isoformat(), "coords": coords},
    }


def traccar_fields(meters, now):
    at = north(meters)
    return {"id": "1", "lat": at["lat"], "lon": at["lng"], "timestamp": int(now), "accuracy": 4}


async def test_every_form_moves_the_player(game, ann):
    http, at = game.server.http, north(25)
    posts = [
        lambda: http.post(ann.url, json=ann.location(5)),
        lambda: http.post(ann.url, params=traccar_fields(10, ann.now)),
        lambda: http.post(ann.url + "/", data=traccar_fields(15, ann.now)),
        lambda: http.post(ann.url, json=traccar_json(20, ann.now)),
        lambda: http.get(
            ann.setup["osmandUrl"].format(at["lat"], at["lng"], int(ann.now * 1000), 4, 0, 1, 90)
        ),
    ]
    await game.command("start")
    for step, post in enumerate(posts, 1):
        await game.tick(2)
        response = await post()
        assert (response.status_code, response.text, await ann.where()) == (200, "[]", 5 * step)


@pytest.mark.parametrize(
    "body", [b"", b'{"_type": "status"}', b"{broken", b"\xff\x00", b"x" * 100_000], ids=len
)
async def test_a_good_token_gets_an_empty_list_whatever_it_posts(game, ann, body):
    response = await game.server.http.post(ann.url, content=body)
    assert (response.status_code, response.text, await ann.where()) == (200, "[]", None)


async def test_a_post_is_answered_as_usual_while_the_disk_is_full(game, ann):
    await ann.post(5)
    await game.tick()
    game.server.disk.full = True
    await game.attempt("start")
    assert await ann.post(10) == 5


async def test_a_tracker_token_opens_nothing_else_and_nothing_else_posts(game, ann):
    http = game.server.http
    assert (await http.get(f"/api/sessions/{game.code}", headers=bearer(ann.token))).status_code == 401
    assert (await game.request_join(token=ann.token)).answer["code"] == "bad_token"
    for token in (ann.page.token, game.token, game.code, "nobodys"):
        assert (await http.post(f"/track/{token}", json=ann.location(5))).status_code == 401


async def test_a_post_moves_its_own_player_whoever_it_names(game, ann):
    bob = await TrackedPlayer.of(game, "Bob")
    assert await ann.post(5, tid="Bob", topic=f"owntracks/{bob.token}/phone") == 5
    assert await bob.where() is None


async def test_asking_again_gives_the_same_token_even_on_another_socket(game, ann):
    assert await ann.ask() == ann.setup
    assert (await TrackedPlayer.of(game, None, token=ann.page.token)).setup == ann.setup


async def test_only_a_player_gets_a_tracker(game):
    assert await (await game.console()).refusal("tracker") == "not_joined"
    await game.command("admission", mode="approve")
    assert await (await game.request_join("Cy")).refusal("tracker") == "not_admitted"


async def test_a_token_that_could_not_be_stored_is_not_given(game):
    page = await game.phone("Bob")
    game.server.disk.full = True
    assert await page.refusal("tracker") == "storage_unavailable"
    game.server.disk.full = False
    await game.tick()
    assert await (await TrackedPlayer.of(game, None, token=page.token)).post(5) == 5


async def test_the_token_lasts_through_the_next_game_and_is_stored_only_as_a_hash(game, ann):
    await game.command("start")
    await game.command("end")
    await game.command("next_game")
    assert await ann.post(5) == 5
    for journal in (game.journal(1).read_bytes(), game.journal(2).read_bytes()):
        assert token_hash_of(ann.token) in journal
        assert ann.token.encode() not in journal


@pytest.mark.parametrize("how", ["leave", "kick", "delete"])
async def test_the_token_ends_with_its_player(game, ann, how):
    assert not await ann.is_refused()
    if how == "leave":
        await ann.page.send("leave")
    elif how == "kick":
        await game.command("kick", playerId=ann.page.id)
    else:
        await game.request("DELETE")
    await ann.page.next("goodbye")
    assert await ann.is_refused()


async def test_a_handover_ends_the_old_phones_token_once_it_is_used(game, ann):
    link = (await game.command("handover", playerId=ann.page.id))["url"]
    assert await ann.post(5) == 5
    page = await game.phone(token=link.partition("#token=")[2])
    assert await ann.is_refused()
    assert await game.roster("tracker") == [None]
    new = await TrackedPlayer.of(game, None, token=page.token)
    assert await new.post(10) == 10
    assert await ann.is_refused()


async def test_no_token_or_position_is_logged(game, ann, caplog):
    caplog.set_level(logging.DEBUG)
    await game.server.http.get(ann.url, params=traccar_fields(0, ann.now))
    await game.server.http.post(ann.url, content=b'{"_type": "location", "lat": 51.5}')
    assert await ann.where() == 0
    ours = [
        r.getMessage()
        for r in caplog.records
        if not r.name.startswith(("httpx", "httpcore", "websockets.client"))
    ]
    assert not [line for line in ours if ann.token in line or "51.5" in line]
