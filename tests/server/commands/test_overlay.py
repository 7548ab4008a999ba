import pytest

from tests.pictures.samples import color_at, ground_overlay, kmz, plain
from tests.server.restarts import on
from wage import GM
from wage.journal import replay

SIDES = {"north": 51.502, "south": 51.498, "east": -0.147, "west": -0.153, "rotation": -4.5}
OAK = "<Placemark><name>Oak</name><Point><coordinates>-0.15,51.5</coordinates></Point></Placemark>"
MAP = kmz(ground_overlay("map.png", **SIDES) + OAK, {"map.png": plain("lime")})


@pytest.fixture
async def game(server):
    game = await server.host(ruleset="quiz_trail")
    overlay = (await game.request("POST", "/overlay", content=MAP)).json()
    await game.command("set_overlay", overlay=overlay)
    return game


async def drawn(game):
    """The overlay's colour and sides, or None."""
    if overlay := (await game.overview())["setup"]["map"].get("overlay"):
        return color_at((await game.request("GET", f"/pictures/{overlay.pop('picture')}")).content), overlay
    return None


async def test_a_phone_is_sent_the_overlay(game):
    assert SIDES.items() < (await game.phone("Ann")).welcome["setup"]["map"]["overlay"].items()


async def test_adding_and_removing_it_can_be_undone_even_after_a_crash(game, crash):
    await game.command("set_overlay", overlay=None)
    game, seen = on(await crash(game.server), game), []
    for command in "undo_map", "undo_map", "redo_map", "redo_map":
        await game.command(command)
        seen.append(await drawn(game))
    assert seen == [("lime", SIDES), None, ("lime", SIDES), None]


async def test_it_stays_for_the_next_game_on_that_ground(game):
    for ruleset in None, "tag":
        await game.command("next_game", ruleset=ruleset)
        assert await drawn(game) == ("lime", SIDES)


async def test_it_is_saved_with_the_venue_and_can_be_taken_out_again(server, game):
    (await game.save_as("park")).raise_for_status()
    await game.request("DELETE")
    again = await server.host(ruleset="park", placement=None)
    assert await drawn(again) == ("lime", SIDES)
    await again.command("set_overlay", overlay=None)
    (await again.save_as("park", replace=True)).raise_for_status()
    assert await drawn(await server.host(ruleset="park", placement=None)) is None
    assert list(server.rulesets_folder.rglob("*.webp")) == []


async def test_an_anonymous_copy_does_not_have_it(game):
    for command in "undo_map", "redo_map":
        await game.command(command)
    copy = (await game.request("GET", "/journal?anonymous=true")).raise_for_status().content
    assert "overlay" not in replay(copy).setup(GM)["map"]


async def test_reading_a_course_or_a_map_file_says_that_it_has_one(game):
    for path in "/courses/read", "/import":
        assert (await game.request("POST", path, content=MAP)).json()["overlay"] is True


async def test_a_box_that_is_upside_down_is_refused(game):
    overlay = {**SIDES, "picture": f"{'a' * 32}.webp", "north": 50}
    answer = await game.attempt("set_overlay", overlay=overlay)
    assert "north must be greater than south" in answer.json()["error"]["message"]
