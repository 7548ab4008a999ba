"""Guessing join codes, from behind a proxy that says which address each guess is from."""

import time
from collections import defaultdict

import pytest

from tests.server.harness import HOST_KEY, NOON, bearer, eventually
from wage.server.common.client_address import LOOPBACK
from wage.server.registry.join_throttle import REFUSAL_SECONDS

# Only ever written in headers. Every connection is over loopback.
CARRIER, ELSEWHERE = "203.0.113.7", "203.0.113.8"
WRONG = [f"XXX{letter}" for letter in "ABCDEFGHIJ"]


@pytest.fixture
async def server(start_server):
    return await start_server(trusted_proxies=LOOPBACK)


async def say(server, type, code, address=CARRIER, **fields):
    client = await server.connect(additional_headers={"X-Forwarded-For": address})
    await client.send(type, sessionId=code, **fields)
    answer = await client.receive()
    return answer.get("code", answer["type"])


async def ask(server, code, token="guess", method="GET", path="", address=CARRIER):
    headers = {**bearer(token), "X-Forwarded-For": address}
    body = b" " * 40_000 if path == "/commands" else None
    return await server.http.request(method, f"/api/sessions/{code}{path}", headers=headers, content=body)


async def use_up(server, address=CARRIER):
    for code in WRONG:
        assert (await ask(server, code, address=address)).status_code == 404


WAYS = {
    "join": lambda server, code: say(server, "join", code, name="Eve"),
    "resume": lambda server, code: say(
        server, "join", code, token="guess", invite="guess", joinId="guessing"
    ),
    "spectate": lambda server, code: say(server, "spectate", code, token="guess"),
    "get": ask,
    "delete": lambda server, code: ask(server, code, method="DELETE"),
    "large body": lambda server, code: ask(server, code, method="POST", path="/commands"),
}


@pytest.mark.parametrize("way", WAYS)
async def test_every_way_of_asking_counts_and_is_then_answered_alike_for_any_code(server, game, way):
    async def answer(code):
        got = await WAYS[way](server, code)
        return got if isinstance(got, str) else got.json()["error"]["code"]

    assert [await answer(code) for code in WRONG] == ["unknown_session"] * 10
    assert [await answer(code) for code in (game.code, "XXXX", WRONG[0])] == ["throttled"] * 3
    assert await say(server, "join", game.code, ELSEWHERE, name="Ann") == "welcome"
    server.clock.now += 60
    assert await answer("XXXX") == "unknown_session"


async def test_no_route_tells_a_throttled_address_a_live_code_from_a_dead_one(server, game):
    await use_up(server)
    paths = (await server.http.get("/openapi.json")).json()["paths"]
    routes = [(method, path) for path in paths for method in paths[path] if "{code}" in path]
    assert len(routes) >= 10
    for method, path in [*routes, ("get", "/j/{code}")]:
        for credential in ({}, bearer("guess")):
            headers = {**credential, "X-Forwarded-For": CARRIER}
            live, dead = [
                await server.http.request(
                    method, path.format_map(defaultdict(int, code=code)), headers=headers
                )
                for code in (game.code, "XXXX")
            ]
            assert (live.status_code, live.text) == (dead.status_code, dead.text), path
    refused = await ask(server, game.code)
    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "60")
    assert refused.json()["error"]["details"] == {"limit": 10, "retryAfterMs": 60_000}


async def test_whoever_holds_a_secret_of_the_session_is_never_throttled(server, game):
    ann, bob, other = await game.phone("Ann"), await game.phone("Bob"), await server.host()
    handover = (await game.command("handover", playerId=bob.id))["url"].partition("token=")[2]
    cohost = (await game.command("cohost"))["url"].partition("token=")[2]
    await use_up(server)

    for n in range(30):
        assert await say(server, "join", game.code, name=f"Scout {n}", invite=game.invite) == "welcome"
    for token in (ann.token, handover):
        assert await say(server, "join", game.code, token=token) == "welcome"
    for token in (game.token, cohost, HOST_KEY):
        assert await say(server, "spectate", game.code, token=token) == "welcome"
        assert (await ask(server, game.code, token)).status_code == 200
    await game.command("admission", mode="approve")
    for address in (ELSEWHERE, CARRIER):
        assert await say(server, "join", game.code, address, name="Late", joinId="late-comer") == "waiting"

    assert (
        await say(server, "join", other.code, name="Eve", invite=game.invite, token=ann.token) == "throttled"
    )
    assert (await ask(server, other.code, game.token)).status_code == 429


async def test_phones_that_keep_trying_a_dead_session_use_one_guess_between_them(server, game):
    for n in range(30):
        assert await say(server, "join", " dead" if n % 2 else "DEAD", token=f"t{n}") == "unknown_session"
    assert await say(server, "join", game.code, name="Ann") == "welcome"


async def test_asking_while_throttled_does_not_make_it_last(server, game):
    await use_up(server)
    server.clock.now += 59
    assert await say(server, "join", "XXXX", token="old") == "throttled"
    server.clock.now += 1
    await use_up(server)


async def test_a_throttled_guess_loads_no_stored_session_but_its_token_does(start_server):
    server = await start_server(trusted_proxies=LOOPBACK, tick_seconds=0.01)
    game = await server.host(keepUntil=(NOON + 86_400) * 1000)
    server.clock.now += 3600
    await eventually(lambda: not list(server.sessions))
    await use_up(server)
    for code in (game.code, "XXXX"):
        began = time.monotonic()
        assert await say(server, "join", code, name="Eve", token="guess") == "throttled"
        assert time.monotonic() - began > REFUSAL_SECONDS * 0.9
    assert list(server.sessions) == []
    assert await say(server, "join", game.code, name="Ann", invite=game.invite) == "welcome"


async def test_an_ipv6_subscriber_is_one_address(server, game):
    for n, code in enumerate(WRONG):
        await ask(server, code, address=f"2001:db8:0:1::{n}")
    assert await say(server, "join", game.code, "2001:db8:0:1:ffff::", name="Eve") == "throttled"
    assert await say(server, "join", game.code, "2001:db8:0:2::", name="Ann") == "welcome"


async def test_a_forwarded_address_is_no_way_round_without_a_trusted_proxy(start_server):
    server = await start_server()
    for n, code in enumerate(WRONG):
        await ask(server, code, address=f"203.0.113.{n}")
    assert await say(server, "join", "XXXX", "203.0.113.99", name="Eve") == "throttled"
    assert (await ask(server, "XXXX", address="203.0.113.98")).status_code == 429


async def test_only_so_many_addresses_are_remembered(start_server):
    server = await start_server(trusted_proxies=LOOPBACK, addresses=2, wrong_codes_per_minute=1)
    addresses = [f"203.0.113.{n}" for n in (1, 2, 3, 3, 2, 1)]
    statuses = [(await ask(server, "XXXX", address=address)).status_code for address in addresses]
    assert statuses == [404, 404, 404, 429, 429, 404]
