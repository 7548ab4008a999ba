"""Setting a whole course, and adding, changing and reordering its checkpoints.

A checkpoint is an ordinary zone of the venue, so `Place` also moves one and `RemoveZone` removes one.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import count

from msgspec.structs import replace

from wage.courses.model import MAX_CHECKPOINTS, Role
from wage.engine import inputs
from wage.engine.handlers.placement import check_editable, map_edited
from wage.engine.handlers.zone_edits import MAX_OUTLINE_METERS, checked_name, next_name, set_challenge
from wage.engine.spatial.positions import checked_position
from wage.engine.state.course import course_zones, role_of, ruleset_zones, takes_course
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play
from wage.engine.state.venue import ZoneEdit
from wage.geo import Placement
from wage.geo.plane import distance
from wage.geo.region import Disc
from wage.i18n import joined, tr
from wage.refusal import Refusal, RefusalCode
from wage.ruleset import RulesetError
from wage.ruleset.errors.problems import quoted
from wage.ruleset.schema.map import Circle, Polygon

DEFAULT_RADIUS_METERS = 20.0
MARGIN_METERS = 60.0
"""How far the play area reaches beyond the outermost checkpoint."""
KIND_OPTION = "course"
_LACKS_ROLE: dict[Role, str] = {
    "start": tr("This game's course has no start."),
    "control": tr("This game's course has no control."),
    "finish": tr("This game's course has no finish."),
}
_ID_PREFIX = "cp"


def set_course(play: Play, command: inputs.SetCourse) -> None:
    check_takes_course(play)
    _check_count(sum(one.role == "control" for one in command.checkpoints))
    radii = {role: _default_radius(play, role) for role in {one.role for one in command.checkpoints}}
    changes = [
        _checked(play, replace(one, radius=one.radius or radii[one.role])) for one in command.checkpoints
    ]
    kept = {one.zone_id for one in command.checkpoints}
    dropped = [zone for zone in course_zones(play.layout, "control") if zone.id not in kept]
    originals = {role: _original_id(play, role) for role in radii}
    ids = [
        _store(play, one.zone_id, edit, originals[one.role])
        for one, edit in zip(command.checkpoints, changes, strict=True)
    ]
    play.world.venue.removed += [zone.id for zone in dropped]
    _set_order(play, ids)
    if discs := [Disc(one.at, one.radius or radii[one.role]) for one in command.checkpoints if one.at]:
        _fit_play_area(play, discs)
    _set_kind(play, command.kind)
    for player in play.world.players.values():
        for gone in (one for zone in dropped for one in zone.spec.family()):
            player.stays.pop(gone.id, None)
    map_edited(play)


def set_checkpoint(play: Play, command: inputs.SetCheckpoint) -> None:
    check_takes_course(play)
    given, order = command.checkpoint, [zone.id for zone in course_zones(play.layout)]
    if given.zone_id is None:
        controls = course_zones(play.layout, "control")
        _check_count(len(controls) + 1)
        name = given.name or next_name(play, "Checkpoint", first=len(controls) + 1)
        given = replace(given, name=name, radius=given.radius or _default_radius(play, "control"))
    zone_id = _store(play, given.zone_id, _checked(play, given), _original_id(play, "control"))
    if given.zone_id is None:
        _set_order(play, _moved(play, order, zone_id, before=None))
    if given.at:
        _grow_play_area(play, Disc(given.at, given.radius or DEFAULT_RADIUS_METERS))
    map_edited(play)


def order_checkpoint(play: Play, command: inputs.OrderCheckpoint) -> None:
    check_takes_course(play)
    for zone_id in filter(None, (command.zone_id, command.before)):
        if role_of((zone := course_zone_named(play, zone_id)).spec) != "control":
            raise Refusal(
                RefusalCode.BAD_COURSE, tr("{zone} keeps its place at one end of the course.", zone=zone.name)
            )
    order = [zone.id for zone in course_zones(play.layout)]
    if (
        command.before != command.zone_id
        and (moved := _moved(play, order, command.zone_id, command.before)) != order
    ):
        _set_order(play, moved)
        map_edited(play)


def check_takes_course(play: Play) -> None:
    check_editable(play)
    if not takes_course(play.rules.spec.map):
        raise Refusal(RefusalCode.BAD_COURSE, tr("This game has no checkpoints, so it cannot take a course."))


def course_zone_named(play: Play, zone_id: str) -> Zone:
    if zone_id not in play.layout.zones:
        message = tr("The course has no checkpoint {id}. A co-host may have removed it.", id=quoted(zone_id))
        raise Refusal(RefusalCode.UNKNOWN_ZONE, message)
    zone, area = play.layout.zones[zone_id], play.layout.play_area
    if not (role_of(zone.spec) and area and zone in area.children):
        raise Refusal(RefusalCode.BAD_COURSE, tr("{zone} is not a checkpoint.", zone=zone.name))
    return zone


def free_id(play: Play) -> str:
    """The id that the next new checkpoint will get."""
    venue = play.world.venue
    ids = (f"{_ID_PREFIX}{number}" for number in count(venue.last_checkpoint + 1))
    return next(id for id in ids if not (id in play.layout.zones or id in venue.removed))


def _check_count(checkpoints: int) -> None:
    if checkpoints > MAX_CHECKPOINTS:
        message = tr("A course can have at most {limit} checkpoints.", limit=MAX_CHECKPOINTS)
        raise Refusal(RefusalCode.TOO_MANY_ZONES, message, limit=MAX_CHECKPOINTS)


def _checked(play: Play, given: inputs.Checkpoint) -> ZoneEdit:
    """The zone's edit once it is this checkpoint. Nothing is changed yet."""
    zone = None if given.zone_id is None else course_zone_named(play, given.zone_id)
    old = play.world.venue.edits.get(given.zone_id or "")
    edit = replace(old) if old else ZoneEdit()
    try:
        edit.name = checked_name(play, given.name)
        set_challenge(play, edit, zone, given.challenge, is_whole=True)
    except Refusal as refusal:
        error = refusal.__cause__
        cause = (
            f"{error.problems[0].message}."
            if isinstance(error, RulesetError)
            else refusal.translatable_message
        )
        raise Refusal(refusal.code, joined([quoted(given.name), cause], ": ")) from None
    edit.state = {"points": given.points}
    if given.at or zone is None:
        placement = zone.placement if zone else _play_area(play).placement
        if placement is None or given.at is None:
            raise Refusal(
                RefusalCode.NOT_PLACED,
                tr("{checkpoint} needs a place on a map that is placed.", checkpoint=edit.name),
            )
        if (meters := distance(checked_position(*given.at), (0, 0))) > MAX_OUTLINE_METERS:
            message = tr(
                "{checkpoint} is {km:,.0f} km from the rest of the course. Check its place.",
                checkpoint=edit.name,
                km=meters / 1000,
            )
            raise Refusal(RefusalCode.BAD_POSITION, message, distanceMeters=round(meters))
        _set_circle(edit, Disc(given.at, given.radius or DEFAULT_RADIUS_METERS), placement)
    return edit


