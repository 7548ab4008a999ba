"""Redrawing the map, and the commands that furnish it."""

import pytest

from tests.server.harness import PARK, north
from wage.journal import replay

TRIANGLE = [north(0), north(50), {"lat": PARK["lat"], "lng": PARK["lng"] + 0.001}]
RIDDLE = {"prompt": "Who?", "answers": ["me"], "qr": True}


async def zones(game):
    return {zone["id"]: zone for zone in (await game.overview())["setup"]["venue"]["zones"]}


async def test_a_zone_is_added_redrawn_put_back_and_removed(game):
    id = (await game.command("add_zone", name="Oak", **north(30)))["zoneId"]
    added = (await zones(game))[id]
    assert added["placement"]["lat"] == pytest.approx(north(30)["lat"], abs=1e-6)
    for outline in (TRIANGLE, [[TRIANGLE]]):
        await game.command("set_zone", zoneId=id, name="Elm", outline=outline, challenge=RIDDLE)
        zone = (await zones(game))[id]
        assert (zone["name"], zone["challenge"]["answers"]) == ("Elm", ["me"])
        assert zone["areaSquareMeters"] == pytest.approx(50 * 69.4 / 2, rel=0.01)
    await game.command("set_zone", zoneId=id, name="Oak")
    assert (await zones(game))[id] == {**zone, "name": "Oak"}
    await game.command("set_zone", zoneId=id, outline=None, challenge=None)
    assert (await zones(game))[id] == added
    await game.command("remove_zone", zoneId=id)
    assert list(await zones(game)) == ["field"]
    assert replay(game.journal()).save() == game.session.game.save()


@pytest.mark.parametrize(
    ("fault", "code"),
    [
        ({"name": " "}, "bad_name"),
        ({"outline": TRIANGLE[:2]}, "bad_outline"),
        ({"outline": []}, "bad_outline"),
        ({"outline": [{"lat": 1}]}, "bad_request"),
        ({"challenge": {"prompt": "Who?"}}, "bad_challenge"),
    ],
)
async def test_a_name_an_outline_and_a_challenge_are_taken_together_or_not_at_all(server, fault, code):
    game = await server.host(placement=None)
    before = game.session.game.save()
    edit = {"zoneId": "field", "name": "Park", "outline": TRIANGLE, "challenge": RIDDLE}
    assert await game.refusal("set_zone", **edit | fault) == code
    assert game.session.game.save() == before
    await game.command("set_zone", **edit)
    assert (await zones(game))["field"]["redrawn"]


async def test_a_position_needs_both_halves_and_a_placed_map(server):
    game = await server.host(placement=None)
    assert await game.refusal("add_zone", lat=1) == "bad_request"
    assert await game.refusal("add_zone", **PARK) == "not_placed"
    assert await game.refusal("spawn_items", kind="coin", position=PARK) == "not_placed"


async def test_items_are_made_at_a_spot_in_hand_or_over_the_field(game):
    ann, _ = await game.under_way()
    await game.command("spawn_items", kind="coin", position=north(90))
    await game.command("spawn_items", kind="coin", count=2, playerId=ann.id)
    await game.command("spawn_items", kind="coin", count=3)
    items = (await game.world())["items"]
    assert (len(items), len((await game.player(ann))["inventory"])) == (4, 2)
    assert items[0]["position"] == pytest.approx(north(90), abs=1e-6)


async def test_bots_are_tuned_by_class_and_one_by_one(game):
    await game.command("add_bots", classId="stroller", count=2)
    await game.command("tune", classId="stroller", key="speedMps", value=2)
    await game.command("tune", playerId="bot-stroller-2", key="speedMps", value=4.5)
    assert [bot["tuning"]["speedMps"] for bot in (await game.world())["players"]] == [2, 4.5]
    assert await game.refusal("tune", classId="stroller", key="speedMps", value=6) == "bad_tuning"
