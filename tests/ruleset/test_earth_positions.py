# ruff: noqa: E501 - rulesets with one zone a line
import pytest

from wage import GM, Game, Ruleset, inputs, load_ruleset, parse_ruleset
from wage.ruleset import RulesetError

TRAIL = """name: Trail
version: 1
map:
  zones:
    - id: park
      shapes: [{kind: polygon, points: [{lat: 51.50, lng: -0.13}, {lat: 51.51, lng: -0.13}, {lat: 51.51, lng: -0.11}]}]
      zones: [{id: oak, shapes: [{kind: circle, center: &oak {lat: 51.5031, lng: -0.1204}, radius: 20}]}]
  points: [{id: start, at: *oak}]
  annotations: [{kind: arrow, from: *oak, to: {lat: 51.504, lng: -0.12}}]
"""


def centre_of(game, zone_id):
    (zone,) = [zone for zone in game.setup(GM)["venue"]["zones"] if zone["id"] == zone_id]
    return zone["placement"]["lat"], zone["placement"]["lng"]


@pytest.mark.parametrize("origin", ["", "  origin: {lat: 51.4, lng: 0.1}"])
def test_a_map_in_latitude_and_longitude_is_placed_already(origin):
    game = Game(parse_ruleset(TRAIL + origin))
    assert centre_of(game, "oak") == pytest.approx((51.5031, -0.1204), abs=2e-7)
    assert game.apply(inputs.Join("a", "Ann")) is game.apply(inputs.Join("b", "Bob")) is None
    assert game.apply(inputs.Start()) is None


def test_its_document_has_one_place_on_earth_and_loads_the_same():
    ruleset = parse_ruleset(TRAIL)
    assert repr(ruleset.document).count("'lat'") == 1
    assert Ruleset.from_document(ruleset.document).document == ruleset.document


def test_a_map_may_cross_the_antimeridian():
    source = TRAIL.replace("-0.13", "179.999").replace("-0.1204", "-179.9995").replace("-0.11", "-179.99")
    game = Game(parse_ruleset(source.replace("-0.12}", "180}")))
    assert centre_of(game, "oak") == pytest.approx((51.5031, -179.9995), abs=2e-7)


def test_a_variant_can_move_a_shape_to_a_place_on_earth(tmp_path):
    (tmp_path / "base.yaml").write_text(
        "name: B\nversion: 1\nmap: {zones: [{id: a, shapes: [{id: s, kind: circle, center: {x: 5, y: 5}, radius: 30}]}]}"
    )
    (tmp_path / "game.yaml").write_text(
        "extends: ./base.yaml\nmap: {zones: [{id: a, shapes: [{id: s, center: {lat: 10, lng: 20}}]}]}"
    )
    assert centre_of(Game(load_ruleset(tmp_path / "game.yaml")), "a") == pytest.approx((10, 20))


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        (
            "{lat: -0.12, lng: 51.504}",
            r"game.yaml:9:47: .*km from the rest of the map; are lat and lng swapped",
        ),
        ("{lat: 91, lng: 0}", r"game.yaml:9:53: .*lat must be a number from -90 to 90, not 91"),
        ("{lat: north, lng: 0}", 'lat must be a number from -90 to 90, not "north"'),
        ("{lat: 51.504}", "has lat and lng, and nothing else"),
        ("{lat: 51.504, lng: -0.12, x: 3}", "has lat and lng, and nothing else"),
    ],
)
def test_a_wrong_position_is_named_by_its_line(wrong, message):
    with pytest.raises(RulesetError, match=message):
        parse_ruleset(TRAIL.replace("{lat: 51.504, lng: -0.12}", wrong), "game.yaml")
