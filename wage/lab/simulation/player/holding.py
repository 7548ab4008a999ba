"""Keeping a held verb going until it counts."""

from wage.engine.expressions.filters import is_related
from wage.engine.inspector import Inspector
from wage.engine.state.world import Player
from wage.geo import XY
from wage.geo.plane import ahead, distance

_EDGE_METERS = 5  # how far inside a zone they stand, so that GPS error seldom puts them outside


def place_to_hold(inspector: Inspector, me: Player, here: XY, wanted_zone_id: str | None) -> XY | None:
    """Where to be for a hold of theirs, or for a teammate's hold on them. None if there is no such hold.

    An `auto` hold on a zone begins as they pass through, so they stay for it only if they want no other zone.
    """
    for hold in inspector.game.world.holds.values():
        if hold.initiator_id != me.id:
            helper = inspector.active_player(hold.initiator_id) if hold.target_id == me.id else None
            if helper and is_related("same", me, helper):
                return here
            continue
        verb = inspector.verbs[hold.verb]
        if verb.target == "zone":
            zone = inspector.zones.get(hold.target_id) or inspector.made_zones.get(hold.target_id)
            if zone and (verb.trigger == "manual" or wanted_zone_id in (None, zone.id)):
                is_well_inside = all(
                    zone.region.covers(ahead(here, way, _EDGE_METERS)) for way in range(0, 360, 90)
                )
                return here if is_well_inside else zone.region.interior_point
        elif verb.target in ("player", "worldItem"):
            target = inspector.active_player(hold.target_id) or inspector.game.world.items.get(hold.target_id)
            spot = (target and target.position) or here
            return here if distance(here, spot) <= verb.range_meters / 2 else spot
        elif verb.trigger == "manual":
            return here
    return None