def _store(play: Play, zone_id: str | None, edit: ZoneEdit, original_id: str) -> str:
    """Without an id, the zone is a new copy of the ruleset's zone `original_id`."""
    venue = play.world.venue
    if zone_id is None:
        zone_id = free_id(play)
        venue.last_checkpoint = int(zone_id.removeprefix(_ID_PREFIX))
        venue.added[zone_id] = original_id
    venue.edits[zone_id] = edit
    return zone_id


def _set_circle(edit: ZoneEdit, on_the_ground: Disc, placement: Placement) -> None:
    edit.outline = None
    edit.circle = (*placement.inverse().of(on_the_ground.center), on_the_ground.radius / placement.scale)


def _original_id(play: Play, role: Role) -> str:
    if not (originals := ruleset_zones(play.rules.spec.map, role)):
        raise Refusal(RefusalCode.BAD_COURSE, _LACKS_ROLE[role])
    return originals[0].id


def _default_radius(play: Play, role: Role) -> float:
    """The commonest in the ruleset."""
    shapes = [shape for zone in ruleset_zones(play.rules.spec.map, role) for shape in zone.shapes]
    radii = Counter(shape.radius for shape in shapes if isinstance(shape, Circle))
    return float(radii.most_common(1)[0][0]) if radii else DEFAULT_RADIUS_METERS


