"""What a venue keeps when it is saved and changed: its name, its printed codes and its halves."""

import pytest

from tests.server.harness import PARK, eventually, north
from tests.server.restarts import on

RIDDLE = {"prompt": "Who?", "answers": ["me"]}


async def setup(game):
    return (await game.overview())["setup"]


async def codes(game):
    return [zone["challenge"] and zone["challenge"]["code"] for zone in (await setup(game))["venue"]["zones"]]


@pytest.fixture
async def lake(server):
    """A session of a saved venue."""
    await (await server.host(ruleset="scavenger_hunt")).save_as("lake", name="Lake")
    return await server.host(ruleset="lake", placement=None)


@pytest.mark.parametrize("off", [RIDDLE, None], ids=["code", "clue"])
async def test_a_printed_code_is_the_same_after_it_was_turned_off(lake, off):
    printed = await codes(lake)
    for challenge in (off, off, {**RIDDLE, "qr": True}):
        await lake.command("set_zone", zoneId="one", challenge=challenge)
    assert await codes(lake) == printed


async def test_a_code_that_is_off_is_saved_with_the_venue(server):
    game = await server.host(ruleset="scavenger_hunt")
    printed = await codes(game)
    await game.command("set_zone", zoneId="one", challenge=RIDDLE)
    await game.save_as("lake")
    again = await server.host(ruleset="lake", placement=None)
    assert (await codes(again))[1] is None
    await again.command("set_zone", zoneId="one", challenge={**RIDDLE, "qr": True})
    assert await codes(again) == printed


async def test_a_new_name_is_on_the_poster_the_card_the_phones_and_the_next_save(server, lake):
    console, phone = await lake.console(), await lake.phone("Ann")
    await lake.save_as("pond", name="Pond")
    for client in (console, phone):
        assert (await client.next("setup"))["setup"]["name"] == "Pond"
    assert "Pond</h1>" in (await lake.request("GET", "/print")).text
    cards = (await server.as_host("GET", "/api/sessions")).json()
    assert [card["name"] for card in cards if card["code"] == lake.code] == ["Pond"]
    await lake.command("next_game")
    await lake.save_as("again")
    assert "name: Pond" in (await server.as_host("GET", "/api/rulesets/again")).json()["source"]
    await lake.command("next_game", ruleset="tag")
    assert ((await setup(lake))["name"], (await setup(lake))["saved"]) == ("Tag", None)


async def test_a_save_over_a_newer_revision_is_refused_from_the_editor_and_from_a_session(server, lake):
    async def put(source, **fields):
        return await server.as_host("PUT", "/api/rulesets/lake", source=source, replace=True, **fields)

    opened = await server.as_host("GET", "/api/rulesets/lake")
    source, revision = opened.json()["source"], opened.headers["ETag"].strip('"')
    assert (await setup(lake))["saved"] == {"id": "lake", "revision": revision}
    await lake.command("set_zone", zoneId="one", name="Oak")
    await lake.save_as("lake", ifRevision=revision)

    refusal = (await put(source + "# a draft\n", ifRevision=revision)).json()["error"]
    newer = (await setup(lake))["saved"]["revision"]
    assert (refusal["code"], refusal["details"]) == ("stale_save", {"revision": newer})
    assert "Oak" in (await server.as_host("GET", "/api/rulesets/lake")).json()["source"]

    for _ in ("a save", "the same again, as after a lost reply"):
        assert (await put(source + "# a draft\n", ifRevision=newer)).status_code == 200
    stale = await server.as_host(
        "POST", f"/api/sessions/{lake.code}/commands", type="save_as", id="lake", ifRevision=newer
    )
    assert stale.json()["error"]["code"] == "stale_save"
    assert (await put(source)).status_code == 200


