"""Turning a host's changes to a course, which are in degrees and may be partial, into inputs."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from typing import Any

from wage.courses.model import Checkpoint, Course, Role
from wage.engine import inputs
from wage.engine.handlers.course_edits import check_takes_course, course_zone_named
from wage.engine.handlers.placement import MAX_METERS_FROM_ORIGIN
from wage.engine.handlers.zone_edits import next_translated_name
from wage.engine.state.course import course_zones, points_of, radius_of, role_of
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play
from wage.geo import Frame
from wage.geo.plane import distance
from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.ruleset.schema.challenge import Challenge
from wage.typed_text import one_line

LatLng = tuple[float, float]


def setting(play: Play, frame: Frame | None, course: Course) -> list[inputs.Input]:
    """A checkpoint takes over the zone that has its name, so cards that are printed already still work."""
    check_takes_course(play)
    if not course.checkpoints:
        return [inputs.SetCourse([], course.kind)]
    placing, frame = _placing(play, frame, [(one.lat, one.lng) for one in course.checkpoints])
    ends: dict[Role, Zone] = {
        role: zones[0] for role in ("start", "finish") if (zones := course_zones(play.layout, role))
    }
    by_name = defaultdict[str, deque[Zone]](deque)
    for control in course_zones(play.layout, "control"):
        by_name[control.name].append(control)
    checkpoints = []
    for one in _for_game(course.checkpoints, ends):
        namesakes = by_name[one_line(one.name)]
        zone = ends.get(one.role) or (namesakes.popleft() if namesakes else None)
        kept = {key: value for key, value in _challenge_of(zone).items() if key == "picture"}
        at, challenge = frame.to_local(one.lat, one.lng), _or_none(kept | one.challenge())
        zone_id = zone.id if zone else None
        checkpoints.append(
            inputs.Checkpoint(one.name, at, one.radius, one.points, challenge, one.role, zone_id)
        )
    return [*placing, inputs.SetCourse(checkpoints, course.kind)]


def adding(play: Play, frame: Frame | None, lat: float, lng: float, name: str) -> list[inputs.Input]:
    check_takes_course(play)
    placing: list[inputs.Input] = []
    controls = course_zones(play.layout, "control")
    name = name or next_translated_name(play, tr("Checkpoint"), first=len(controls) + 1) or ""
    if frame is None or play.layout.placement is None or not controls:
        placing, frame = _placing(play, frame, [(lat, lng)])
    return [*placing, inputs.SetCheckpoint(inputs.Checkpoint(name, frame.to_local(lat, lng)))]


def editing(play: Play, frame: Frame | None, zone_id: str, changes: Mapping[str, Any]) -> inputs.Input:
    """What is not in `changes` is taken from the zone as it is now, so a co-host's edits to it stay."""
    check_takes_course(play)
    zone, at = course_zone_named(play, zone_id), None
    if "lat" in changes or "radius" in changes:
        if frame is None or zone.placement is None:
            raise Refusal(
                RefusalCode.NOT_PLACED,
                tr("Place the map first, and then move or resize {zone}.", zone=zone.name),
            )
        at = frame.to_local(changes["lat"], changes["lng"]) if "lat" in changes else zone.placed.center
    given = changes.get("challenge", {})
    return inputs.SetCheckpoint(
        inputs.Checkpoint(
            changes.get("name", zone.name),
            at,
            changes.get("radius", radius_of(zone)) if at else None,
            changes.get("points", points_of(zone.spec)),
            {} if given is None else _or_none(_challenge_of(zone) | given),
            role_of(zone.spec) or "control",
            zone.id,
        )
    )


def _placing(play: Play, frame: Frame | None, spots: list[LatLng]) -> tuple[list[inputs.Input], Frame]:
    """The inputs that bring the map to these spots unless it is there, and the frame after them."""
    if frame and play.layout.placement:
        nearest = min(distance(frame.to_local(*spot), (0, 0)) for spot in spots)
        if nearest <= MAX_METERS_FROM_ORIGIN:
            return [], frame
    # The median, so that one mistyped position is the one that is refused.
    middle = sorted(spots)[len(spots) // 2]
    return [inputs.Anchor(*middle), inputs.Place(rotation=0, scale=1)], Frame(*middle)


def _for_game(checkpoints: Sequence[Checkpoint], ends: Mapping[Role, Zone]) -> list[Checkpoint]:
    """The course with one start and one finish if the game has such zones, and otherwise with none."""
    start = next((one for one in checkpoints if one.role == "start"), None)
    finish = next((one for one in reversed(checkpoints) if one.role == "finish"), None)
    is_loop = start and finish and (start.lat, start.lng) == (finish.lat, finish.lng)
    apart = [start if "start" in ends else None, finish if "finish" in ends or is_loop else None]
    controls = [
        one.model_copy(update={"role": "control"})
        for one in checkpoints
        if not any(one is end for end in apart)
    ]

    def end(role: Role, given: Checkpoint | None, nearest: Checkpoint) -> list[Checkpoint]:
        if role not in ends:
            return []
        return [given or Checkpoint(name=role.title(), lat=nearest.lat, lng=nearest.lng, role=role)]

    return [*end("start", start, checkpoints[0]), *controls, *end("finish", finish, checkpoints[-1])]


def _challenge_of(zone: Zone | None) -> dict[str, Any]:
    challenge = zone.spec.challenge if zone else None
    return challenge.model_dump(exclude={"code"}, exclude_defaults=True) if challenge else {}


def _or_none(challenge: dict[str, Any]) -> dict[str, Any]:
    """Without the fields that are at their defaults. A code alone is no challenge."""
    given = {key: value for key, value in challenge.items() if value != Challenge.model_fields[key].default}
    return given if given.keys() - {"code"} else {}
