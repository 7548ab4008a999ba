"""Detecting outlines that cross themselves too often to be used."""

from collections.abc import Sequence

import shapely

MAX_CORNERS = 5_000
MAX_CROSSINGS = 100


def is_tangled(corners: Sequence[tuple[float, float]]) -> bool:
    """Whether an outline crosses itself more than `MAX_CROSSINGS` times. Repairing one can take minutes."""
    if len(corners) < 16 or shapely.Polygon(corners).is_valid:
        return False
    sides = [shapely.LineString(ends) for ends in zip(corners, [*corners[1:], corners[0]], strict=True)]
    tree, met = shapely.STRtree(sides), 0
    for side in sides:
        met += len(tree.query(side, predicate="crosses"))
        if met > 2 * MAX_CROSSINGS:  # each crossing is met from both of its sides
            return True
    return False
