"""A game's checkpoints as a course, which `set_course` would put back as they are."""

import math

from wage.courses.model import DECIMALS, Checkpoint, Course
from wage.engine.mechanics.challenges import printed_code
from wage.engine.state.course import course_zones, points_of, radius_of, role_of, takes_course
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play
from wage.geo import Frame
from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode


def course_of(play: Play, frame: Frame | None) -> Course:
    if not takes_course(play.rules.spec.map):
        raise Refusal(
            RefusalCode.BAD_COURSE, tr("This game has no checkpoints, so it has no course to export.")
        )
    if frame is None or play.layout.placement is None:
        raise Refusal(RefusalCode.NOT_PLACED, tr("Place the map before exporting its course."))
    checkpoints = [_checkpoint(play, frame, zone) for zone in course_zones(play.layout) if zone.placed.pieces]
    # A ruleset may go past the limits of a course file, and is exported all the same.
    return Course.model_construct(name=play.rules.spec.name, checkpoints=checkpoints)


def _checkpoint(play: Play, frame: Frame, zone: Zone) -> Checkpoint:
    """A zone that is not a circle becomes one of the same area."""
    lat, lng = frame.to_earth(*zone.placed.center)
    challenge = zone.spec.challenge.model_dump(exclude={"code"}) if zone.spec.challenge else {}
    return Checkpoint.model_construct(
        name=zone.name,
        lat=round(lat, DECIMALS),
        lng=round(lng, DECIMALS),
        role=role_of(zone.spec) or "control",
        radius=radius_of(zone) or round(math.sqrt(zone.placed.geometry.area / math.pi), 1),
        points=points_of(zone.spec),
        question=challenge.pop("prompt", ""),
        code=printed_code(play, zone),
        **challenge,
    )
