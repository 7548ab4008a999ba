import json

import pytest

from tests.server.harness import HOST_KEY, PARK, POKE, bearer


def failure(response):
    error = response.json()["error"]
    assert set(error) == {"code", "message", "details"}
    assert error["message"]
    return response.status_code, error["code"]


async def test_the_open_routes_need_no_credential(server):
    assert (await server.http.get("/healthz")).json() == {"status": "ok"}
    assert set((await server.http.get("/api/config")).json()) == {"tileUrl", "tileAttribution"}
    cards = {card["id"]: card for card in (await server.http.get("/api/rulesets")).json()}
    assert (cards["tag"]["name"], cards["tag"]["origin"]) == ("Tag", "bundled")
    assert (cards["tag"]["category"], cards["tag"]["goodFirstGame"]) == ("chasing", True)
    assert cards["tag"]["icon"] == {"type": "mdi", "value": "run-fast", "color": "#c0266d"}
    assert cards["poke"] == {
        "id": "poke",
        "name": "Poke",
        "abstract": "A small game for testing the server.",
        "players": None,
        "origin": "folder",
        "placed": False,
        "teams": ["Red", "Blue"],
        "teamChoice": True,
        "hasBots": True,
        "languages": ["en"],
        "options": (await (await server.host()).overview())["setup"]["options"],
    }


async def test_a_new_session_comes_with_its_links(server, game):
    assert game.created["joinUrl"] == f"{server.url}/j/{game.code}#invite={game.invite}"
    assert game.created["gmUrl"] == f"{server.url}/gm#code={game.code}&token={game.token}"
    assert (await game.console()).welcome["setup"]["joinUrl"] == game.created["joinUrl"]


async def test_links_use_the_public_url(start_server):
    game = await (await start_server(public_url="https://games.example")).host()
    assert game.created["joinUrl"].startswith("https://games.example/j/")


async def test_a_session_can_be_made_from_text_with_options_a_seed_and_a_placement(server):
    placement = {**PARK, "rotationDegrees": 90, "scale": 2}
    game = await server.host(
        ruleset=None, source=POKE.read_text(), options={"seconds": 30}, seed=7, placement=placement
    )
    setup = (await game.overview())["setup"]
    assert setup["placement"] == pytest.approx(placement)
    assert (setup["options"][0]["value"], game.session.game.seed) == (30, 7)


async def test_the_list_of_sessions_follows_each_ones_status(server, game):
    async def card():
        [only] = (await server.http.get("/api/sessions", headers=bearer(HOST_KEY))).json()
        return only

    assert await card() == {
        "code": game.code,
        "name": "Poke",
        "status": "stopped",
        "paused": False,
        "players": 0,
        "people": 0,
        "alerts": 0,
        "sos": 0,
        "beingHelped": [],
        "leftWhileOut": [],
        "awaited": [],
        "keepUntil": None,
        "startsAt": None,
        "unreadable": None,
        "hostId": None,
    }
    await game.under_way()
    for command in ("pause", "resume", "end"):
        await game.command(command)
        shown, world = await card(), await game.world()
        assert (shown["status"], shown["paused"], shown["players"]) == (world["status"], world["paused"], 2)


async def test_each_route_takes_only_its_own_credentials(server, game):
    ann, other = await game.phone("Ann"), await server.host()
    own = f"/api/sessions/{game.code}"
    wrong_tokens = [ann.token, game.invite, other.token, HOST_KEY[:-1]]
    for method, path, body, refused in [
        ("GET", "/api/sessions", None, [game.token, *wrong_tokens]),
        ("POST", "/api/sessions", {"ruleset": "poke"}, [game.token, *wrong_tokens]),
        ("GET", own, None, wrong_tokens),
        ("GET", f"{own}/journal", None, wrong_tokens),
        ("GET", f"{own}/print", None, wrong_tokens),
        ("POST", f"{own}/commands", {"type": "set_options", "options": {"seconds": 9}}, wrong_tokens),
        ("DELETE", own, None, wrong_tokens),
    ]:
        assert failure(await server.http.request(method, path, json=body)) == (401, "no_token")
        for token in refused:
            response = await server.http.request(method, path, json=body, headers=bearer(token))
            assert failure(response) == (401, "bad_token")
        assert (await server.http.request(method, path, json=body, headers=bearer(HOST_KEY))).is_success


async def test_a_bad_ruleset_is_refused_with_its_place_and_disturbs_no_game(server, game):
    ann, _ = await game.under_way()
    text = POKE.read_text().replace("rangeMeters", "rangeMetres")
    response = await server.create(source=text)
    assert failure(response) == (422, "bad_ruleset")
    [problem] = response.json()["error"]["details"]["problems"]
    assert text.splitlines()[problem["line"] - 1][problem["column"] - 1 :].startswith("rangeMetres")
    assert "rangeMeters" in problem["message"]
    assert (await ann.act("poke", "a"))["type"] == "ack"
    assert [path.name for path in server.folder.iterdir()] == [game.code]


