"""Steps over the ground: round walls, and away from danger without leaving the field."""

from wage.engine.inspector import Inspector
from wage.engine.state.world import Player
from wage.geo import XY, Region
from wage.geo.plane import ahead, distance, towards

_SWERVES = (0, 35, -35, 70, -70, 105, -105, 140, -140, 180)
# Someone on the run turns this far before an edge.
_LOOK_AHEAD_METERS = 6.0


def step_towards(inspector: Inspector, player: Player, here: XY, goal: XY, meters: float) -> XY:
    """One step along the shortest path, which stays in the play area unless it starts or ends outside."""
    field, straight = inspector.play_region, towards(here, goal, meters)
    is_whole = field is None or not field.cutouts
    if not inspector.has_walls and is_whole and (field is None or field.covers(straight)):
        return straight
    is_out = field is not None and not (field.covers(here) and field.covers(goal))
    return inspector.walk(player, here, goal, meters, may_leave_area=is_out)


def step_along(
    inspector: Inspector,
    player: Player,
    here: XY,
    heading: float,
    meters: float,
    bounds: Region | None,
    veer: float,
) -> XY:
    """One step in the free, in-bounds direction nearest to `heading`. The side of `veer` is tried first."""
    for swerve in _SWERVES:
        way = heading + (swerve if veer > 0 else -swerve)
        end, beyond = ahead(here, way, meters), ahead(here, way, meters + _LOOK_AHEAD_METERS)
        is_in_bounds = bounds is None or (bounds.covers(beyond) and bounds.covers(end))
        if is_in_bounds and _is_free(inspector, player, here, end):
            return end
    return step_towards(inspector, player, here, bounds.interior_point, meters) if bounds else here


def _is_free(inspector: Inspector, player: Player, here: XY, end: XY) -> bool:
    """Whether no wall lies on the step. The game tests only its end, so a player could jump a fence."""
    if not inspector.has_walls:
        return True
    metres = range(1, int(distance(here, end)) + 1)
    return not any(inspector.is_blocked(player, s) for s in (end, *(towards(here, end, m) for m in metres)))
