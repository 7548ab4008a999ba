"""Handlers that place the map, its zones and its points on the ground."""

import math

from wage.engine import inputs
from wage.engine.mechanics.roster import place_bot
from wage.engine.spatial.positions import checked_position
from wage.engine.state.layout import Zone, region_of
from wage.engine.state.play import Play
from wage.geo import XY, Frame, Placement, rounded
from wage.geo.gps_filter import FixFilter
from wage.geo.plane import distance
from wage.i18n import joined, tr
from wage.refusal import Refusal, RefusalCode
from wage.ruleset.errors.problems import advice, quoted

SCALE_RANGE = (0.01, 100.0)
# Within this distance of the origin, the frame's north is true north to about a hundredth of a degree.
MAX_METERS_FROM_ORIGIN = 1000.0


def anchor(play: Play, anchor: inputs.Anchor) -> None:
    check_on_earth(anchor.lat, anchor.lng)
    if play.world.origin is not None:
        check_editable(play)
    move_origin(play, (float(anchor.lat), float(anchor.lng)))


def move_origin(play: Play, origin: tuple[float, float] | None) -> None:
    """People's positions were measured from the old origin, so they are forgotten."""
    play.world.origin = origin
    for player in play.world.players.values():
        if not player.is_bot:
            player.fixes = FixFilter()
            play.put(player, None)
    play.venue_changed()


def place(play: Play, command: inputs.Place) -> None:
    _check(play, command)
    venue, layout, spot = play.world.venue, play.layout, rounded(command.x, command.y)
    if command.point_id is not None and layout.placement:
        venue.points[command.point_id] = layout.placement.inverse().of(spot)
    elif zone := layout.zones.get(command.zone_id or ""):
        placement = _updated_placement(zone.placement, command, region_of(zone.spec).center, spot)
        venue.placements[zone.id] = (zone.followed or Placement()).inverse().after(placement)
    else:
        _place_whole_map(play, _updated_placement(layout.placement, command, (0.0, 0.0), spot))
    map_edited(play)


def adopt_venue(play: Play, command: inputs.AdoptVenue) -> None:
    check_editable(play)
    play.world.venue = command.venue.copy()
    play.world.map_undo, play.world.map_redo = [], []
    map_edited(play)


def as_inputs(
    play: Play, frame: Frame | None, lat: float, lng: float, command: inputs.Place
) -> list[inputs.Input]:
    """The inputs that carry out `command` at a spot on Earth. If it is far, the frame moves too."""
    check_on_earth(lat, lng)
    _check(play, command)
    spot = frame.to_local(lat, lng) if frame else (math.inf, math.inf)
    takes_the_frame = not (command.zone_id or command.point_id) or not play.world.venue.placements
    if frame is None or (takes_the_frame and distance(spot, (0, 0)) > MAX_METERS_FROM_ORIGIN):
        return [inputs.Anchor(lat, lng), command]
    return [inputs.Place(*spot, command.rotation, command.scale, command.zone_id, command.point_id)]


def check_editable(play: Play) -> None:
    if play.world.status not in ("lobby", "paused"):
        raise Refusal(
            RefusalCode.NOT_STOPPED, tr("The map can be changed in the lobby, or while the game is paused.")
        )


def zone_named(play: Play, zone_id: str) -> Zone:
    if zone_id not in play.layout.zones:
        message = tr("This map has no zone {id}", id=quoted(zone_id))
        raise Refusal(RefusalCode.UNKNOWN_ZONE, joined([message, advice(zone_id, play.layout.zones)], ""))
    return play.layout.zones[zone_id]


def map_edited(play: Play) -> None:
    """Rebuild the layout after an edit, and move the bots and items on the map along with it."""
    before, old_zones = play.layout.placement, play.layout.zones
    play.venue_changed()
    _update_points(old_zones, play.layout.zones)
    play.zones_moved()
    after, area = play.layout.placement, play.layout.play_area
    carry = after.after(before.inverse()) if before and after and before != after else Placement()
    for item in play.world.items.values():
        item.position = item.position and rounded(*carry.of(item.position))
    play.items_changed()
    for player in play.players:
        player.spot = player.spot and rounded(*carry.of(player.spot))
        if player.bot:
            player.bot.waypoint = None
            play.put(player, player.position and rounded(*carry.of(player.position)))
            if not (player.position and area and area.region.covers(player.position)):
                place_bot(play, player)


def _update_points(old: dict[str, Zone], new: dict[str, Zone]) -> None:
    """Rules read a zone's live state, which is copied from the map only when the zone is first laid out."""
    for zone in new.values():
        points = zone.spec.state.get("points")
        if zone.id in old and old[zone.id].spec.state.get("points") != points:
            zone.state.pop("points", None)
            zone.state.update({} if points is None else {"points": points})


def _check(play: Play, command: inputs.Place) -> None:
    check_editable(play)
    checked_position(command.x, command.y)
    if command.scale is not None and not SCALE_RANGE[0] <= command.scale <= SCALE_RANGE[1]:
        raise Refusal(
            RefusalCode.BAD_PLACEMENT,
            tr("The scale must be from {min:g} to {max:g}.", min=SCALE_RANGE[0], max=SCALE_RANGE[1]),
        )
    if not math.isfinite(command.rotation or 0):
        raise Refusal(RefusalCode.BAD_PLACEMENT, "The rotation must be a number of degrees.")
    if command.point_id is not None:
        points = [point.id for point in play.layout.spec.points]
        if command.zone_id is not None:
            raise Refusal(RefusalCode.BAD_PLACEMENT, "Place a zone or a point, not both at once.")
        if command.point_id not in points:
            hint = advice(command.point_id, points)
            raise Refusal(
                RefusalCode.UNKNOWN_POINT, f"This map has no point {quoted(command.point_id)}{hint}"
            )
        if play.layout.placement is None:
            raise Refusal(RefusalCode.NOT_PLACED, tr("Place the map first, and then move its points."))
    elif command.zone_id is not None:
        zone = zone_named(play, command.zone_id)
        if zone.followed is None and zone not in _placeable(play):
            raise Refusal(
                RefusalCode.NOT_PLACED, tr("Place the map first, and then move {zone}.", zone=zone.name)
            )


def check_on_earth(lat: float, lng: float) -> None:
    if not (abs(lat) <= 90 and abs(lng) <= 180):
        raise Refusal(
            RefusalCode.BAD_POSITION, tr("Latitude must be from -90 to 90, and longitude from -180 to 180.")
        )


def _placeable(play: Play) -> list[Zone]:
    return [play.layout.zones[zone.id] for zone in play.layout.spec.zones if zone.placeable]


def _updated_placement(old: Placement | None, command: inputs.Place, pivot: XY, spot: XY) -> Placement:
    old = old or Placement()
    rotation = old.rotation if command.rotation is None else command.rotation
    return Placement.taking(pivot, spot, rotation, command.scale or old.scale)


def _place_whole_map(play: Play, placement: Placement) -> None:
    """Zones that the host has arranged one by one keep their arrangement."""
    placements, old = play.world.venue.placements, play.layout.placement
    for zone in _placeable(play):
        own = placements.get(zone.id)
        placements[zone.id] = (
            placement.after(old.inverse()).after(own) if old and own and own != old else placement
        )
    placements[play.layout.lead_id] = placement
