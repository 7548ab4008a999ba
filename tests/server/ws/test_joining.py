import pytest
from websockets.exceptions import InvalidStatus

from tests.server.harness import HOST_KEY, eventually, north


@pytest.mark.parametrize("binary", [True, False], ids=["msgpack", "json"])
async def test_a_phone_is_welcomed_and_then_sent_the_world_each_second(game, binary):
    ann = await game.phone("Ann", at=0, binary=binary)
    assert ann.welcome["setup"]["code"] == game.code
    assert ann.welcome["setup"]["gameNumber"] == 1
    assert [entry["name"] for entry in ann.welcome["roster"]] == ["Ann"]
    await game.tick(2)
    first, second = await ann.heard()
    assert first["type"] == second["type"] == "world"
    assert second["world"]["you"]["position"] == pytest.approx(north(0))


async def test_a_phone_is_told_none_of_what_is_the_hosts(game):
    ann = await game.phone("Ann")
    assert "joinUrl" not in ann.welcome["setup"]
    assert "online" not in ann.welcome["roster"][0]


async def test_the_code_is_read_in_any_case_and_with_spaces_round_it(game):
    ann = await game.phone("Ann", sessionId=f"  {game.code.lower()} ")
    assert ann.welcome["setup"]["code"] == game.code


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"sessionId": "QQQQ", "name": "Cy"}, "unknown_session"),
        ({"name": "Ann"}, "name_taken"),
        ({"name": "  "}, "bad_name"),
        ({"name": "x" * 5000}, "bad_name"),
        ({}, "bad_name"),
        ({"name": "Ann", "token": "guess"}, "bad_token"),
    ],
)
async def test_a_refused_join_disturbs_nobody_and_can_be_tried_again(server, game, fields, code):
    await game.command("admission", mode="open")
    ann, _ = await game.under_way()
    stranger = await server.connect()
    await stranger.send("join", **{"sessionId": game.code, **fields})
    refusal = await stranger.receive()
    assert (refusal["type"], refusal["code"]) == ("error", code)
    assert refusal["message"]
    assert await ann.heard() == []
    await stranger.send("join", sessionId=game.code, name="Cy")
    assert (await stranger.receive())["playerId"] == "p3"


async def test_without_the_invite_key_a_phone_sees_nobody_until_the_start(game):
    await game.phone("Ann", at=0)
    invited, guesser = await game.phone("Bob"), await game.phone("Eve", invite="wrong")
    assert [player["id"] for player in invited.welcome["world"]["players"]] == ["p1"]
    assert guesser.welcome["world"]["players"] == []


async def test_a_token_resumes_the_same_player_and_the_newest_socket_wins(game):
    old = await game.phone("Ann")
    new = await game.phone(token=old.token)
    assert new.id == old.id
    assert (await old.next("goodbye"))["reason"] == "replaced"
    await old.closed()
    assert [entry["online"] for entry in (await game.overview())["roster"]] == [True]
    await game.tick()
    assert len(await new.heard("world")) == 1


async def test_a_token_is_no_use_in_another_session(server, game):
    ann, other = await game.phone("Ann"), await server.host()
    client = await server.connect()
    await client.send("join", sessionId=other.code, token=ann.token)
    assert (await client.receive())["code"] == "bad_token"


async def test_only_the_host_hears_that_a_screen_may_lock_and_a_new_socket_forgets_it(game):
    ann = await game.phone("Ann")
    await ann.send("screen", mayLock=True)
    await ann.heard()
    bob = await game.phone("Bob")
    assert [entry.get("screenMayLock") for entry in (await game.overview())["roster"]] == [True, None]
    assert "screenMayLock" not in bob.welcome["roster"][0]
    await game.phone(token=ann.token)
    assert "screenMayLock" not in (await game.overview())["roster"][0]


async def test_a_dropped_phone_stays_in_the_game_and_the_host_sees_it_offline(game):
    console = await game.console()
    ann = await game.phone("Ann")
    assert (await console.next("roster"))["roster"][0]["online"] is True
    await ann.socket.close()
    await eventually(lambda: len(list(game.session.subscribers)) == 1)
    await game.tick()
    assert [(e["name"], e["online"]) for e in (await console.next("roster"))["roster"]] == [("Ann", False)]


@pytest.mark.parametrize("reason", ["left", "kicked"])
async def test_leaving_or_being_kicked_ends_a_seat_for_good(server, game, reason):
    await game.command("admission", mode="open")
    ann, bob = await game.under_way()
    await (ann.send("leave") if reason == "left" else game.command("kick", playerId=ann.id))
    assert (await ann.next("goodbye"))["reason"] == reason
    await ann.closed()
    assert [entry["name"] for entry in (await bob.next("roster"))["roster"]] == ["Bob"]
    again = await server.connect()
    await again.send("join", sessionId=game.code, token=ann.token)
    assert (await again.receive())["code"] == "bad_token"
    assert (await game.phone("Ann")).id == "p3"


async def test_only_the_gm_token_or_the_host_key_may_spectate(server, game):
    ann, other = await game.phone("Ann"), await server.host()
    answers = []
    for token in (game.token, HOST_KEY, ann.token, game.invite, other.token, ""):
        client = await server.connect()
        await client.send("spectate", sessionId=game.code, token=token)
        answers.append((await client.receive()).get("code", "welcome"))
    assert answers == ["welcome"] * 2 + ["bad_token"] * 4


async def test_playing_needs_a_join_and_a_socket_joins_once(server, game):
    for client in (await server.connect(), await game.console()):
        await client.send("location", position=north(0))
        assert (await client.next("error"))["code"] == "not_joined"
    ann = await game.phone("Ann")
    await ann.send("join", sessionId=game.code, name="Twin")
    assert (await ann.next("error"))["code"] == "already_joined"


async def test_a_socket_that_does_not_join_in_time_is_closed(start_server):
    server = await start_server(join_seconds=0.3)
    ann = await (await server.host()).phone("Ann")
    idler = await server.connect()
    assert (await idler.receive())["code"] == "join_timeout"
    await idler.closed()
    assert await ann.heard("error") == []


async def test_messages_sent_straight_after_a_join_are_answered_after_its_welcome(server, game):
    await game.command("admission", mode="open")
    await game.under_way()
    server.disk.unblocked.clear()
    phone = await server.connect()
    await phone.send("join", sessionId=game.code, name="Cy")
    await phone.send("action", actionId="cheer", id="a")
    await eventually(lambda: "p3" in game.session.seats and game.session.seats["p3"].seq_of("a"))
    server.disk.unblocked.set()
    assert [message["type"] for message in await phone.heard("welcome", "ack")] == ["welcome", "ack"]


async def test_the_websocket_is_at_ws_alone_and_may_carry_a_code(server):
    assert await (await server.connect(path="/ws?code=ZOOT")).heard() == []
    with pytest.raises(InvalidStatus) as refused:
        await server.connect(path="/socket")
    assert refused.value.response.status_code == 404
    assert b'"not_found"' in refused.value.response.body


async def test_sockets_past_the_limit_are_refused(start_server):
    server = await start_server(sockets=2)
    first, _ = await server.connect(), await server.connect()
    with pytest.raises(InvalidStatus) as refused:
        await server.connect()
    assert refused.value.response.status_code == 503
    assert await first.heard() == []
