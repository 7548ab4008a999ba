"""Every route and every message, with every kind of credential and with other sessions' and hosts'."""

import re
from typing import get_args

import pytest
from starlette.routing import Route

from tests.server.harness import HOST_KEY, PARK, bearer
from wage.ruleset import Library
from wage.server.http.app import create_app
from wage.server.protocol.messages import Incoming
from wage.trackers.routes import router

OPERATOR = {"server key"}
HOST = {*OPERATOR, "its host's key", "a second host's key"}
GM = {*OPERATOR, "its host's key", "GM token", "co-host token"}
TRACKER = {"tracker token", "another session's tracker token"}
MEMBER = {*GM, "player token"}
ANYONE = None

ROUTES = {
    "GET /": ANYONE,
    "GET /j/{code}": ANYONE,
    "GET /gm": ANYONE,
    "GET /board": ANYONE,
    "GET /install": ANYONE,
    "GET /assets/{name:path}": ANYONE,
    "GET /{name}.{extension}": ANYONE,
    "GET /openapi.json": ANYONE,
    "GET /healthz": ANYONE,
    "GET /api/config": ANYONE,
    "GET /api/rulesets": ANYONE,
    "GET /api/schema": ANYONE,
    "GET /metrics": OPERATOR,
    "GET /api/host": HOST,
    "GET /api/hosts": OPERATOR,
    "POST /api/hosts": OPERATOR,
    "PATCH /api/hosts/{id}": OPERATOR,
    "DELETE /api/hosts/{id}": OPERATOR,
    "POST /api/hosts/{id}/renew": OPERATOR,
    "GET /api/sessions/{code}/rulesets": GM,
    "GET /api/rulesets/{id}": HOST,
    "PUT /api/rulesets/{id}": HOST,
    "DELETE /api/rulesets/{id}": HOST,
    "POST /api/check": HOST,
    "GET /api/courses/template": ANYONE,
    "POST /api/courses/read": HOST,
    "GET /api/sessions/{code}/course": GM,
    "POST /api/sessions/{code}/courses/read": GM,
    "POST /api/replay": HOST,
    "POST /api/results": HOST,
    "GET /api/sessions": HOST,
    "POST /api/sessions": HOST,
    "GET /api/sessions/{code}": GM,
    "DELETE /api/sessions/{code}": GM,
    "POST /api/sessions/{code}/commands": GM,
    "POST /api/sessions/{code}/import": GM,
    "GET /api/sessions/{code}/board": {*GM, "board token"},
    "GET /api/sessions/{code}/names": {"invite key"},
    "GET /api/sessions/{code}/print": GM,
    "POST /api/sessions/{code}/photos": {"player token"},
    "GET /api/sessions/{code}/photos": GM,
    "GET /api/sessions/{code}/photos/{photoId}": MEMBER,
    "DELETE /api/sessions/{code}/photos/{photoId}": GM,
    "POST /api/sessions/{code}/pictures": GM,
    "POST /api/sessions/{code}/overlay": GM,
    "GET /api/sessions/{code}/pictures/{picture}": MEMBER,
    "GET /api/sessions/{code}/push": MEMBER,
    "PUT /api/sessions/{code}/push": MEMBER,
    "DELETE /api/sessions/{code}/push/{pushId}": MEMBER,
    "GET /api/sessions/{code}/journal": GM,
    "GET /api/sessions/{code}/results": GM,
    "POST /api/sessions/{code}/results": GM,
    "GET /api/sessions/{code}/replay": GM,
    "POST /api/sessions/{code}/replay": GM,
    "GET /track/{trackerToken}": TRACKER,
    "POST /track/{trackerToken}": TRACKER,
    "GET /track/{trackerToken}/": TRACKER,
    "POST /track/{trackerToken}/": TRACKER,
}

