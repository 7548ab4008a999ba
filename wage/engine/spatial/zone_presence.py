"""Who is in which zone, and since when."""

from collections.abc import Iterator, Sequence

from wage.engine.state.layout import MAX_ZONES_TO_SCAN, Zone
from wage.engine.state.play import Play
from wage.engine.state.world import Player, ZoneStay
from wage.geo.gps_filter import LINGER_MS

# GPS error is a slow drift, so neither one fix nor a timer tells leaving from drifting. Each second adds the
# metres by which a player seems to be outside, less this slack, to a sum that never falls below 0.
EXIT_SLACK_METERS = 4
EXIT_EVIDENCE = 22


def is_inside(play: Play, player: Player, zone: Zone) -> bool:
    """Whether a player counts as inside a zone.

    One fix inside is enough to enter. Leaving takes `EXIT_EVIDENCE`, unless the position is exact.
    """
    if player.settled:
        return zone.id in player.stays
    if player.position is None:
        return False
    return zone.region.covers(player.position) or _lingers(play, player, zone)


def zones_holding(play: Play, player: Player, zones: Sequence[Zone]) -> Iterator[Zone]:
    """Those of the zones that a player is inside. Many zones must be in the map's order, as a tag's are."""
    if len(zones) > MAX_ZONES_TO_SCAN:
        nearby = play.layout.zones_at(None if player.settled else player.position, player.stays)
        zones = [zone for zone in nearby if zone in zones]
    return (zone for zone in zones if is_inside(play, player, zone))


def is_inside_any(play: Play, player: Player, zones: Sequence[Zone]) -> bool:
    if len(zones) == 1:  # the usual case, and much faster without a generator
        return is_inside(play, player, zones[0])
    return any(zones_holding(play, player, zones))


def track_crossings(play: Play) -> None:
    """Record every player's zone entries and exits on this tick, whether or not a rule uses them."""
    for player in play.players:
        if not player.settled:
            track_player_crossings(play, player)


def track_player_crossings(play: Play, player: Player) -> None:
    world, now = play.world, play.world.elapsed_ms
    player.settled = True
    for zone in play.layout.zones_at(player.position, player.stays):
        stay = player.stays.get(zone_id := zone.id)
        if player.position and zone.region.covers(player.position):
            if stay:
                stay.doubted_since_ms = None
                if stay.evidence:
                    stay.evidence, player.settled = _evidence_now(stay, 0), False
            else:
                player.stays[zone_id], world.crossed_ms = ZoneStay(now), now
        elif stay and _lingers(play, player, zone):
            if play.semantics.zone_exit_by_timer:
                stay.doubted_since_ms = stay.doubted_since_ms or now
            elif player.position:
                stay.evidence = _evidence_now(stay, zone.region.distance(player.position))
            player.settled = False
        elif stay:
            del player.stays[zone_id]
            player.exits[zone_id] = world.crossed_ms = now


def _lingers(play: Play, player: Player, zone: Zone) -> bool:
    """Whether someone whose position is outside a zone may well be inside it still."""
    stay = player.stays.get(zone.id)
    if stay is None or player.position is None or not player.margin:
        return False
    if not play.semantics.zone_exit_by_timer:
        return _evidence_now(stay, zone.region.distance(player.position)) < EXIT_EVIDENCE
    if stay.doubted_since_ms and play.world.elapsed_ms - stay.doubted_since_ms >= LINGER_MS:
        return False
    return zone.region.distance(player.position) <= player.margin


def _evidence_now(stay: ZoneStay, meters_outside: float) -> float:
    """The stay's evidence with one more second added."""
    return max(0.0, round(stay.evidence + meters_outside - EXIT_SLACK_METERS, 2))
