"""Adding and removing the zones that rules make. They are no part of the venue."""

from collections.abc import Iterable

from wage.engine.mechanics.scheduled import check_capacity
from wage.engine.state import kept_state
from wage.engine.state.made_zones import MadeZone
from wage.engine.state.play import Play

MAX_MADE_ZONES = 200


def add(play: Play, zone: MadeZone) -> None:
    """A zone replaces an earlier one of its id. Whoever is inside both stays inside, with no crossing."""
    world = play.world
    if zone.id in play.layout.zones:
        return
    if zone.id not in world.made_zones:
        check_capacity(world.made_zones, MAX_MADE_ZONES)
    world.made_zones[zone.id] = zone
    world.warps.pop(zone.id, None)
    _changed(play)


def remove(play: Play, zone_ids: Iterable[str]) -> None:
    """Remove made zones, and all that the game keeps about them. Nobody is said to have left one."""
    world = play.world
    if not (ids := [id for id in zone_ids if world.made_zones.pop(id, None) and id not in play.layout.zones]):
        return
    for id in ids:
        world.warps.pop(id, None)
        for player in world.players.values():
            player.stays.pop(id, None)
            player.exits.pop(id, None)
    for key in [key for key in world.kept_states if kept_state.parts_of(key)[0] in ids]:
        del world.kept_states[key]
    _changed(play)


def expire(play: Play) -> None:
    now, zones = play.world.elapsed_ms, play.world.made_zones.values()
    remove(play, [zone.id for zone in zones if zone.until_ms is not None and zone.until_ms <= now])


def _changed(play: Play) -> None:
    play.layout.made_zones_changed()
    play.zones_moved()
