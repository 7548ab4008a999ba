"""Each fast path gives the same answer as the simple implementation."""

from pathlib import Path

import shapely
from hypothesis import given
from hypothesis import strategies as st

from wage import Game, inputs, load_ruleset, parse_ruleset
from wage.engine.spatial.proximity import track_pairs_in_python, track_pairs_with_numpy
from wage.engine.state.world import Pairs
from wage.geo.region import Outline

MARKET = load_ruleset(Path(__file__).with_name("market.yaml"))

metres = st.integers(-1500, 1500).map(lambda centimetres: centimetres / 100) | st.integers(-3, 3)
spots = st.tuples(metres, metres)


@given(
    st.lists(
        st.lists(st.tuples(st.integers(0, 5), spots, st.sampled_from([0, 3, 7.5])), max_size=4), max_size=20
    )
)
def test_pairs_are_tracked_alike_one_by_one_and_in_bulk(seconds):
    game, pairs = Game(MARKET), Pairs()
    for id in "abcdef":
        game.apply(inputs.Join(id, id))
    for moves in seconds:
        game.world.tick += 1
        for index, spot, margin in moves:
            game.play.put(game.play.players[index], spot, margin)
        in_bulk, pairs = (
            track_pairs_with_numpy(game.play, 10.0, pairs),
            track_pairs_in_python(game.play, 10.0, pairs),
        )
        assert pairs == in_bulk


@given(st.lists(spots, min_size=3, max_size=5), st.lists(spots, min_size=10))
def test_an_outline_covers_what_geos_says_it_does(corners, points):
    outline = Outline(tuple(corners))
    for point in [*points, *corners]:
        assert outline.covers(point) == shapely.intersects_xy(outline.geometry, *point)


def test_a_colour_that_depends_on_the_viewer_is_not_shared():
    ruleset = parse_ruleset("""
        name: Sides
        version: 1
        map: {zones: [{id: field, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 50}]}]}
        teams: [{id: one}, {id: two}]
        theme:
          playerMarkers:
            - {when: {key: player.id, value: a}, color: gold}
            - {when: {key: teamId, value: {ref: same.teamId}}, color: green}
            - {color: red}
    """)
    game = Game(ruleset)
    for x, id in enumerate("abcd"):
        game.apply(inputs.Join(id, id))
        game.apply(inputs.Move(id, x, 0))
    colors = {id: {one["id"]: one["color"] for one in game.view(id)["players"]} for id in "bc"}
    assert colors == {
        "b": {"a": "gold", "c": "red", "d": "green"},
        "c": {"a": "gold", "b": "red", "d": "red"},
    }
