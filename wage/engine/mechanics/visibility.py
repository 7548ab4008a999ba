"""What a viewer may see. Snapshots, offers, refusals and bots all use this module, and nothing else."""

from collections.abc import Iterator, Sequence

from wage.engine.expressions.filters import is_related
from wage.engine.state.binding import Binding, Test
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play, ZoneLook
from wage.engine.state.world import TICK_MS, Item, Player, Sighting, State
from wage.geo import XY
from wage.geo.plane import TOLERANCE, distance

_LIVE = 0


def sighting(play: Play, viewer: Player, target: Player) -> Sighting | None:
    """Where a viewer is shown another player, if anywhere."""
    period = _period(play, viewer, target)
    if period == _LIVE:
        return target.position and Sighting(target.position, target.heading, target.stale)
    return None if period is None else play.world.sightings.get(period, {}).get(target.id)


def sees_player(play: Play, viewer: Player, target: Player) -> bool:
    """Whether a viewer is shown another player, or would be if that player had a position."""
    return _period(play, viewer, target) == _LIVE or sighting(play, viewer, target) is not None


def sees_live(play: Play, viewer: Player, target: Player) -> bool:
    """Whether a viewer is shown where another player is now, as against not at all or now and then."""
    return _period(play, viewer, target) == _LIVE


def sees_everyone(play: Play, viewer: Player) -> bool:
    """Whether a viewer is sure to see all other players live, so that they need not be checked one by one."""
    return not play.rules.display_rules.visibility and not _sees_nobody(play, viewer)


def _sees_nobody(play: Play, viewer: Player) -> bool:
    return play.world.status == "ended" or (play.world.status == "lobby" and not viewer.invited)


def _period(play: Play, viewer: Player, target: Player) -> int | None:
    """How often a viewer is shown a target: None for never, `_LIVE`, or a period in milliseconds."""
    world = play.world
    if _sees_nobody(play, viewer):
        return None
    if world.reveals and any(viewer.id in r.viewer_ids and target.id in r.target_ids for r in world.reveals):
        return _LIVE
    binding = Binding(viewer, target)
    for entry, is_viewer, is_target in play.rules.display_rules.visibility:
        if (
            is_related(entry.team_relation, viewer, target)
            and _within(viewer.position, target.position, entry.within_meters)
            and is_viewer(play, binding, viewer)
            and is_target(play, binding, target)
        ):
            return (entry.every_ms or _LIVE) if entry.visible else None
    return _LIVE


def players_seen(play: Play, viewer: Player) -> Iterator[tuple[Player, Sighting]]:
    """The others that a viewer sees, nearest first by where they are shown, and then in join order."""
    here = viewer.position
    if _sees_nobody(play, viewer):
        return
    if here is None or play.rules.display_rules.periods:
        seen = [(p, shown) for p in play.players if p is not viewer and (shown := sighting(play, viewer, p))]
        yield from sorted(seen, key=lambda one: round(distance(here, one[1].position), 6)) if here else seen
        return
    for index, _ in play.spots.around(here):
        player = play.players[index]
        if player is not viewer and (shown := sighting(play, viewer, player)):
            yield player, shown


def sees_item(play: Play, viewer: Player, item: Item) -> bool:
    if item.position is None:
        return item.holder_id == viewer.id
    return _within(viewer.position, item.position, play.rules.item_types[item.kind].visible_within_meters)


def items_seen(play: Play, viewer: Player) -> Iterator[Item]:
    """The items in the world that a viewer sees, nearest first."""
    lying = (
        [item for item, _ in play.items_around(viewer.position)] if viewer.position else play.held_by(None)
    )
    return (item for item in lying if sees_item(play, viewer, item))


def nearest_item(play: Play, viewer: Player, kind: object, fits: Test) -> XY | None:
    seen = (item for item in items_seen(play, viewer) if item.kind == kind)
    return next((item.position for item in seen if fits(play, Binding(viewer), item)), None)


def nearest_zone(play: Play, viewer: Player, zones: Sequence[Zone], fits: Test) -> XY | None:
    binding, here = Binding(viewer), viewer.position or (0.0, 0.0)
    seen = [
        z.region for z in zones if z.placed.pieces and fits(play, binding, z) and sees_zone(play, viewer, z)
    ]
    return min(seen, key=lambda region: region.distance(here)).interior_point if seen else None


def zone_look(play: Play, viewer: Player, zone: Zone) -> ZoneLook | None:
    binding = Binding(viewer, None, zone)
    for look in play.rules.display_rules.zones:
        if look.matches(play, binding, viewer, zone):
            return look
    return None


def sees_zone(play: Play, viewer: Player, zone: Zone) -> bool:
    look = zone_look(play, viewer, zone)
    return look is None or look.visible


def sees_heading(play: Play, binding: Binding, target: Player) -> bool:
    """Whether the target's heading is shown.

    The binding has the viewer as `same` and the target as `other`.
    """
    return next(
        (shown for test, shown in play.rules.display_rules.headings if test(play, binding, target)), False
    )


def public_state(play: Play, target: Player) -> State:
    return {key: target.state[key] for key in play.rules.spec.public_state if key in target.state}


def record_sightings(play: Play) -> None:
    """Remember where everyone is, whenever the clock passes a multiple of a timed reveal's period."""
    now = play.world.elapsed_ms
    for period in play.rules.display_rules.periods:
        if now // period > (now - TICK_MS) // period:
            play.world.sightings[period] = {
                player.id: Sighting(player.position, player.heading, player.stale, now)
                for player in play.players
                if player.position
            }


def _within(a: XY | None, b: XY | None, meters: float | None) -> bool:
    return meters is None or (a is not None and b is not None and distance(a, b) <= meters + TOLERANCE)
