"""Checking, saving and deleting rulesets."""

import asyncio
import threading

import pytest

from tests.server.harness import PARK, POKE, bearer, north
from wage.engine import Game
from wage.ruleset import Library, parse_ruleset
from wage.ruleset.loading.yaml_writer import as_yaml

SOURCE = POKE.read_text()


def code(response):
    return response.json()["error"]["code"]


async def cards(server):
    return {card["id"]: card for card in (await server.http.get("/api/rulesets")).json()}


async def put(server, id, source=SOURCE, **more):
    return await server.as_host("PUT", f"/api/rulesets/{id}", source=source, **more)


async def test_a_saved_venue_plays_again_with_its_map_options_and_printed_codes(server, game):
    await game.command("set_options", options={"seconds": 90})
    id = (await game.command("add_zone", name="no: 1e3", **north(30)))["zoneId"]
    await game.command("set_zone", zoneId=id, challenge={"prompt": "Year?", "answers": ["1066"], "qr": True})
    assert await game.refusal("save_as", id="park") == "host_only"
    assert (await game.save_as("park", name="Our park")).status_code == 200
    assert code(await game.save_as("park")) == "exists"

    card = (await cards(server))["park"]
    assert (card["name"], card["origin"], card["placed"]) == ("Our park", "saved", True)
    was = (await game.overview())["setup"]
    now = (await (await server.host(ruleset="park", placement=None, seed=2)).overview())["setup"]
    assert now["map"] == was["map"]
    assert now["venue"]["zones"][1]["challenge"] == was["venue"]["zones"][1]["challenge"]
    assert now["options"][0]["value"] == 90
    assert [path.name for path in server.rulesets_folder.iterdir()] == ["park.yaml"]


@pytest.mark.parametrize("id", Library().ids())
def test_every_bundled_game_is_written_as_a_venue_that_loads_back_the_same(id):
    game = Game(Library().load(id))
    for placing in game.placing(**PARK):
        game.apply(placing)
    document = game.venue_document()
    assert parse_ruleset(as_yaml(document)).document == document


@pytest.mark.parametrize(
    "text",
    [*["no", "null", "1e3", "007", "1_000", "", " a", "a ", "a: b", "a #b", "*a", "a, b", "~", "é 🦊"],
     *["a\nb\n", " a\n\n", "a \nb", "a\tb", "a\x00", "a\u2028b", "a\x85b", "\\ud83d\\ude00", "word " * 400]],
    ids=lambda text: ascii(text[:12]),
)  # fmt: skip
def test_any_text_is_written_so_that_it_reads_back_the_same(text):
    document = parse_ruleset(SOURCE).document | {"catalog": {"abstract": text}, "gameState": {"on": text}}
    assert parse_ruleset(as_yaml(document)).document == document


async def test_a_source_is_saved_as_typed_replaced_and_deleted(server):
    typed = f"# Mine é\n{SOURCE}"
    assert (await put(server, "mine", typed)).json() == (await cards(server))["mine"]
    assert (await server.as_host("GET", "/api/rulesets/mine")).json() == {"source": typed}
    assert code(await put(server, "mine")) == "exists"
    assert code(await put(server, "mine", "name: [", replace=True)) == "bad_ruleset"
    assert (server.rulesets_folder / "mine.yaml").read_text() == typed
    await put(server, "mine", "extends: tag\nname: Mine", replace=True)
    game = await server.host(ruleset="mine")
    assert (await server.as_host("DELETE", "/api/rulesets/mine")).status_code == 204
    assert code(await server.as_host("GET", "/api/rulesets/mine")) == "unknown_ruleset"
    assert (await game.overview())["setup"]["name"] == "Mine"


async def test_an_id_is_a_safe_file_name_and_hides_no_other_game(server, game):
    for id in ("../up", "a/b", "a.b", ".a", "Park", "a b", "a\n", "x" * 65):
        assert code(await game.save_as(id)) == "bad_id", id
    for id in ("tag", "poke", "game", "nul"):
        assert code(await put(server, id, replace=True)) == "reserved_id", id
    assert code(await server.as_host("DELETE", "/api/rulesets/tag")) == "not_saved"
    assert not server.rulesets_folder.exists()
    server.rulesets_folder.mkdir()
    (server.rulesets_folder / "tag.yaml").write_text(SOURCE)
    assert (await cards(server))["tag"]["name"] == "Tag"


async def test_a_change_that_would_break_a_saved_game_is_undone(server):
    await put(server, "base")
    await put(server, "heir", "extends: base\nname: Heir")
    assert code(await server.as_host("DELETE", "/api/rulesets/base")) == "in_use"
    assert code(await put(server, "base", "extends: heir", replace=True)) == "in_use"
    assert (server.rulesets_folder / "base.yaml").read_text() == SOURCE
    assert {"base", "heir"} <= set(await cards(server))


async def test_a_server_that_writes_nothing_says_so(start_server):
    server = await start_server(saving=False)
    for response in (await put(server, "mine"), await (await server.host()).save_as("mine")):
        assert "--no-journal" in response.json()["error"]["message"]


async def test_saving_is_refused_past_the_limit_and_when_the_folder_is_unusable(start_server):
    server = await start_server(saved_rulesets=1)
    server.rulesets_folder.touch()
    assert code(await put(server, "one")) == "storage_unavailable"
    server.rulesets_folder.unlink()
    await put(server, "one")
    assert code(await put(server, "two")) == "too_many_saved"
    assert (await put(server, "one", replace=True)).status_code == 200


async def test_sources_and_checks_need_the_host_key(server, game):
    for method, path in [
        ("POST", "/api/check"),
        *((m, "/api/rulesets/tag") for m in ("GET", "PUT", "DELETE")),
    ]:
        response = await server.http.request(method, path, json={"source": ""}, headers=bearer(game.token))
        assert code(response) == "bad_token"


async def test_a_check_gives_errors_or_else_warnings_and_a_preview(server):
    async def check(source):
        return (await server.as_host("POST", "/api/check", source=source)).json()

    wrong = await check(SOURCE.replace("maxPlayers", "maxPlayer"))
    assert ([(p["line"], p["severity"]) for p in wrong["problems"]], wrong["preview"]) == (
        [(7, "error")],
        None,
    )
    odd = await check(SOURCE.replace("countdownSeconds: {option: seconds}", ""))
    assert {problem["severity"] for problem in odd["problems"]} == {"warning"}
    assert odd["preview"]["placement"] == {"lat": 0, "lng": 0, "rotationDegrees": 0, "scale": 1}


async def test_slow_checks_hold_up_no_game_and_do_not_pile_up(start_server, monkeypatch):
    server = await start_server(waiting_checks=1)
    release = threading.Event()
    monkeypatch.setattr("wage.server.http.routes.rulesets.lint_ruleset", lambda _: release.wait(10) and [])
    checks = [asyncio.create_task(server.as_host("POST", "/api/check", source=SOURCE)) for _ in range(3)]
    assert code(await next(asyncio.as_completed(checks))) == "busy"
    await (await server.host()).under_way()
    release.set()
    assert sorted(response.status_code for response in await asyncio.gather(*checks)) == [200, 200, 429]
