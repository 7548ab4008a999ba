"""The kinds of value that measure the map. They use true positions, whatever a player is shown."""

import math
from collections.abc import Callable
from typing import Annotated, Any

from pydantic import Field

from wage.engine.expressions.places import compile_area, spot_of
from wage.engine.expressions.scope import Scope
from wage.engine.expressions.values import BoundZoneOrName
from wage.engine.spatial.zone_presence import is_inside_any
from wage.engine.state.binding import Binding, Reader
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play
from wage.engine.state.scalars import normalize_number
from wage.geo import XY, plane
from wage.ruleset.schema.places import Place
from wage.ruleset.schema.registry import Value, value
from wage.ruleset.schema.selectors import Selector

TwoPlaces = Annotated[list[Place], Field(min_length=2, max_length=2)]

COMPASS_POINTS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")


@value("distance", addition=True)
class Distance(Value):
    """Metres between two places, or null if either is unknown. To a zone it is to the edge, and 0 inside."""

    distance: TwoPlaces

    def compile(self, scope: Scope) -> Reader:
        first, second = [compile_area(end, scope) for end in self.distance]

        def read(play: Play, binding: Binding) -> Any:
            a, b = first(play, binding), second(play, binding)
            meters = _meters_between(a, b) if a and b else math.inf
            return normalize_number(round(meters, 2)) if math.isfinite(meters) else None

        return read


def _meters_between(a: XY | Zone, b: XY | Zone) -> float:
    if not isinstance(a, Zone):
        return b.region.distance(a) if isinstance(b, Zone) else plane.distance(a, b)
    return (
        float(a.region.geometry.distance(b.region.geometry)) if isinstance(b, Zone) else a.region.distance(b)
    )


def _measure(scope: Scope, places: list[Place], measure: Callable[[XY, XY], Any]) -> Reader:
    first, second = map(scope.place, places)

    def read(play: Play, binding: Binding) -> Any:
        a, b = first(play, binding), second(play, binding)
        return measure(a, b) if a and b else None

    return read


def _degrees(a: XY, b: XY) -> int:
    return round(plane.bearing(a, b)) % 360


@value("bearing", addition=True)
class Bearing(Value):
    """Whole degrees clockwise from north, from the first place to the second. A zone counts as its middle."""

    bearing: TwoPlaces

    def compile(self, scope: Scope) -> Reader:
        return _measure(scope, self.bearing, _degrees)


@value("compass", addition=True)
class Compass(Value):
    """The bearing from the first place to the second as one of eight words, such as `north-east`."""

    compass: TwoPlaces

    def compile(self, scope: Scope) -> Reader:
        return _measure(scope, self.compass, lambda a, b: COMPASS_POINTS[round(_degrees(a, b) / 45) % 8])


@value("northOf", addition=True)
class NorthOf(Value):
    """Whether the first place is further north than the second."""

    north_of: TwoPlaces

    def compile(self, scope: Scope) -> Reader:
        return _measure(scope, self.north_of, lambda a, b: a[1] > b[1])


@value("eastOf", addition=True)
class EastOf(Value):
    """Whether the first place is further east than the second."""

    east_of: TwoPlaces

    def compile(self, scope: Scope) -> Reader:
        return _measure(scope, self.east_of, lambda a, b: a[0] > b[0])


@value("metersNorth", addition=True)
class MetersNorth(Value):
    """How far north of the second place the first is. South is negative."""

    meters_north: TwoPlaces

    def compile(self, scope: Scope) -> Reader:
        return _measure(scope, self.meters_north, lambda a, b: normalize_number(round(a[1] - b[1], 2)))


@value("metersEast", addition=True)
class MetersEast(Value):
    """How far east of the second place the first is. West is negative."""

    meters_east: TwoPlaces

    def compile(self, scope: Scope) -> Reader:
        return _measure(scope, self.meters_east, lambda a, b: normalize_number(round(a[0] - b[0], 2)))


@value("position", addition=True)
class PositionOf(Value):
    """Where a place is now, as a spot that state can keep; null if that is unknown."""

    position: Place

    def compile(self, scope: Scope) -> Reader:
        find = scope.place(self.position)
        return lambda play, binding: spot_of(found) if (found := find(play, binding)) else None


@value("inZone", addition=True)
class IsInZone(Value):
    """Whether a player is in the zone of that id, or in any with that tag. A stale player is in none."""

    in_zone: BoundZoneOrName
    who: Selector

    def compile(self, scope: Scope) -> Reader:
        name, who = scope.value(self.in_zone), scope.who(self.who)

        def read(play: Play, binding: Binding) -> bool:
            zones = play.layout.named(name(play, binding))
            for player in who.all(play, binding):
                if not player.stale and is_inside_any(play, player, zones):
                    return True
            return False

        return read
