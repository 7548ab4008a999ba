import json

import pytest

from wage import GM, Game, inputs, load_ruleset, parse_ruleset
from wage.ruleset import Library

SQUARE = [[[(0, 0), (40, 0), (40, 40), (0, 40)]]]


def placed(name="scavenger_hunt"):
    game = Game(load_ruleset(name), seed=7)
    do(game, *game.placing(51.5, -0.1, rotation=30, scale=1.5))
    return game


def do(game, *given):
    for one in given:
        assert game.apply(one) is None


def zones(game):
    return {zone["id"]: zone for zone in game.setup(GM)["venue"]["zones"]}


def test_a_redrawn_zone_lies_where_it_was_drawn_and_moves_with_the_map():
    game = placed()
    do(game, inputs.SetZone("one", "Oak", SQUARE))
    assert (game.play.layout.zones["one"].region.center, zones(game)["one"]["areaSquareMeters"]) == (
        (20, 20),
        1600,
    )
    do(game, inputs.Place(100, 0))
    assert game.play.layout.zones["one"].region.center == (120, 20)
    do(game, inputs.SetZone("one", outline=[]))
    assert (zones(game)["one"]["name"], zones(game)["one"]["redrawn"]) == ("Oak", False)


def test_drawing_the_play_area_places_the_map():
    game = Game(load_ruleset("turf"))
    do(game, *game.outlining("field", [[[(51.5, 0), (51.5, 0.003), (51.502, 0.003), (51.502, 0)]]]))
    middle = zones(game)["charlie"]["placement"]
    assert (middle["lat"], middle["lng"]) == pytest.approx((51.501, 0.0015), abs=1e-6)


def test_a_copy_takes_the_next_place_and_name_and_has_a_code_of_its_own():
    game = placed()
    do(game, inputs.AddZone(game.free_zone_id("two"), "two", at=(5, 5)))
    copy = game.play.layout.zones["two_2"]
    assert (copy.name, copy.order, copy.region.center) == ("Checkpoint 7", 7, (5, 5))
    assert zones(game)["two_2"]["challenge"]["code"] != zones(game)["two"]["challenge"]["code"]
    do(game, inputs.RemoveZone("two"))
    assert game.play.layout.zones["two_2"].order == 6


@pytest.mark.parametrize(
    ("given", "code"),
    [
        (inputs.RemoveZone("park"), "zone_required"),
        (inputs.RemoveZone("tree"), "unknown_zone"),
        (inputs.SetZone("one", "New", [[[(0, 0), (1, 1), (2, 2)]]]), "bad_outline"),
        (inputs.SetZone("one", outline=[[[(0, 0), (1, 1)]]]), "bad_outline"),
        (inputs.SetZone("one", outline=[[], *SQUARE]), "bad_outline"),
        (inputs.SetZone("one", outline=[[[(0, 0), (9e5, 0), (0, 9)]]]), "bad_outline"),
        (
            inputs.SetZone("one", outline=[[[(n * 37 % 101, n * 59 % 103) for n in range(300)]]]),
            "bad_outline",
        ),
        (inputs.SetZone("one", outline=SQUARE * 121), "bad_outline"),
        (inputs.SetZone("one", " "), "bad_name"),
        (inputs.SetZone("one", challenge={"prompt": "Why?"}), "bad_challenge"),
        (inputs.SetZone("one", challenge={"answers": [" "]}), "bad_challenge"),
        (inputs.AddZone("one"), "bad_zone_id"),
    ],
)
def test_a_bad_edit_leaves_the_map_as_it_was(given, code):
    game = placed()
    before = game.save()
    assert (game.apply(given).code, game.save()) == (code, before)


def saved_and_loaded(game):
    return Game(parse_ruleset(json.dumps(game.venue_document())), seed=8)


def test_a_saved_venue_keeps_its_edits_options_and_printed_codes():
    game = placed()
    do(game, inputs.SetOptions({"gameSeconds": 600}), inputs.RemoveZone("six"), inputs.AddZone("zone_2"))
    do(game, inputs.SetZone("one", "Oak", SQUARE, {"prompt": "Year?", "answers": ["0451"], "qr": True}))
    do(game, inputs.AddZone("one_2", "one"))
    again = saved_and_loaded(game)
    assert again.setup(GM)["map"] == game.setup(GM)["map"]
    assert again.world.options == game.world.options
    do(again, inputs.SetZone("one", challenge={"prompt": "Year?", "answers": ["0451"], "qr": True}))
    assert [z["challenge"] for z in zones(again).values()] == [z["challenge"] for z in zones(game).values()]


@pytest.mark.parametrize("name", Library().ids())
def test_a_venue_with_all_its_removable_zones_gone_can_be_saved_and_played(name):
    game = placed(name)
    while removable := [id for id, zone in zones(game).items() if zone["removable"]]:
        do(game, inputs.RemoveZone(removable[0]))
    again = saved_and_loaded(game)
    do(again, *(inputs.Join(id, id) for id in "abcd"), inputs.Start(), inputs.Tick())
    assert again.setup(GM)["placement"] is not None
