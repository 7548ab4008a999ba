"""Actions that change the map."""

from wage.engine.expressions.scope import Scope
from wage.engine.state.binding import Binding, Effect
from wage.engine.state.play import Play
from wage.engine.state.scalars import duration, number
from wage.engine.state.world import LinearRamp, Warp
from wage.ruleset.schema.fields import PointRef, ZoneRef
from wage.ruleset.schema.registry import Action, Value, action

_MAX_SCALE = 1000.0


def _ramp_to(play: Play, glide: LinearRamp, end: float, over_ms: object) -> LinearRamp:
    now = play.world.elapsed_ms
    return LinearRamp(glide.at(now), end, now, duration(over_ms))


def _apply_warps(play: Play) -> None:
    play.spend(20 * len(play.world.warps))
    if play.layout.apply_warps():
        play.zones_moved()


@action("resize_zone", addition=True)
class ResizeZone(Action):
    """Scale a zone about its centre, steadily over `overMs`. Its children stay as they are."""

    zone_id: ZoneRef
    """Which zone."""
    scale: Value
    """Of its placed size."""
    over_ms: Value | None = None
    """In milliseconds. By default, at once."""

    def compile(self, scope: Scope) -> Effect:
        zone_id, scale, over = scope.value(self.zone_id), scope.value(self.scale), scope.value(self.over_ms)

        def run(play: Play, binding: Binding) -> None:
            if zone := play.layout.zone(zone_id(play, binding)):
                warp = play.world.warps.setdefault(zone.id, Warp())
                end = min(max(float(number(scale(play, binding))), 0.0), _MAX_SCALE)
                warp.scale = _ramp_to(play, warp.scale, end, over(play, binding))
                _apply_warps(play)

        return run


@action("move_zone", addition=True)
class MoveZone(Action):
    """Move a zone's centre to a point, steadily over `overMs`. Its children stay where they are."""

    zone_id: ZoneRef
    """Which zone."""
    to_point: PointRef
    """Where its centre goes."""
    over_ms: Value | None = None
    """In milliseconds. By default, at once."""

    def compile(self, scope: Scope) -> Effect:
        zone_id, point_id = scope.value(self.zone_id), scope.value(self.to_point)
        over = scope.value(self.over_ms)

        def run(play: Play, binding: Binding) -> None:
            zone, point = play.layout.zone(zone_id(play, binding)), play.layout.point(point_id(play, binding))
            if zone and point:
                warp, over_ms = play.world.warps.setdefault(zone.id, Warp()), over(play, binding)
                warp.east = _ramp_to(play, warp.east, point[0] - zone.placed.center[0], over_ms)
                warp.north = _ramp_to(play, warp.north, point[1] - zone.placed.center[1], over_ms)
                _apply_warps(play)

        return run
