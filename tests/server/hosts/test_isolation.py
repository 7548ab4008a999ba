"""A named host sees nothing of another's, and the operator sees everything."""

from tests.pictures.samples import plain
from tests.server.harness import HOST_KEY, eventually
from tests.server.hosts.steps import ask, code, save, save_venue, saved_names, session_codes


async def test_each_host_lists_their_own_sessions_and_the_operator_everyones(server, game, hill, lake, crash):
    ours, theirs = await server.host(key=hill["key"]), await server.host(key=lake["key"])
    await ours.command("next_game")
    for one in (server, await crash(server)):
        assert await session_codes(one, hill["key"]) == [ours.code]
        assert await session_codes(one, HOST_KEY, f"?host={lake['id']}") == [theirs.code]
        cards = (await one.as_host("GET", "/api/sessions")).json()
        owners = {game.code: None, ours.code: hill["id"], theirs.code: lake["id"]}
        assert {card["code"]: card["hostId"] for card in cards} == owners
    for other in (lake["id"], "nobody", ""):
        assert code(await ask(server, hill["key"], "GET", f"/api/sessions?host={other}")) == "host_only"


async def test_two_hosts_can_save_under_one_id_and_neither_finds_the_others(server, hill, lake):
    for key, name in ((HOST_KEY, "Own"), (hill["key"], "Hill"), (lake["key"], "Lake")):
        assert (await save(server, key, "park", name)).status_code == 200
    await save(server, lake["key"], "secret_wood")
    await save(server, HOST_KEY, "secret_field")
    game = await server.host(key=hill["key"], ruleset="park")
    assert (await game.overview())["setup"]["name"] == "Hill"
    assert await saved_names(server, hill["key"]) == {"park": "Hill"}
    assert await saved_names(server, game.token, f"/api/sessions/{game.code}/rulesets") == {"park": "Hill"}

    for id in ("secret_wood", "secret_field", "secret_woo", f"../{lake['id']}/secret_wood"):
        answers = [
            await game.attempt("next_game", ruleset=id),
            await server.create(hill["key"], ruleset=id),
            await server.create(hill["key"], source=f"extends: {id}"),
            await save(server, hill["key"], "copy", source=f"extends: {id}"),
            await ask(server, hill["key"], "GET", f"/api/rulesets/{id}"),
            await ask(server, hill["key"], "DELETE", f"/api/rulesets/{id}"),
        ]
        assert [answer.status_code for answer in answers] == [404, 404, 422, 422, 404, 404], id
        # No "did you mean" may offer another host's id.
        assert not any("secret_" in answer.text.replace(id, "") for answer in answers), id
    await ask(server, hill["key"], "DELETE", "/api/rulesets/park")
    assert (await saved_names(server, lake["key"]))["park"] == "Lake"


async def test_the_operator_opens_a_hosts_games_and_saves_into_that_hosts_library(server, hill, lake):
    game = await server.host(key=hill["key"])
    assert await game.refusal("save_as", id="wood") == "host_only"
    assert (await save_venue(game, HOST_KEY, "wood", name="Wood")).status_code == 200
    assert await saved_names(server, HOST_KEY) == {}
    assert await saved_names(server, HOST_KEY, f"/api/rulesets?host={hill['id']}") == {"wood": "Wood"}
    assert (await (await server.host(ruleset="wood")).overview())["setup"]["name"] == "Wood"
    await save(server, lake["key"], "wood")
    assert code(await server.as_host("GET", "/api/rulesets/wood")) == "unknown_ruleset"
    assert "Wood" in (await server.as_host("GET", f"/api/rulesets/wood?host={hill['id']}")).text


async def test_a_private_game_is_listed_only_to_its_host_until_a_save_says_otherwise(server, game, hill):
    await save(server, HOST_KEY, "open", "Open")
    assert (await save(server, HOST_KEY, "closed", private=True)).json()["private"] is True
    await game.save_as("venue", private=True)
    await save(server, HOST_KEY, "closed", replace=True)
    assert code(await save(server, HOST_KEY, "open", source="name: [", replace=True, private=True))
    await save(server, hill["key"], "theirs", private=False)
    for stranger in (None, "a-guess", game.token):
        assert await saved_names(server, stranger) == {"open": "Open"}
    assert (await saved_names(server, HOST_KEY)).keys() == {"open", "closed", "venue"}
    await game.command("next_game", ruleset="closed")

    await save(server, HOST_KEY, "closed", replace=True, private=False)
    await server.as_host("DELETE", "/api/rulesets/venue")
    await save(server, HOST_KEY, "venue")
    assert (await saved_names(server, None)).keys() == {"open", "closed", "venue"}


async def test_a_saved_picture_reaches_only_its_hosts_sessions(server, hill, lake):
    game = await server.host(key=hill["key"], ruleset="scavenger_hunt")
    picture = (await game.request("POST", "/pictures", content=plain("blue"))).json()["picture"]
    await game.command("set_zone", zoneId="one", challenge={"answers": ["crow"], "picture": picture})
    await save_venue(game, hill["key"], "birds")
    source = (await ask(server, hill["key"], "GET", "/api/rulesets/birds")).json()["source"]
    for key, status in ((hill["key"], 200), (lake["key"], 404)):
        other = await server.host(key=key, ruleset=None, source=source, placement=None)
        assert (await other.request("GET", f"/pictures/{picture}")).status_code == status


async def test_an_idle_session_leaves_its_map_and_its_games_with_its_own_host(start_server, tmp_path):
    server = await start_server(tick_seconds=0.01, finished_days=1)
    hill = await server.named_host("Hill")
    games = [await server.host(key=key) for key in (hill["key"], HOST_KEY)]
    for game in games:
        await game.command("add_zone", name="Oak")
        await game.under_way()
        await game.command("end")
    server.clock.now += 3700
    await eventually(lambda: not any(game.journal().parent.exists() for game in games))
    for key, game in zip((hill["key"], HOST_KEY), games, strict=True):
        assert [*(await saved_names(server, key)).values()] == [f"Poke (from {game.code})"]
    assert await saved_names(server, None) == {}
    [kept] = (tmp_path / "finished" / hill["id"]).iterdir()
    assert kept.name.startswith(games[0].code)
    server.clock.now += 2 * 86_400
    await eventually(lambda: not kept.exists())


async def test_a_hosts_key_passes_the_throttle_only_for_their_own_sessions(start_server):
    server = await start_server(wrong_codes_per_minute=1)
    key = (await server.named_host("Hill"))["key"]
    ours, theirs = await server.host(key=key), await server.host()
    answers = [await ask(server, key, "GET", f"/api/sessions/{one}") for one in ("1", ours.code, theirs.code)]
    assert [answer.status_code for answer in answers] == [404, 200, 429]
