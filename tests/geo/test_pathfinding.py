import math

import pytest
import shapely
from hypothesis import assume, given
from hypothesis import strategies as st

from wage.geo.pathfinding import WalkableArea
from wage.geo.plane import distance
from wage.geo.region import Disc, Outline

FIELD = shapely.box(-100, -100, 100, 100)
spots = st.tuples(st.integers(-99, 99), st.integers(-99, 99))
discs = st.builds(Disc, st.tuples(st.integers(-50, 50), st.integers(-50, 50)), st.integers(3, 30))


def steps(ground, start, goal, meters=5):
    trail = [start]
    while len(trail) < 200 and (end := ground.walk(trail[-1], goal, meters)) != trail[-1]:
        trail.append(end)
    return trail


@given(st.lists(discs, max_size=2), spots, spots)
def test_a_walker_arrives_and_never_stands_in_a_wall(walls, start, goal):
    assume(all(distance(spot, wall.center) > wall.radius + 1 for wall in walls for spot in (start, goal)))
    trail = steps(WalkableArea([FIELD], [wall.geometry for wall in walls]), start, goal)
    assert trail[-1] == goal
    assert not any(wall.covers(spot) for wall in walls for spot in trail)


def test_the_path_round_a_disc_has_the_shortest_possible_length():
    trail = steps(WalkableArea([FIELD], [Disc((0, 0), 20).geometry]), (-40, 0), (40, 0), meters=1)
    shortest = 2 * math.sqrt(40**2 - 20**2) + 20 * math.pi / 3
    assert len(trail) - 1 == pytest.approx(shortest, abs=1.5)


def test_a_long_step_does_not_cross_a_thin_wall():
    fence = shapely.box(-0.05, -200, 0.05, 200)
    assert steps(WalkableArea([FIELD], [fence]), (-10, 0), (10, 0), meters=50)[-1] == (-0.3, 0)


def test_a_walker_stays_inside_a_concave_field():
    field = Outline(((0, 0), (50, 0), (50, 10), (10, 10), (10, 50), (0, 50)))
    trail = steps(WalkableArea([field.geometry]), (45, 5), (5, 45))
    assert trail[-1] == (5, 45)
    assert all(map(field.covers, trail))
