"""A course, as the file readers, the console and the ruleset writer pass it to each other."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from wage.ruleset.schema.challenge import MAX_CHOICES

MAX_CHECKPOINTS = 500
MAX_NAME_LENGTH = 60
MAX_TEXT_LENGTH = 500
MAX_ANSWERS = 50
MAX_POINTS = 1_000_000
MAX_RADIUS = 10_000
DECIMALS = 6
"""Of a degree, in a file: 11 cm. A position that a game keeps to the centimetre then comes back the same."""

Role = Literal["start", "control", "finish"]
CourseKind = Literal["line", "score"]
_Text = Annotated[str, Field(max_length=MAX_TEXT_LENGTH)]


class _Model(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)


class Checkpoint(_Model):
    """One place on a course, and what is asked there."""

    name: _Text
    lat: float = Field(ge=-90, le=90)
    lng: float = Field(ge=-180, le=180)
    role: Role = "control"
    radius: float | None = Field(
        default=None, gt=0, le=MAX_RADIUS, description="In metres. Null is the game's."
    )
    points: int | None = Field(default=None, ge=0, le=MAX_POINTS, description="Null is the game's default.")
    clue: _Text = ""
    question: _Text = ""
    answers: list[_Text] = Field(default=[], max_length=MAX_ANSWERS)
    choices: list[_Text] = Field(default=[], max_length=MAX_CHOICES)
    tolerance: float | None = Field(default=None, ge=0)
    attempts: int | None = Field(default=None, ge=1, le=1_000_000)
    hint: _Text = ""
    photo: bool = Field(default=False, description="The answer is a photograph, which the host judges.")
    qr: bool = Field(default=False, description="Its printed code will do.")
    code: str | None = Field(default=None, min_length=4, max_length=128, description="That printed code.")
    picture: str | None = Field(default=None, min_length=1, max_length=255)

    def challenge(self) -> dict[str, Any]:
        """Its zone's `challenge` in a ruleset, without the defaults. Empty if it has none."""
        given = self.model_dump(
            exclude={"name", "lat", "lng", "role", "radius", "points"}, exclude_defaults=True
        )
        return {"prompt" if key == "question" else key: value for key, value in given.items()}


class Course(_Model):
    """Checkpoints in order."""

    name: _Text = ""
    kind: CourseKind | None = Field(default=None, description="Null if the file does not say.")
    checkpoints: list[Checkpoint] = Field(max_length=MAX_CHECKPOINTS)
