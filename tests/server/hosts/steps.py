"""Requests with one host's key."""

from tests.server.harness import bearer


def code(response):
    return response.json()["error"]["code"]


async def ask(server, key, method, path, **body):
    return await server.http.request(method, path, json=body or None, headers=bearer(key) if key else {})


async def save(server, key, id, name="Ours", **more):
    source = f"extends: poke\nname: {name}"
    return await ask(server, key, "PUT", f"/api/rulesets/{id}", **{"source": source, **more})


async def save_venue(game, key, id, **more):
    path = f"/api/sessions/{game.code}/commands"
    return await ask(game.server, key, "POST", path, type="save_as", id=id, **more)


async def saved_names(server, key, path="/api/rulesets"):
    cards = (await ask(server, key, "GET", path)).raise_for_status().json()
    return {card["id"]: card["name"] for card in cards if card["origin"] == "saved"}


async def session_codes(server, key, query=""):
    return [card["code"] for card in (await ask(server, key, "GET", f"/api/sessions{query}")).json()]