async def test_a_session_that_cannot_be_made_as_asked_leaves_nothing_behind(server):
    assert failure(await server.create(ruleset="../rulesets/tag")) == (404, "unknown_ruleset")
    assert failure(await server.create(ruleset="poke", options={"seconds": 1})) == (422, "bad_option")
    assert failure(await server.create(source="")) == (422, "bad_ruleset")
    assert failure(await server.create()) == (422, "bad_request")
    assert failure(await server.create(ruleset="poke", source="name: x")) == (422, "bad_request")
    assert not server.folder.exists()


async def test_a_malformed_body_is_refused_by_field(server, game):
    commands = f"/api/sessions/{game.code}/commands"
    for path, body, field in [
        ("/api/sessions", {"ruleset": 7}, "ruleset"),
        ("/api/sessions", {"source": "name: \ud800"}, "source"),
        ("/api/sessions", {"ruleset": "poke", "seed": 10**30}, "seed"),
        ("/api/sessions", {"ruleset": "poke", "placement": {"lat": 95, "lng": 0}}, "placement.lat"),
        ("/api/sessions", {"ruleset": "poke", "option": {}}, "option"),
        (commands, {}, "type"),
        (commands, {"type": "explode"}, "type"),
        (commands, {"type": "place", "lat": float("nan"), "lng": 0}, "lat"),
        (commands, {"type": "place", "lat": "51", "lng": 0}, "lat"),
        (commands, {"type": "place", "lat": 51}, "lng"),
        (commands, {"type": "place", **PARK, "scale": 0}, "scale"),
        (commands, {"type": "add_bots", "classId": "stroller", "count": -1}, "count"),
        (commands, {"type": "set_options", "options": {"seconds": 10**400}}, "options.seconds"),
        (commands, {"type": "set_options", "options": {"seconds": float("nan")}}, "options.seconds"),
        (commands, {"type": "set_options", "options": {"seconds": [1]}}, "options.seconds"),
    ]:
        headers = {**bearer(HOST_KEY), "Content-Type": "application/json"}
        response = await server.http.post(path, content=json.dumps(body), headers=headers)
        assert failure(response) == (422, "bad_request"), body
        assert response.json()["error"]["details"] == {"field": field}


async def test_every_other_bad_request_gets_a_structured_error(start_server):
    server = await start_server(request_bytes=100_000)
    as_json = {**bearer(HOST_KEY), "Content-Type": "application/json"}

    async def post(content, headers=as_json):
        return failure(await server.http.post("/api/sessions", content=content, headers=headers))

    assert (
        await post("{oops") == await post(b"\xff\xfe\xfd") == await post("[" * 90_000) == (400, "bad_request")
    )
    assert await post("") == await post("[]") == (422, "bad_request")
    assert await post("ruleset=poke", bearer(HOST_KEY)) == (422, "bad_request")
    assert await post(" " * 100_001) == (413, "too_large")
    assert failure(await server.http.get("/api/nothing")) == (404, "not_found")
    assert failure(await server.http.put("/api/rulesets")) == (405, "method_not_allowed")
    assert failure(await server.http.get("/api/sessions/QQQQ", headers=as_json)) == (404, "unknown_session")


async def test_a_command_that_the_game_refuses_is_a_conflict(server):
    game = await server.host(placement=None)
    assert failure(await game.attempt("start")) == (409, "not_ready")
    assert failure(await game.attempt("kick", playerId="p9")) == (409, "unknown_player")
    assert (await game.overview())["problems"]


async def test_bots_are_added_and_removed(game):
    await game.command("add_bots", classId="stroller", count=3)
    first, second, third = (entry["id"] for entry in (await game.overview())["roster"])
    await game.command("remove_bot", playerId=first)
    await game.command("kick", playerId=second)
    assert [entry["id"] for entry in (await game.overview())["roster"]] == [third]


async def test_the_openapi_description_matches_what_is_served(server):
    description = (await server.http.get("/openapi.json")).json()
    for path, operations in description["paths"].items():
        for operation in operations.values():
            for status, response in operation["responses"].items():
                assert status == "204" or all(body["schema"] for body in response["content"].values()), path
    assert "HTTPValidationError" not in description["components"]["schemas"]
    commands = description["paths"]["/api/sessions/{code}/commands"]["post"]["requestBody"]
    assert "next_game" in commands["content"]["application/json"]["schema"]["discriminator"]["mapping"]
    assert (await server.http.get("/docs")).status_code == 404
