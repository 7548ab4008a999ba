"""What a viewer may see. Snapshots, offers, refusals and bots all use this module, and nothing else."""

import heapq
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from wage.engine.expressions.dependencies import shared, shared_verdicts
from wage.engine.expressions.filters import is_related
from wage.engine.mechanics import audiences, crowd_visibility, past_reveals
from wage.engine.state.binding import Binding, Test
from wage.engine.state.layout import MAX_ZONES_TO_SCAN, Zone
from wage.engine.state.play import Play, ZoneLook
from wage.engine.state.result_cache import Dependencies, Verdicts
from wage.engine.state.world import TICK_MS, Item, Player, Sighting, State
from wage.geo import XY
from wage.geo.boxes import RegionIndex
from wage.geo.neighbours import MAX_FOR_PLAIN_LOOPS, Mask
from wage.geo.plane import TOLERANCE, distance

_LIVE = crowd_visibility.LIVE


def sighting(play: Play, viewer: Player, target: Player) -> Sighting | None:
    """Where a viewer is shown another player, if anywhere."""
    period = _period(play, viewer, target)
    shown = _shown(play, target, period)
    if not play.world.past_reveals or _sees_nobody(play, viewer) or (shown and period == _LIVE):
        return shown
    revealed = past_reveals.latest(play.world, viewer, target)
    return max(filter(None, (revealed, shown)), key=lambda one: one.at_ms or 0, default=None)


def _shown(play: Play, target: Player, period: int | None) -> Sighting | None:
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


def players_seen(
    play: Play, viewer: Player, only: Verdicts | None = None, among: Mask | None = None
) -> Iterator[tuple[Player, Sighting]]:
    """The others that a viewer sees, nearest first by where they are shown, and then in join order.

    `only` leaves out those of `play.players` who fail it. With it, `among` leaves out more.
    """
    seen = _seen_without_past_reveals(play, viewer, only, among)
    if not (play.world.past_reveals and (ids := past_reveals.shown_to(play.world, viewer) - {viewer.id})):
        return seen

    def order(one: tuple[Player, Sighting]) -> tuple[float, int]:
        return round(distance(viewer.position, one[1].position), 6) if viewer.position else 0, one[0].number

    revealed = [
        (player, shown)
        for index, player in enumerate(play.players)
        if player.id in ids
        and (among is None or among[index])
        and (not only or only.passes(index))
        and (shown := sighting(play, viewer, player))
    ]
    return heapq.merge((one for one in seen if one[0].id not in ids), sorted(revealed, key=order), key=order)


def _seen_without_past_reveals(
    play: Play, viewer: Player, only: Verdicts | None, among: Mask | None
) -> Iterator[tuple[Player, Sighting]]:
    here, players = viewer.position, play.players
    if _sees_nobody(play, viewer):
        return
    if not _is_crowd(play):
        assert only is None, "There are verdicts only for a crowd."
        yield from _seen_one_by_one(play, viewer)
        return
    if among is None:
        among = only.not_failed() if only else np.ones(len(players), dtype=bool)
    found: Iterable[tuple[int, int]]
    if here is None:
        periods = crowd_visibility.periods(play, viewer)
        (indexes,) = (among & (periods != crowd_visibility.HIDDEN)).nonzero()
        found = zip(indexes.tolist(), periods[indexes].tolist(), strict=True)
    elif sees_everyone(play, viewer):
        found = ((index, _LIVE) for index, _ in play.spots.around(here, among=among))
    else:
        found = crowd_visibility.nearest_first(play, viewer, here, among)
    for index, period in found:
        player = players[index]
        if (
            player is not viewer
            and (shown := _shown(play, player, period))
            and (not only or only.passes(index))
        ):
            yield player, shown


def not_seen_live(play: Play, viewer: Player, only: Verdicts | None) -> Iterator[Player]:
    """Those who are hidden from a viewer, or shown only now and then."""
    if only is None or _sees_nobody(play, viewer):
        return (player for player in play.players if not sees_live(play, viewer, player))
    (unseen,) = (only.not_failed() & (crowd_visibility.periods(play, viewer) != _LIVE)).nonzero()
    return (play.players[index] for index in unseen.tolist() if only.passes(index))


def _is_crowd(play: Play) -> bool:
    return len(play.players) > MAX_FOR_PLAIN_LOOPS and play.results is not None


