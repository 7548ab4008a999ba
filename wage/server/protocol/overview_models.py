"""The shape of `GET /api/sessions/{code}`, for the OpenAPI description. The engine makes the values."""

from typing import Any, Literal

from pydantic import Field

from wage.server.protocol.http_models import Reply, Scalar, Status


class LatLng(Reply):
    lat: float
    lng: float


class Placed(LatLng):
    rotation_degrees: float
    scale: float


class Team(Reply):
    id: str
    name: str
    color: str


class MapZone(Reply):
    id: str
    name: str
    color: str
    play_area: bool
    blocked: bool
    shape: list[list[list[LatLng]]]


class MapPoint(Reply):
    id: str
    name: str
    position: LatLng


class Map(Reply):
    zones: list[MapZone]
    points: list[MapPoint]
    annotations: list[dict[str, Any]]


class Option(Reply):
    id: str
    label: str
    type: Literal["number", "boolean", "choice"]
    default: Scalar
    value: Scalar
    min: float | None
    max: float | None


class BotClass(Reply):
    id: str
    name: str
    description: str
    min_count: int
    max_count: int | None


class Setup(Reply):
    code: str
    game_number: int
    join_url: str
    name: str
    abstract: str
    briefing: str
    teams: list[Team]
    map: Map
    placement: Placed | None
    options: list[Option]
    bot_classes: list[BotClass]
    suggested_players: str | None
    min_players: int
    max_players: int | None


class RosterEntry(Reply):
    id: str
    name: str
    team_id: str | None
    is_bot: bool
    class_id: str | None
    online: bool = False
    tracker: Literal["heard", "mistimed", "silent"] | None = None


class LastFix(LatLng):
    accuracy_meters: float
    age_ms: int


class Player(Reply):
    id: str
    position: LatLng | None
    color: str
    stale: bool = False
    state: dict[str, Scalar]
    last_fix: LastFix | None


class Score(Reply):
    id: str
    score: float
    rank: int


class Result(Reply):
    reason: str
    winners: list[str]
    teams: list[str]


class StartProblem(Reply):
    code: str
    message: str


class World(Reply):
    tick: int
    status: Status
    paused: bool
    elapsed_ms: int
    remaining_ms: int | None
    phase: str | None
    result: Result | None
    players: list[Player]
    state: dict[str, Scalar]
    scoreboard: list[Score]


class Waiting(Reply):
    id: str
    name: str
    companions: list[str]


class Keeping(Reply):
    journal: bool = Field(description="Whether the server writes journals to its disk.")
    keep_days: float = Field(description="How long finished games outlast a session that goes idle.")
    idle_minutes: float


class WaitingForPhones(Reply):
    back: int
    needed: int
    seconds_left: int


class Group(Reply):
    admission: Literal["open", "approve", "locked"]
    admission_is_set: bool
    team_choice: bool
    waiting: list[Waiting]
    keep_until: str | None
    keeping: Keeping
    waiting_for_phones: WaitingForPhones | None = Field(description="After a restart, while the clock waits.")
    can_save: bool = Field(description="False while the game waits for the server's storage.")


class Overview(Reply):
    """A session as its GM sees it. These are the main fields; the objects may hold more."""

    setup: Setup
    roster: list[RosterEntry]
    world: World
    problems: list[StartProblem]
    group: Group
    evening: dict[str, Any] | None
    alerts: list[dict[str, Any]]
