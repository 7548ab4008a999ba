"""A player's personal link."""

from tests.server.restarts import on


async def link_of(phone, **fields):
    await phone.send("personal_link", **fields)
    url = (await phone.next("personal_link"))["url"]
    return url and url.partition("#token=")[2]


async def is_refused(game, token):
    return (await game.request_join(token=token)).answer.get("code") == "bad_token"


async def test_it_moves_a_player_to_each_new_browser_while_the_game_is_locked(game):
    phone, _ = await game.under_way()
    await game.command("admission", mode="locked")
    link = await link_of(phone)
    for _ in range(3):
        await phone.act("cheer", 1)
        await game.tick()
        old, phone = phone, await game.phone(token=link)
        assert phone.id == old.id
        assert (await old.next("goodbye"))["reason"] == "handed_over"
        assert await is_refused(game, old.token)
        assert await link_of(phone) == link
    assert (await game.player(phone))["state"]["score"] == 3


async def test_it_outlasts_the_next_game_and_a_crash_and_is_not_stored(server, game, crash):
    ann = await game.phone("Ann")
    link = await link_of(ann)
    await game.command("next_game")
    game = on(await crash(server), game)
    assert await link_of(await game.phone(token=ann.token)) == link
    assert (await game.phone(token=link)).id == ann.id
    assert link.encode() not in game.journal(1).read_bytes() + game.journal(2).read_bytes()


async def test_a_player_renews_it_and_plays_on(game):
    first = await link_of(await game.phone("Ann"))
    ann = await game.phone(token=first)
    second = await link_of(ann, renew=True)
    assert await is_refused(game, first)
    assert await link_of(await game.phone(token=ann.token)) == second
    assert (await game.phone(token=second)).id == ann.id


async def test_a_host_renews_it_and_the_old_phone_cannot_read_the_new_one(game):
    ann, _ = await game.phone("Ann"), await game.phone("Bob")
    old = await link_of(ann)
    assert [entry.get("hasPersonalLink") for entry in (await game.overview())["roster"]] == [True, None]
    new = (await game.command("personal_link", playerId=ann.id))["url"].partition("#token=")[2]
    assert await link_of(ann) is None
    assert await is_refused(game, old)
    assert await link_of(await game.phone(token=new)) == new
    assert await game.refusal("personal_link", playerId="p9") == "unknown_player"


async def test_it_ends_with_a_handover_or_a_removal(game):
    ann, bob = await game.phone("Ann"), await game.phone("Bob")
    anns, bobs = await link_of(ann), await link_of(bob)
    handover = (await game.command("handover", playerId=ann.id))["url"].partition("#token=")[2]
    ann = await game.phone(token=handover)
    await game.command("kick", playerId=bob.id)
    assert await is_refused(game, anns)
    assert await is_refused(game, bobs)
    assert await link_of(ann) not in (anns, None)


async def test_a_move_that_was_not_stored_leaves_the_old_phone_and_the_link_good(server, game):
    old = await game.phone("Ann")
    link = await link_of(old)
    server.disk.full = True
    assert (await game.request_join(token=link)).answer["code"] == "storage_unavailable"
    assert (await game.phone(token=old.token)).id == old.id
    server.disk.full = False
    await game.tick()
    assert (await game.phone(token=link)).id == old.id
