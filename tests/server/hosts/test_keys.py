"""Making, renewing and withdrawing a named host's key."""

import pytest

from tests.server.harness import HOST_KEY, NOON, PARK, eventually
from tests.server.hosts.steps import ask, code, save, saved_names, session_codes
from tests.server.restarts import on
from wage.journal import StorageError


async def withdraw(server, host, query=""):
    assert (await server.as_host("DELETE", f"/api/hosts/{host['id']}{query}")).status_code == 204


async def renew(server, host):
    return (await server.as_host("POST", f"/api/hosts/{host['id']}/renew")).json()["key"]


def token_in(reply):
    return reply["url"].partition("token=")[2]


async def test_a_key_is_shown_once_and_stored_as_a_hash(server, tmp_path):
    host = await server.named_host("  Zoë's\nOwls ")
    assert (host["name"], host["url"]) == ("Zoë's Owls", f"{server.url}/gm#key={host['key']}")
    await (await server.host(key=host["key"])).under_way()
    await save(server, host["key"], "park")
    [card] = (await server.as_host("GET", "/api/hosts")).json()
    assert (card["sessions"], card["running"], card["savedGames"], "key" in card) == (1, 1, 1, False)
    assert (await ask(server, host["key"], "GET", "/api/host")).json() == {"operator": False, "host": card}
    assert not any(host["key"].encode() in f.read_bytes() for f in tmp_path.rglob("*") if f.is_file())
    metrics = (await server.as_host("GET", "/metrics")).text
    assert "Owls" not in metrics
    assert host["id"] not in metrics


async def test_a_bad_name_limit_or_id_is_refused(server, hill):
    for name in ("", " \u200b", "x" * 81):
        assert code(await server.as_host("POST", "/api/hosts", name=name)) == "bad_name"
    for limits in ({"players": -1}, {"players": 1001}, {"sesions": 1}, {"sessions": "2"}):
        assert code(await server.as_host("PATCH", f"/api/hosts/{hill['id']}", limits=limits)) == "bad_request"
    assert code(await server.as_host("DELETE", "/api/hosts/nobody")) == "unknown_host"
    assert [card["name"] for card in (await server.as_host("GET", "/api/hosts")).json()] == ["1st Hill"]


async def test_renewing_ends_the_old_key_and_keeps_the_sessions_own_links(server, hill):
    game = await server.host(key=hill["key"])
    by_key, by_token = await game.console(hill["key"]), await game.console()
    key = await renew(server, hill)
    assert (await by_key.next("goodbye"))["reason"] == "withdrawn"
    assert await by_token.heard("goodbye") == []
    assert code(await ask(server, hill["key"], "GET", "/api/sessions")) == "bad_token"
    assert await session_codes(server, key) == [game.code]


async def test_a_withdrawn_hosts_game_goes_on_and_the_operator_can_hand_it_to_someone_else(server, hill):
    game = await server.host(key=hill["key"])
    ann, bob = await game.under_way()
    tokens = [hill["key"], game.token, token_in(await game.command("cohost"))]
    consoles, operator = [await game.console(token) for token in tokens], await game.console(HOST_KEY)
    seats = [token_in(await game.command(type, playerId=bob.id)) for type in ("handover", "personal_link")]
    await ann.send("personal_link")
    await ann.next("personal_link")
    server.disk.full = True
    await withdraw(server, hill)
    for console in consoles:
        assert (await console.next("goodbye"))["reason"] == "withdrawn"
    server.disk.full = False
    await game.tick(2)

    await ann.send("sos", position=PARK)
    assert (await operator.next("alert"))["kind"] == "sos"
    assert (await ann.act("cheer", 1))["type"] == "ack"
    for token in seats:
        assert (await game.request_join(token=token)).answer["code"] == "bad_token"
    game.token = HOST_KEY
    game.token = token_in(await game.command("cohost"))
    assert await game.roster("hasPersonalLink") == [True, None]


async def test_a_withdrawn_hosts_game_does_not_start_by_itself(server, hill, lake):
    games = [await server.host(key=host["key"], startsAt=(NOON + 5) * 1000) for host in (hill, lake)]
    await withdraw(server, hill)
    for game in games:
        await game.phone("Ann", at=0), await game.phone("Bob", at=5)
        await game.tick(10)
    assert [game.session.game.running for game in games] == [False, True]
    games[0].token = HOST_KEY
    assert (await games[0].overview())["group"]["schedule"]["failure"] == "Its host was withdrawn."


async def test_a_token_stays_void_though_its_host_is_let_back_in_while_the_session_sleeps(
    start_server, crash
):
    server = await start_server(tick_seconds=0.01)
    hill = await server.named_host("Hill")
    game = await server.host(key=hill["key"], keepUntil=(NOON + 86_400) * 1000)
    await save(server, hill["key"], "park")
    server.clock.now += 7200
    await eventually(lambda: server.sessions.directory.is_unloaded(game.code))
    await withdraw(server, hill)
    key = await renew(server, hill)
    assert code(await game.request("GET")) == "bad_token"
    fresh, old_token, game.token = await server.host(key=key), game.token, key
    cohost = token_in(await game.command("cohost"))
    await game.command("next_game")

    again = await crash(server)
    path = f"/api/sessions/{game.code}"
    assert [(await ask(again, token, "GET", path)).status_code for token in (old_token, cohost)] == [401, 200]
    await on(again, fresh).overview()
    assert await saved_names(again, key) == {"park": "Ours"}


async def test_an_unreadable_session_still_belongs_to_its_host(server, hill, lake, crash):
    game = await server.host(key=hill["key"])
    await game.under_way()
    await game.tick(30)

    def flip_a_bit(folder):
        data = bytearray((path := folder / game.code / "1.wagej").read_bytes())
        data[len(data) * 3 // 4] ^= 1
        path.write_bytes(data)

    again, path = await crash(server, damage=flip_a_bit), f"/api/sessions/{game.code}"
    assert [await session_codes(again, host["key"]) for host in (hill, lake)] == [[game.code], []]
    await withdraw(again, hill)
    for token in (game.token, hill["key"], lake["key"]):
        assert code(await ask(again, token, "DELETE", path)) == "session_unreadable"
    assert (await ask(again, await renew(again, hill), "DELETE", path)).status_code == 204


async def test_erasing_a_host_deletes_their_name_and_games_and_leaves_their_sessions(server, hill, tmp_path):
    game = await server.host(key=hill["key"])
    await save(server, hill["key"], "park")
    await withdraw(server, hill, "?erase=true")
    assert (await server.as_host("GET", "/api/hosts")).json() == []
    assert not (tmp_path / "hosts" / hill["id"]).exists()
    assert "Hill" not in (tmp_path / "hosts" / "hosts.json").read_text()
    assert code(await game.request("GET")) == "bad_token"
    assert code(await game.save_as("again")) == "too_many_saved"
    assert code(await server.as_host("POST", f"/api/hosts/{hill['id']}/renew")) == "unknown_host"


async def test_a_damaged_file_of_hosts_is_never_overwritten_and_stops_a_start(server, hill, crash, tmp_path):
    (file := tmp_path / "hosts" / "hosts.json").write_text("{")
    await server.host(key=hill["key"])
    assert code(await server.as_host("POST", "/api/hosts", name="New")) == "storage_unavailable"
    assert file.read_text() == "{"
    with pytest.raises(StorageError, match=r"hosts\.json is damaged"):
        await crash(server)
