"""The HTTP API's request bodies and its small replies, as pydantic models. `replies.py` has the others."""

from collections.abc import Callable
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    PlainSerializer,
    PlainValidator,
    WrapValidator,
    model_validator,
)
from pydantic.alias_generators import to_camel

from wage.courses.model import Course
from wage.engine.wire.common import Scalar
from wage.engine.wire.photos import PhotoStatus
from wage.engine.wire.snapshot import GameStatus
from wage.i18n import Translatable, translate
from wage.ruleset.schema.languages import language_of_tag
from wage.ruleset.schema.time_zones import TimeZone
from wage.server.common.keep_until import Moment
from wage.server.protocol.language import REQUEST_LANGUAGE
from wage.server.protocol.messages import MAX_NUMBER
from wage.typed_text import is_one_line


def _option_value(value: object) -> object:
    if isinstance(value, int | float) and abs(value) <= MAX_NUMBER:
        return value
    if value is None or (isinstance(value, str) and len(value) <= 500 and is_one_line(value)):
        return value
    raise ValueError("expected true, false, a finite number or a short line of text")


def _keep_translatable(value: object, validate: Callable[[object], str]) -> str:
    return value if isinstance(value, Translatable) else validate(value)


def _in_request_language(text: str) -> str:
    return translate(text, REQUEST_LANGUAGE.get())


ServerText = Annotated[str, WrapValidator(_keep_translatable), PlainSerializer(_in_request_language)]
"""A text in a reply. As a plain `str`, validation would make it English."""
Id = Annotated[str, Field(min_length=1, max_length=128)]
Text = Annotated[str, Field(max_length=500)]
Latitude = Annotated[float, Field(ge=-90, le=90)]
Longitude = Annotated[float, Field(ge=-180, le=180)]
Private = Annotated[
    bool | None,
    Field(description="List it only to its host. Left out, a game that is replaced stays as it was."),
]
Options = dict[Id, Annotated[Scalar, PlainValidator(_option_value, json_schema_input_type=Scalar)]]


class Request(BaseModel):
    """Nothing is coerced, and a misspelt field is an error rather than a setting that does nothing."""

    model_config = ConfigDict(alias_generator=to_camel, strict=True, extra="forbid", allow_inf_nan=False)


class Reply(BaseModel):
    model_config = ConfigDict(
        alias_generator=to_camel, populate_by_name=True, json_schema_serialization_defaults_required=True
    )


class LatLng(Request):
    lat: Latitude
    lng: Longitude


class Placement(LatLng):
    rotation_degrees: float | None = Field(None, ge=-1e6, le=1e6, description="Clockwise.")
    scale: float | None = Field(None, gt=0, le=1e6)


Language = Annotated[str, AfterValidator(language_of_tag)]


class SessionRequest(Request):
    ruleset: Id | None = Field(None, description="The id of one of this server's games.")
    source: str | None = Field(None, min_length=0, description="Or a ruleset as YAML text.")
    options: Options = Field(default_factory=dict)
    seed: int | None = Field(None, ge=-MAX_NUMBER, le=MAX_NUMBER, description="Random if left out.")
    placement: Placement | None = None
    keep_until: Moment | None = Field(
        None, description="ISO 8601, or milliseconds since 1970. By default at most 90 days off."
    )
    opens_at: Moment | None = Field(None, description="Nobody can join before then. As `keepUntil`.")
    starts_at: Moment | None = Field(None, description="The game starts by itself then. As `keepUntil`.")
    time_zone: TimeZone | None = Field(
        None, description="An IANA name, for rulesets with no `timeZone`. By default, the server's own."
    )
    language: Language | None = Field(
        None, description="Of the game's own text, such as `de`. A game that lacks it is played as written."
    )

    @model_validator(mode="after")
    def _names_one_ruleset(self) -> Self:
        if (self.ruleset is None) == (self.source is None):
            raise ValueError('give either "ruleset", the id of a game, or "source", its YAML text')
        return self


class SessionCreated(Reply):
    code: str
    gm_token: str
    join_url: str = Field(description="`/j/CODE#invite=KEY`")
    gm_url: str = Field(description="`/gm#code=CODE&token=TOKEN`")


class SessionCard(Reply):
    code: str
    name: str
    status: GameStatus
    paused: bool
    players: int = Field(description="Those with a phone of their own, and no bots.")
    people: int = Field(description="The players, and those who share their phones.")
    alerts: int = Field(description="Those not yet acknowledged, of every kind.")
    sos: int = Field(description="How many of the alerts are calls for help.")
    being_helped: list[str] = Field(
        default=[], description="Those whose SOS is answered, until they are safe."
    )
    left_while_out: list[str] = Field(default=[], description="Those who left in mid-game, unaccounted for.")
    awaited: list[str] = Field(default=[], description="Those whose phones keep the results provisional.")
    keep_until: str | None
    starts_at: str | None = Field(default=None, description="When the game is set to start by itself.")
    unreadable: ServerText | None = Field(
        default=None,
        description="Why its journal cannot be read. Then only `code` and perhaps `name` are known.",
    )
    host_id: str | None = Field(default=None, description="Its named host. Null for the server's own key.")


class Overlay(Request):
    """A stored picture, and the sides in degrees that it has before it is turned."""

    picture: Id
    north: Latitude
    south: Latitude
    east: float
    west: Longitude
    rotation: float = Field(default=0, description="Degrees anticlockwise, about its middle.")


class PictureStored(Reply):
    picture: str = Field(description="Its name, for a challenge's `picture`.")


class PhotoSent(Reply):
    photo_id: str
    status: PhotoStatus = Field(description="A photo that is sent again may have been judged already.")


class Config(Reply):
    tile_url: str
    tile_attribution: str


class Health(Reply):
    status: Literal["ok", "storage_failing", "lagging"]


class Error(Reply):
    code: str
    message: str
    details: dict[str, Any]


class Failure(Reply):
    error: Error


class CourseProblem(Reply):
    course: int = Field(description="Its index in `courses`.")
    row: int | None = Field(description="As a spreadsheet numbers it.")
    severity: Literal["error", "warning"] = Field(description="After an error, a checkpoint is left out.")
    message: ServerText


class CourseColumn(Reply):
    heading: ServerText
    field: str | None = Field(
        description="A checkpoint's field, or `place` for `lat` and `lng`. Null if unread."
    )


class CourseFile(Reply):
    """What was understood of a course file."""

    courses: list[Course] = Field(description="One or more, each with only its good checkpoints.")
    problems: list[CourseProblem]
    columns: list[CourseColumn] = Field(description="Of the first course, if the file is a spreadsheet.")
    overlay: bool = Field(description="It also has a picture of a map, for the route `overlay`.")
