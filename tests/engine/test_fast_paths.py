"""Each fast path gives the same answer as the simple implementation."""

from pathlib import Path

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from msgspec import msgpack

from tests.engine.crowds import LIVE_GAMES, Crowd, bundled
from wage import Game, inputs, load_ruleset, parse_ruleset
from wage.engine.mechanics import visibility
from wage.engine.rules import runner
from wage.engine.rules.conditions import zones as zone_conditions
from wage.engine.spatial import zone_presence
from wage.engine.spatial.proximity import track_pairs_in_python, track_pairs_with_numpy
from wage.engine.state import layout
from wage.engine.state.play import Play
from wage.engine.state.world import Pairs
from wage.engine.views import zone_looks
from wage.geo.boxes import RegionIndex
from wage.geo.region import Disc, Outline, Region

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


SHARING = load_ruleset(Path(__file__).with_name("sharing.yaml"))


def all_that_is_seen(ruleset, **crowd):
    crowd, seen = Crowd(ruleset, 36, **crowd), []
    for _ in range(3):
        crowd.send_fixes()
        crowd.press_some_buttons()
        crowd.tick()
        seen += [crowd.game.save(), crowd.game.drain(), msgpack.encode(list(crowd.views().values()))]
    return seen


def stop_sharing(monkeypatch):
    monkeypatch.setattr(Play, "sharing", lambda play, cache, work, *arguments: work(*arguments))
    monkeypatch.setattr(zone_looks, "key_for", lambda play, dependencies, binding: binding.same.id)


@pytest.mark.parametrize("name", LIVE_GAMES)
def test_a_crowd_plays_alike_with_results_shared_and_without(name, monkeypatch):
    shared = all_that_is_seen(bundled(name), meters=20)
    stop_sharing(monkeypatch)
    assert shared == all_that_is_seen(bundled(name), meters=20)


@pytest.mark.parametrize("work", [40_000, 1500])
def test_only_what_is_alike_is_shared_and_a_rule_runs_away_at_the_same_match(work, monkeypatch):
    monkeypatch.setattr(runner, "WORK_PER_TICK", work)
    monkeypatch.setattr(runner, "WORK_PER_PLAYER", 0)
    shared = all_that_is_seen(SHARING, meters=20, bots=8, items=40)
    assert ("ran away" in str(shared[1])) == (work == 1500)
    stop_sharing(monkeypatch)
    assert shared == all_that_is_seen(SHARING, meters=20, bots=8, items=40)


@pytest.mark.parametrize("name", ["turf", "scavenger_hunt"])
def test_many_zones_play_alike_with_an_index_and_without(name, monkeypatch):
    indexed = all_that_is_seen(bundled(name, zones=40), meters=60)
    for module in (layout, zone_presence, zone_conditions, visibility):
        monkeypatch.setattr(module, "MAX_ZONES_TO_SCAN", 1000)
    assert indexed == all_that_is_seen(bundled(name, zones=40), meters=60)


pieces = st.builds(Disc, spots, st.integers(1, 9)) | st.builds(Outline, st.tuples(spots, spots, spots))


@given(
    st.lists(st.builds(Region, st.lists(pieces, max_size=2), st.lists(pieces, max_size=1)), min_size=1), spots
)
def test_an_index_of_regions_answers_as_the_regions_do(regions, point):
    index = RegionIndex(regions)
    assert {at for at, region in enumerate(regions) if region.covers(point)} <= set(index.may_cover(point))
    assert regions[index.nearest(point)] is min(regions, key=lambda region: region.distance(point))