async def test_halves_that_a_redrawn_field_leaves_behind_are_named_and_refitted(server):
    async def misfits(game):
        return (await setup(game))["venue"]["misfits"]

    game = await server.host(ruleset="capture_the_flag")
    await game.command("place", **PARK, scale=1.5, rotationDegrees=180)
    assert await misfits(game) == []
    strip = [
        {**north(y), "lng": PARK["lng"] + x}
        for x, y in ((-1e-3, -300), (1e-3, -300), (1e-3, 300), (-1e-3, 300))
    ]
    await game.command("set_zone", zoneId="field", outline=strip)
    for zone, meters in {"red_base": 260, "blue_jail": 200, "blue_base": -260, "red_jail": -200}.items():
        await game.command("place", zoneId=zone, **north(meters))
    found = await misfits(game)
    assert found[:2] == ["Red half and Blue half cover only 35% of Field", "Red base is not in Red half"]

    await game.save_as("strip")
    assert (await misfits(await server.host(ruleset="strip", placement=None)))[:2] == found[:2]

    await game.command("divide_area")
    assert await misfits(game) == []
    field, red, blue = [zone["areaSquareMeters"] for zone in (await setup(game))["venue"]["zones"][:3]]
    assert red == pytest.approx(field / 2, rel=0.01) == blue
    await game.command("undo_map")
    assert await misfits(game) == found
    await game.command("place", zoneId="blue_base", **north(260))
    assert await game.refusal("divide_area") == "nothing_to_divide"


async def test_a_map_is_prepared_once_it_is_saved_or_a_zone_is_changed(server, lake):
    game = await server.host(ruleset="king_of_the_hill")
    await game.command("place", **north(30), scale=2)
    assert [(await setup(one))["venue"]["prepared"] for one in (game, lake)] == [False, True]
    await game.command("place", zoneId="middle", **north(5))
    assert (await setup(game))["venue"]["prepared"]
    assert await game.refusal("divide_area") == "nothing_to_divide"


async def test_the_console_is_told_whether_the_library_has_the_map_as_it_is(server, lake, crash):
    async def unsaved_after(type, **fields):
        await game.command(type, **fields)
        return (await setup(game))["unsavedVenue"]

    assert not (await setup(lake))["unsavedVenue"]
    game = await server.host(ruleset="scavenger_hunt")
    assert not await unsaved_after("place", **north(30), scale=2)
    assert await unsaved_after("add_zone", **north(60))
    await game.save_as("pond")
    assert await unsaved_after("set_zone", zoneId="one", name="Oak")
    assert not await unsaved_after("undo_map")
    game = on(await crash(server), game)
    assert not await unsaved_after("next_game")
    assert await unsaved_after("place", zoneId="one", **north(5))
    assert await unsaved_after("next_game")
    assert not await unsaved_after("next_game", ruleset="pond")


async def saved_cards(server):
    return [one for one in (await server.as_host("GET", "/api/rulesets")).json() if one["origin"] == "saved"]


@pytest.mark.parametrize("down", [False, True], ids=["running", "switched off"])
async def test_an_idle_session_leaves_its_unsaved_map_in_the_library(start_server, crash, down):
    server = await start_server(tick_seconds=0.01)
    games = drawn, saved, _ = [await server.host(ruleset="scavenger_hunt") for _ in range(3)]
    for game in drawn, saved:
        await game.command("set_zone", zoneId="one", name="Oak")
    await saved.save_as("lake", name="Lake")
    printed = await codes(drawn)
    if down:
        server = await crash(server, down=7200)
    else:
        server.clock.now += 3600
    await eventually(lambda: not any((server.folder / game.code).exists() for game in games))

    cards = {card["name"]: card["id"] for card in await saved_cards(server)}
    name = f"Scavenger Hunt (from {drawn.code})"
    assert cards.keys() == {"Lake", name}
    again = await server.host(ruleset=cards[name], placement=None)
    assert ((await setup(again))["venue"]["zones"][1]["name"], await codes(again)) == ("Oak", printed)


async def test_unsaved_maps_never_fill_the_library(start_server):
    server = await start_server(tick_seconds=0.01, saved_rulesets=2)
    games = [await server.host(ruleset="scavenger_hunt") for _ in range(3)]
    for game in games:
        await game.command("set_zone", zoneId="one", name="Oak")
    server.clock.now += 3600
    await eventually(lambda: not any(game.journal().parent.exists() for game in games))
    assert len(await saved_cards(server)) == 1


async def test_a_half_that_is_left_with_a_sliver_of_the_field_is_named(server):
    game = await server.host(ruleset="capture_the_flag")
    corners = ((-16e-4, -60), (2e-4, -60), (2e-4, 60), (-16e-4, 60))
    outline = [{**north(y), "lng": PARK["lng"] + x} for x, y in corners]
    await game.command("set_zone", zoneId="field", outline=outline)
    assert (await setup(game))["venue"]["misfits"] == ["Blue half has only 11% of Field"]
