"""Listing and withdrawing co-host links and board links."""

from copy import copy

from tests.server.harness import bearer
from tests.server.restarts import on


def token_in(reply):
    return reply["url"].partition("token=")[2]


async def cohost_of(game, **fields):
    """The same session, as a new co-host has it."""
    reply, cohost = await game.command("cohost", **fields), copy(game)
    cohost.token, cohost.link_id = token_in(reply), reply["linkId"]
    return cohost


async def links_of(game):
    return (await game.overview())["group"].get("links", [])


async def opens_board(game, token):
    return (await game.server.http.get(f"/api/sessions/{game.code}/board", headers=bearer(token))).is_success


async def test_links_are_listed_with_their_maker_and_their_open_consoles(game):
    sam = await cohost_of(game, name="  Sam\n Lee ")
    assert (await sam.console()).welcome["linkId"] == sam.link_id
    board = await sam.command("board")
    now = game.session.settings.now_ms()
    assert await links_of(game) == [
        {
            "id": sam.link_id,
            "kind": "cohost",
            "name": "Sam Lee",
            "madeAt": now,
            "madeBy": None,
            "consoles": 1,
        },
        {
            "id": board["linkId"],
            "kind": "board",
            "name": "",
            "madeAt": now,
            "madeBy": sam.link_id,
            "consoles": 0,
        },
    ]


async def test_withdrawing_a_cohost_ends_all_that_they_made_and_nothing_else(server, game, crash):
    ann = await game.phone("Ann")
    sam, kim = await cohost_of(game), await cohost_of(game)
    friend = await cohost_of(await cohost_of(sam))
    await game.command("next_game")
    board, own_board = await friend.command("board"), await game.command("board")
    seat_links = [await sam.command(type, playerId=ann.id) for type in ("handover", "personal_link")]
    closing, staying = [await sam.console(), await friend.console()], await kim.console()

    await game.command("withdraw_link", linkId=sam.link_id)
    for console in closing:
        assert (await console.next("goodbye"))["reason"] == "withdrawn"
        await console.closed()
    assert await staying.heard("goodbye") == []

    game = on(await crash(server), game)
    assert [link["id"] for link in await links_of(game)] == [kim.link_id, own_board["linkId"]]
    tokens = sam.token, friend.token, board["token"], kim.token, own_board["token"]
    assert [await opens_board(game, token) for token in tokens] == [False, False, False, True, True]
    for link in seat_links:
        assert (await game.request_join(token=token_in(link))).answer["code"] == "bad_token"


async def test_a_cohost_withdraws_only_their_own_links(game):
    sam, kim, board = await cohost_of(game), await cohost_of(game), await game.command("board")
    friend = await cohost_of(sam)
    for cohost, link_id in (sam, kim.link_id), (sam, board["linkId"]), (friend, sam.link_id):
        assert await cohost.refusal("withdraw_link", linkId=link_id) == "host_only"
    await sam.command("withdraw_link", linkId=(await friend.command("board"))["linkId"])
    await sam.command("withdraw_link", linkId=sam.link_id)
    assert await game.refusal("withdraw_link", linkId=friend.link_id) == "not_found"


async def test_a_withdrawn_board_link_does_not_come_back(game):
    old = await game.command("board")
    await game.command("withdraw_link", linkId=old["linkId"])
    new = await game.command("board")
    assert [await opens_board(game, link["token"]) for link in (old, new)] == [False, True]


async def test_a_link_is_withdrawn_on_a_full_disk(server, game, crash):
    sam = await cohost_of(game)
    server.disk.full = True
    await game.command("withdraw_link", linkId=sam.link_id)
    assert await sam.refusal("cohost") == "bad_token"
    server.disk.full = False
    await game.tick(2)  # One commit finds that the store works, and the next stores the withdrawal.
    assert await links_of(on(await crash(server), game)) == []
