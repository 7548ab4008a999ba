"""Checking the answer to a param of `type: spot`."""

from typing import Any

from wage.engine.expressions.places import position_in
from wage.engine.mechanics.visibility import sees_zone
from wage.engine.state.play import Play
from wage.engine.state.world import Player
from wage.geo.plane import TOLERANCE, distance
from wage.i18n import trc
from wage.ruleset.schema.interactions import Param


def problem_with_spot(play: Play, player: Player, param: Param, given: Any) -> str | None:
    """What is wrong with the answer, as the end of a sentence."""
    position = position_in(given)
    if position is None or len(given) != len(position):
        return trc("what is wrong with a value", "must be a spot on the map")
    # A zone that the host has removed bounds nothing.
    if (zone := play.layout.zone(param.within)) and not zone.region.covers(position):
        if sees_zone(play, player, zone):
            return trc("what is wrong with a value", "must be inside {zone}", zone=zone.name)
        return trc("what is wrong with a value", "cannot be there")
    if param.range_meters is None:
        return None
    if player.position is None:
        return trc(
            "what is wrong with a value", "must be near you, and the game does not know where you are yet"
        )
    if (meters := distance(player.position, position)) > param.range_meters + TOLERANCE:
        return trc(
            "what is wrong with a value",
            "must be within {limit:g} m of you, and is {meters:.0f} m away",
            limit=param.range_meters,
            meters=meters,
        )
    return None
