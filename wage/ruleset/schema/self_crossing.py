"""Outlines that are too tangled to use."""

from collections.abc import Sequence

import shapely

MAX_CORNERS = 5_000
MAX_CROSSINGS = 100


def is_tangled(corners: Sequence[tuple[float, float]]) -> bool:
    """Whether it crosses itself past the limit. Sorting out the loops of one that does can take minutes."""
    if len(corners) < 16 or shapely.Polygon(corners).is_valid:
        return False
    sides = [shapely.LineString(ends) for ends in zip(corners, [*corners[1:], corners[0]], strict=True)]
    tree, met = shapely.STRtree(sides), 0
    for side in sides:
        met += len(tree.query(side, predicate="crosses"))
        if met > 2 * MAX_CROSSINGS:  # each crossing is met from both of its sides
            return True
    return False