def _seen_one_by_one(play: Play, viewer: Player) -> Iterator[tuple[Player, Sighting]]:
    here = viewer.position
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
    if audiences.is_withheld(play, viewer, item):
        return False
    return _within(viewer.position, item.position, play.rules.item_types[item.kind].visible_within_meters)


def items_seen(play: Play, viewer: Player, kinds: Sequence[object] | None = None) -> Iterator[Item]:
    """The items in the world that a viewer sees, of those kinds or of any, nearest first."""
    ranges = {
        kind: math.inf if one.visible_within_meters is None else one.visible_within_meters
        for kind, one in play.rules.item_types.items()
        if (kinds is None or kind in kinds) and audiences.sees_kind(play, viewer, kind)
    }
    if viewer.position:
        found = (item for item, _ in play.nearest_items(viewer.position, ranges))
    else:
        unlimited = {kind for kind, meters in ranges.items() if meters == math.inf}
        found = (item for item in (play.held_by(None) if unlimited else ()) if item.kind in unlimited)
    if not play.rules.audience_readers:
        return found
    return (item for item in found if audiences.includes(play, item.audience, viewer))


def nearest_item(play: Play, viewer: Player, kind: object, fits: Test) -> XY | None:
    seen = items_seen(play, viewer, [kind])
    return next((item.position for item in seen if fits(play, Binding(viewer), item)), None)


def nearest_player(
    play: Play, viewer: Player, fits: Test, dependencies: Dependencies | None, within: float = math.inf
) -> XY | None:
    """Where the viewer is shown the nearest player who fits. `dependencies` are those of `fits`."""
    test = partial(fits, play, binding := Binding(viewer))
    fitting = shared_verdicts(play, dependencies, binding, test)
    for player, shown in players_seen(play, viewer, fitting):
        if viewer.position and distance(viewer.position, shown.position) > within:
            break
        if fitting or test(player):
            return shown.position
    return None


def nearest_zone(
    play: Play, viewer: Player, zones: Sequence[Zone], fits: Test, dependencies: Dependencies | None = None
) -> Zone | None:
    """The nearest zone that fits and is seen. `dependencies` are those of `zones` and `fits`."""
    binding, here = Binding(viewer), viewer.position or (0.0, 0.0)
    fitting = shared(
        play,
        dependencies,
        binding,
        lambda: _Candidates([z for z in zones if z.placed.pieces and fits(play, binding, z)]),
    )
    hidden = hidden_zones(play, viewer) if len(fitting.zones) > MAX_ZONES_TO_SCAN else None
    if hidden is None:
        seen = [zone for zone in fitting.zones if sees_zone(play, viewer, zone)]
        return min(seen, key=lambda zone: zone.region.distance(here), default=None)
    if hidden not in fitting.indexes:
        seen = [zone for zone in fitting.zones if zone not in hidden]
        fitting.indexes[hidden] = seen, RegionIndex([zone.region for zone in seen])
    seen, index = fitting.indexes[hidden]
    return seen[index.nearest(here)] if seen else None


@dataclass(slots=True)
class _Candidates:
    zones: list[Zone]
    indexes: dict[frozenset[Zone], tuple[list[Zone], RegionIndex]] = field(default_factory=dict)
    """By the set of hidden zones, the others and their index."""


def hidden_zones(play: Play, viewer: Player) -> frozenset[Zone]:
    rules, zones = play.rules.display_rules, play.layout.every_zone
    withheld = audiences.withheld_zones(play, viewer)
    if not rules.can_hide_zones:
        return withheld
    by_theme = shared(
        play,
        rules.hidden_zone_dependencies,
        Binding(viewer),
        lambda: frozenset(zone for zone in zones if not _theme_shows(play, viewer, zone)),
    )
    return by_theme | withheld if withheld else by_theme


def zone_look(play: Play, viewer: Player, zone: Zone) -> ZoneLook | None:
    binding = Binding(viewer, None, zone)
    for look in play.rules.display_rules.zones:
        if look.matches(play, binding, viewer, zone):
            return look
    return None


def sees_zone(play: Play, viewer: Player, zone: Zone) -> bool:
    is_withheld = play.rules.audience_readers and audiences.is_withheld(play, viewer, zone)
    return not is_withheld and _theme_shows(play, viewer, zone)


def _theme_shows(play: Play, viewer: Player, zone: Zone) -> bool:
    look = zone_look(play, viewer, zone) if play.rules.display_rules.can_hide_zones else None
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
