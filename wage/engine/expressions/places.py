"""Finding the place that a field names, and spots: positions kept as values."""

from collections.abc import Callable
from typing import Any, TypeAlias

from wage.engine.expressions.compiler import Compiler
from wage.engine.expressions.selectors import CompiledSelector
from wage.engine.state.binding import Binding
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play
from wage.engine.state.scalars import is_number
from wage.geo import XY, rounded
from wage.ruleset.schema.places import Place

Area: TypeAlias = Callable[[Play, Binding], XY | Zone | None]
"""A compiled place, which leaves a zone whole."""
Locator: TypeAlias = Callable[[Play, Binding], XY | None]
"""A compiled place, which takes a zone as its middle."""

_MAX_METERS = 1e9


def spot_of(position: XY) -> dict[str, float]:
    x, y = rounded(*position)
    return {"x": x, "y": y}


def position_in(value: Any) -> XY | None:
    """The position that a spot holds, or None for any other value."""
    if not isinstance(value, dict):
        return None
    x, y = parts = value.get("x", ""), value.get("y", "")
    return (float(x), float(y)) if all(is_number(n) and abs(n) < _MAX_METERS for n in parts) else None


def compile_area(place: Place, scope: Compiler) -> Area:
    if place.word == "zone":
        return lambda play, binding: _if_placed(binding.zone)
    if place.word == "other":
        return lambda play, binding: binding.other.position if binding.other else None
    if named := place.zone or place.point or place.held:
        read = scope.value(named)
        if place.zone:
            return lambda play, binding: _if_placed(play.layout.zone(read(play, binding)))
        if place.point:
            return lambda play, binding: play.layout.point(read(play, binding))
        return lambda play, binding: _held_in(play, read(play, binding))
    who = CompiledSelector(place, scope)
    return lambda play, binding: player.position if (player := who.first(play, binding)) else None


def compile_place(place: Place, scope: Compiler) -> Locator:
    find = compile_area(place, scope)
    return lambda play, binding: (
        found.region.interior_point if isinstance(found := find(play, binding), Zone) else found
    )


def _held_in(play: Play, value: Any) -> XY | Zone | None:
    if player := play.player(value):
        return player.position
    return position_in(value) or _if_placed(play.layout.zone(value)) or play.layout.point(value)


def _if_placed(zone: Zone | None) -> Zone | None:
    return zone if zone and zone.region.pieces else None