# Each with the fields to send, and the senders who are allowed to send it.
MESSAGES = {
    "location": ({"position": PARK}, {"player", "waiting"}),
    "action": ({"actionId": "cheer"}, {"player"}),
    "late": ({"id": 1, "gameNumber": 1, "entries": []}, {"player"}),
    "choose_team": ({"teamId": "red"}, {"player"}),
    "companions": ({"names": []}, {"player"}),
    "chat": ({"text": "Hello"}, {"player"}),
    "sos": ({}, {"player"}),
    "tracker": ({}, {"player"}),
    "personal_link": ({}, {"player"}),
    "screen": ({"mayLock": True}, {"player"}),
    "on_screen": ({}, {"player", "console"}),
    "see_as": ({}, {"console"}),
    "ping": ({}, {"stranger", "refused", "waiting", "player", "console"}),
    "leave": ({}, {"player", "waiting"}),
}


@pytest.fixture
async def server(start_server):
    return await start_server(routers=[router])


async def secrets_of(game):
    ann, bob = await game.phone("Ann"), await game.phone("Bob")
    await ann.send("tracker")
    cy = await game.phone("Cy")
    withdrawn = await game.command("cohost")
    await game.command("withdraw_link", linkId=withdrawn["linkId"])
    return {
        "withdrawn co-host token": withdrawn["url"].partition("token=")[2],
        "personal token": (await game.command("personal_link", playerId=cy.id))["url"].partition("token=")[2],
        "GM token": game.token,
        "co-host token": (await game.command("cohost"))["url"].partition("token=")[2],
        "handover token": (await game.command("handover", playerId=bob.id))["url"].partition("token=")[2],
        "board token": (await game.command("board"))["token"],
        "player token": ann.token,
        "tracker token": (await ann.next("tracker"))["token"],
        "invite key": game.invite,
        "join code": game.code,
    }


@pytest.fixture
async def own_host(server):
    return await server.named_host("Ours")


@pytest.fixture
async def game(server, own_host):
    return await server.host(key=own_host["key"])


@pytest.fixture
async def foreign_credentials(server, own_host):
    second, withdrawn = await server.named_host("Second"), await server.named_host("Withdrawn")
    others = await secrets_of(await server.host(key=own_host["key"]))
    found = {"none": "", "a guess": "x" * 22} | {f"another session's {kind}": others[kind] for kind in others}
    for whose, host in {"a second host's": second, "a withdrawn host's": withdrawn}.items():
        found[f"{whose} key"] = host["key"]
        found[f"{whose} GM token"] = (await server.host(key=host["key"])).token
    await server.as_host("DELETE", f"/api/hosts/{withdrawn['id']}")
    return found


@pytest.fixture
async def credentials(game, own_host, foreign_credentials):
    return {
        "server key": HOST_KEY,
        "its host's key": own_host["key"],
        **await secrets_of(game),
        **foreign_credentials,
    }


async def test_every_route_and_message_is_classified(server):
    app = create_app(server.sessions, Library([]), server.clients, [router])
    assert {f"{method} {path}" for method, path in routes_in(app.routes) if method != "HEAD"} == set(ROUTES)
    assert {kind.__struct_config__.tag for kind in get_args(Incoming)} == {*MESSAGES, "join", "spectate"}


def routes_in(routes):
    for route in routes:
        if isinstance(route, Route):
            yield from ((method, route.path) for method in route.methods)
        else:
            yield from routes_in(route.original_router.routes)


async def opened_by(server, game, credentials, routes):
    """For each route, the kinds of credential that it does not refuse."""
    opened = {route: set() for route in routes if route != "DELETE /api/sessions/{code}"}
    for route, kinds in opened.items():
        method, pattern = route.split()
        for kind, secret in credentials.items():
            filled = {"{code}": game.code, "{trackerToken}": secret or "-"}
            path = re.sub("{.*?}", lambda field, filled=filled: filled.get(field[0], "x"), pattern)
            # The wrong query keeps each of those that are let in from starting a replay's process.
            answer = await server.http.request(
                method, f"{path}?anonymous=x", headers=bearer(secret) if secret else {}
            )
            if answer.status_code != 401:
                assert answer.status_code != 500, (route, kind)
                kinds.add(kind)
    return opened


