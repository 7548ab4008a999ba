"""Finding the checkpoints that lie far from the rest of their course, as after a slip in a coordinate."""

from collections.abc import Sequence
from statistics import median_low

from pyproj import Geod

from wage.courses.model import Checkpoint
from wage.courses.report import Problem, excerpt, warning
from wage.i18n import joined, tr

_SUSPECT_METERS = 3_000
_MAX_METERS = 50_000
_TIMES_THE_USUAL = 10
_CHECK_IT = tr("Check its position.")
_GEOD = Geod(ellps="WGS84")

Located = tuple[Checkpoint, int | None]
"""A checkpoint, and its row if it has one."""


def without_outliers(found: Sequence[Located]) -> tuple[list[Checkpoint], list[Problem]]:
    """One that is merely far is kept, with a warning. One that cannot be right is left out, with an error."""
    if not found:
        return [], []
    spots = [(one.lat, one.lng) for one, _ in found]
    # The middle is one of the checkpoints, so that a course across the 180th meridian has one.
    sample = spots[:: 1 + len(spots) // 25]
    middle = min(spots, key=lambda spot: sum(_meters(spot, other) for other in sample))
    usual = median_low(_meters(spot, middle) for spot in spots)
    near = min(_MAX_METERS, max(_SUSPECT_METERS, _TIMES_THE_USUAL * usual))
    kept, problems = [], []
    for (checkpoint, row), spot in zip(found, spots, strict=True):
        if (meters := _meters(spot, middle)) <= near:
            kept.append(checkpoint)
            continue
        message = tr(
            "{checkpoint} is {distance:,.0f} km from the other checkpoints.",
            checkpoint=excerpt(checkpoint.name),
            distance=meters / 1000,
        )
        if (slip := _likely_slip(spot, middle, min(near, meters / 3))) or meters > _MAX_METERS:
            problems.append(Problem(joined([message, slip or _CHECK_IT]), row))
        else:
            kept.append(checkpoint)
            problems.append(warning(joined([message, _CHECK_IT]), row))
    return kept, problems


def _likely_slip(spot: tuple[float, float], middle: tuple[float, float], near: float) -> str | None:
    lat, lng = spot
    mended = [
        ((lng, lat), tr("Its latitude and longitude look swapped.")),
        ((lat, -lng), tr("Its longitude looks to have the wrong sign: west is negative.")),
        ((-lat, lng), tr("Its latitude looks to have the wrong sign: south is negative.")),
    ]
    return next(
        (why for other, why in mended if abs(other[0]) <= 90 and _meters(other, middle) <= near), None
    )


def _meters(one: tuple[float, float], other: tuple[float, float]) -> float:
    return float(_GEOD.inv(one[1], one[0], other[1], other[0])[2])
