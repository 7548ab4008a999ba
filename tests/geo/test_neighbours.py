from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from wage.geo.neighbours import MAX_FOR_PLAIN_LOOPS, PositionIndex

# Whole centimetres, so that brute force can be exact. Coarse steps make ties and pairs at the very limit.
centimetres = st.integers(-3000, 3000) | st.integers(-10, 10).map(lambda n: n * 100)
members = st.none() | st.tuples(centimetres, centimetres)
crowds = st.lists(members, max_size=MAX_FOR_PLAIN_LOOPS) | st.lists(
    members, min_size=MAX_FOR_PLAIN_LOOPS + 1, max_size=MAX_FOR_PLAIN_LOOPS + 8
).map(lambda few: few * 3)
ranges = st.integers(0, 25)


def spots_of(crowd):
    return PositionIndex([spot and (spot[0] / 100, spot[1] / 100) for spot in crowd])


def square(a, b):
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


@given(crowds, ranges)
def test_pairs_equal_brute_force(crowd, meters):
    a, b, _ = spots_of(crowd).pairs(meters)
    assert sorted(zip(a.tolist(), b.tolist(), strict=True)) == [
        (i, j)
        for i, j in combinations(range(len(crowd)), 2)
        if crowd[i] and crowd[j] and square(crowd[i], crowd[j]) <= (100 * meters) ** 2
    ]


@given(crowds, ranges)
def test_range_queries_equal_brute_force_nearest_first(crowd, meters):
    near = sorted((square(spot, (0, 0)), index) for index, spot in enumerate(crowd) if spot)
    found = [index for index, _ in spots_of(crowd).around((0, 0), meters)]
    assert found == [index for squared, index in near if squared <= (100 * meters) ** 2]
    assert spots_of(crowd).nearest((0, 0), meters) == [index for _, index in near[:meters]]