def _moved(play: Play, order: list[str], zone_id: str, before: str | None) -> list[str]:
    """With no `before` it goes after the last checkpoint, and so ahead of the finish."""
    others = [id for id in order if id != zone_id]
    if before is None:
        controls = [zone.id for zone in course_zones(play.layout, "control") if zone.id != zone_id]
        starts = len(course_zones(play.layout, "start"))
        index = others.index(controls[-1]) + 1 if controls else starts
    else:
        index = others.index(before)
    return [*others[:index], zone_id, *others[index:]]


def _set_order(play: Play, order: list[str]) -> None:
    """Also forgets the added checkpoints that have been removed, or each import would enlarge the venue."""
    venue = play.world.venue
    gone = {*venue.order} & {*venue.added} & {*venue.removed}
    for values in venue.added, venue.edits, venue.placements:
        for zone_id in gone:
            values.pop(zone_id, None)
    venue.removed, venue.order = [id for id in venue.removed if id not in gone], order


def _play_area(play: Play) -> Zone:
    assert play.layout.play_area, "A map that takes a course has a zone."
    return play.layout.play_area


def _is_drawn(area: Zone) -> bool:
    """A polygon follows a real boundary, such as a road, which no checkpoint should silently move."""
    return any(isinstance(shape, Polygon) or shape.exclusion for shape in area.spec.shapes)


def _fit_play_area(play: Play, checkpoints: Sequence[Disc]) -> None:
    area = _play_area(play)
    if _is_drawn(area) and all(area.placed.covers(one.center) for one in checkpoints):
        return
    easts, norths = zip(*(one.center for one in checkpoints), strict=True)
    middle = (min(easts) + max(easts)) / 2, (min(norths) + max(norths)) / 2
    reach = max(distance(middle, one.center) + one.radius for one in checkpoints)
    _reshape(play, area, Disc(middle, reach + MARGIN_METERS))


def _grow_play_area(play: Play, checkpoint: Disc) -> None:
    """To the smallest circle that holds the old area, and the checkpoint with its margin."""
    area = _play_area(play)
    if _is_drawn(area) or area.placed.covers(checkpoint.center):
        return
    if len(area.placed.pieces) != 1 or not isinstance(old := area.placed.pieces[0], Disc):
        others = [Disc(zone.placed.center, DEFAULT_RADIUS_METERS) for zone in area.children]
        _fit_play_area(play, [checkpoint, *others])
        return
    (x, y), (to_x, to_y), apart = old.center, checkpoint.center, distance(old.center, checkpoint.center)
    radius = (old.radius + apart + checkpoint.radius + MARGIN_METERS) / 2
    share = min(1.0, (radius - old.radius) / apart)
    center = x + (to_x - x) * share, y + (to_y - y) * share
    _reshape(play, area, Disc(center, max(radius, checkpoint.radius + MARGIN_METERS)))


def _reshape(play: Play, area: Zone, disc: Disc) -> None:
    assert area.placement, "A checkpoint has been placed, and it follows the play area."
    edits = play.world.venue.edits
    edits[area.id] = replace(edits.get(area.id) or ZoneEdit())
    _set_circle(edits[area.id], disc, area.placement)


def _set_kind(play: Play, kind: str | None) -> None:
    """`Game.apply` compiles the rules again once it sees that the options have changed."""
    option = next((one for one in play.rules.spec.options if one.id == KIND_OPTION), None)
    if option and kind in [choice.value for choice in option.choices] and play.world.status == "lobby":
        play.world.options = play.world.options | {KIND_OPTION: kind}
