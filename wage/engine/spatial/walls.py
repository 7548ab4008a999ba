"""Walls, the zones that block or confine players, and the walkable area that they leave."""

import shapely

from wage.engine.state.binding import Binding
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play
from wage.engine.state.world import Player
from wage.geo import XY
from wage.geo.pathfinding import WalkableArea
from wage.geo.region import random_point

_MAX_WALKABLE_AREAS = 32  # past this the cache is cleared
_UNBOUNDED = shapely.box(-1e8, -1e8, 1e8, 1e8)


def wall_in_the_way(play: Play, player: Player, end: XY) -> Zone | None:
    """The zone that a move may not enter or leave. Whoever is already on its wrong side moves freely."""
    if player.position is None:
        return None
    for zone in play.layout.walls:
        was_in = zone.region.covers(player.position)
        if was_in != zone.region.covers(end) and (_confines if was_in else _blocks)(play, zone, player):
            return zone
    return None


def wall_against(play: Play, player: Player, spot: XY) -> Zone | None:
    """The zone that keeps a player from being put at a spot, even if they are nowhere yet."""
    if player.position is not None:
        return wall_in_the_way(play, player, spot)
    return next((z for z in play.layout.walls if z.region.covers(spot) and _blocks(play, z, player)), None)


def ground_for(play: Play, bot: Player, *, beyond_the_area: bool = False) -> WalkableArea:
    """Where a bot may walk from where it is. A simulated person may also leave the play area."""
    here = bot.position or (0.0, 0.0)
    inside = [zone for zone in play.layout.walls if zone.region.covers(here)]
    confining = [zone for zone in inside if _confines(play, zone, bot)]
    walls = [zone for zone in play.layout.walls if zone not in inside and _blocks(play, zone, bot)]
    key = (*(zone.id for zone in confining), "." if beyond_the_area else "", *(zone.id for zone in walls))
    if key not in play.walkable_areas:
        if len(play.walkable_areas) >= _MAX_WALKABLE_AREAS:
            play.walkable_areas.clear()
        area = None if beyond_the_area else play.layout.play_area
        bounds = [zone.region.geometry for zone in confining]
        # A confining zone that lies outside the play area still holds the bot, so the area is then ignored.
        if area and area.placed.pieces and all(bound.intersects(area.region.geometry) for bound in bounds):
            bounds.append(area.region.geometry)
        play.walkable_areas[key] = WalkableArea(
            bounds or [_UNBOUNDED], [zone.region.geometry for zone in walls]
        )
    return play.walkable_areas[key]


def random_spot_in(play: Play, zone: Zone | None, cause: str, bot: Player | None = None) -> XY | None:
    """A random spot in a zone, outside the walls that stop everyone or that stop this bot."""
    if zone is None:
        return None
    regions = [zone.region]
    for wall in play.layout.walls:
        if wall is not zone and (_blocks(play, wall, bot) if bot else not wall.spec.navigable):
            play.spend(10)
            regions.append(wall.region)
    if play.spawn_area is None or play.spawn_area[0] != regions:
        free = zone.region.geometry
        for region in regions[1:]:
            free = free.difference(region.geometry.buffer(0.25, join_style="mitre"))
        play.spawn_area = regions, free
    return random_point(play.spawn_area[1], lambda: play.dice.draw(f"{cause}:spot"))


def _blocks(play: Play, zone: Zone, player: Player) -> bool:
    test = play.rules.wall_test(zone.spec.blocked_by)
    return not zone.spec.navigable or (test is not None and test(play, Binding(player, player, zone), player))


def _confines(play: Play, zone: Zone, player: Player) -> bool:
    test = play.rules.wall_test(zone.spec.confined_by)
    return test is not None and test(play, Binding(player, player, zone), player)
