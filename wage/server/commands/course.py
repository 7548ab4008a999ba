"""Commands that set a game's course, and edit its checkpoints one by one."""

from typing import Literal, Self

from pydantic import Field, model_validator

from wage.courses.model import MAX_CHECKPOINTS, Checkpoint, Course, CourseKind
from wage.engine import inputs
from wage.server.commands.base import CommandContext
from wage.server.commands.venue import Challenge, MapCommand, require_both_or_neither
from wage.server.protocol.http_models import Id, Latitude, Longitude, Text
from wage.server.protocol.replies import Accepted


class SetCourse(MapCommand):
    """Replace all checkpoints, and fit the play area round them. It places a map that is not placed."""

    type: Literal["set_course"]
    checkpoints: list[Checkpoint] = Field(max_length=MAX_CHECKPOINTS)
    kind: CourseKind | None = Field(None, description="For the game's option `course`, if it has one.")

    async def run(self, context: CommandContext) -> Accepted:
        course = Course(kind=self.kind, checkpoints=self.checkpoints)
        return context.submit(*context.session.game.setting_course(course), step=self.step)


class AddCheckpoint(MapCommand):
    """Add a checkpoint with no question at the end of the course. Answers with its `zoneId`."""

    type: Literal["add_checkpoint"]
    lat: Latitude
    lng: Longitude
    name: Text = ""

    async def run(self, context: CommandContext) -> Accepted:
        game = context.session.game
        adding = game.adding_checkpoint(self.lat, self.lng, self.name)
        return context.submit(*adding, zone_id=game.free_checkpoint_id(), step=self.step)


class SetCheckpoint(MapCommand):
    """Change a checkpoint. What is left out stays as it is, in `challenge` too."""

    type: Literal["set_checkpoint"]
    zone_id: Id
    name: Text | None = None
    lat: Latitude | None = None
    lng: Longitude | None = None
    radius: float | None = Field(None, gt=0, le=10_000, description="In metres.")
    points: int | None = Field(None, ge=0, le=1_000_000, description="Null is the game's default.")
    challenge: Challenge | None = Field(None, description="Null takes the challenge away.")

    @model_validator(mode="after")
    def _has_a_whole_position(self) -> Self:
        require_both_or_neither(self.lat, self.lng)
        return self

    async def run(self, context: CommandContext) -> Accepted:
        changes = self.model_dump(include={"name", "lat", "lng", "radius"}, exclude_none=True)
        changes |= self.model_dump(include={"points", "challenge"}, exclude_unset=True)
        return context.submit(context.session.game.editing_checkpoint(self.zone_id, changes), step=self.step)


class OrderCheckpoint(MapCommand):
    """Put a checkpoint ahead of another in the course, or else last."""

    type: Literal["order_checkpoint"]
    zone_id: Id
    before: Id | None = None

    async def run(self, context: CommandContext) -> Accepted:
        return context.submit(inputs.OrderCheckpoint(self.zone_id, self.before), step=self.step)