async def test_a_route_opens_to_its_credentials_and_to_no_other(server, game, credentials):
    opened = await opened_by(server, game, credentials, ROUTES)
    assert opened == {route: ROUTES[route] or set(credentials) for route in opened}


async def test_a_withdrawn_hosts_session_opens_only_to_the_operator_and_its_players(server, game, own_host):
    ended = {"its host's key", "GM token", "co-host token", "board token"}
    credentials = {"server key": HOST_KEY, "its host's key": own_host["key"], **await secrets_of(game)}
    del credentials["join code"], credentials["handover token"]
    await server.as_host("DELETE", f"/api/hosts/{own_host['id']}")
    opened = await opened_by(server, game, credentials, [route for route in ROUTES if ROUTES[route]])
    assert opened == {route: (ROUTES[route] & set(credentials)) - ended for route in opened}


async def test_no_named_host_opens_a_session_of_the_servers_key(server, own_host):
    routes = [route for route in ROUTES if "/sessions/{code}" in route]
    opened = await opened_by(server, await server.host(), {"a host's key": own_host["key"]}, routes)
    assert not any(opened.values())


async def test_a_session_is_deleted_by_its_hosts_and_by_nobody_else(server, game, credentials):
    for kind, secret in credentials.items():
        if kind in GM:
            doomed = await server.host(key=credentials["its host's key"])
            secret = {**credentials, **await secrets_of(doomed)}[kind]
        code = doomed.code if kind in GM else game.code
        answer = await server.http.delete(f"/api/sessions/{code}", headers=bearer(secret) if secret else {})
        assert answer.status_code == (204 if kind in GM else 401), kind
    await game.overview()


async def test_saving_a_game_takes_the_host_key(game):
    assert await game.refusal("save_as", id="mine") == "host_only"


async def test_a_socket_is_welcomed_for_its_credentials_and_for_no_other(server, game, credentials):
    async def welcomed(type):
        kinds = set()
        for kind, secret in credentials.items():
            client = await server.connect()
            await client.send(type, sessionId=game.code, token=secret)
            if (await client.receive())["type"] == "welcome":
                kinds.add(kind)
        return kinds

    assert await welcomed("spectate") == GM
    assert await welcomed("join") == {"player token", "handover token", "personal token"}


async def test_only_the_sessions_own_invite_key_is_an_invitation(game, credentials):
    invited = set()
    for n, (kind, secret) in enumerate(credentials.items()):
        phone = await game.phone(f"Scout {n}", invite=secret)
        if game.session.game.player(phone.id).invited:
            invited.add(kind)
    assert invited == {"invite key"}


async def test_a_message_is_taken_from_its_senders_and_from_no_other(server, game, foreign_credentials):
    clients = {
        "stranger": await server.connect(),
        "player": await game.phone("Ann"),
        "console": await game.console(),
    }
    clients["refused"] = await game.request_join(token=foreign_credentials["another session's player token"])
    await game.command("admission", mode="approve")
    clients["waiting"] = await game.request_join("Late")
    for role in ("player", "console", "waiting"):
        for type in ("join", "spectate"):
            assert (
                await clients[role].refusal(type, sessionId=game.code, token=game.token) == "already_joined"
            )

    taken = {type: set() for type in MESSAGES}
    for type, (fields, _) in MESSAGES.items():
        for role, client in clients.items():
            await client.send(type, **fields)
            if type in ("leave", "ping"):
                answers = [await client.next("goodbye", "pong", "error")]
            else:
                answers = await client.heard()
            if not any(answer.get("code") in ("not_joined", "not_admitted", "not_gm") for answer in answers):
                taken[type].add(role)
            if role not in ("player", "console"):
                assert {answer["type"] for answer in answers} <= {"error", "pong", "goodbye"}
    assert taken == {type: roles for type, (_, roles) in MESSAGES.items()}
