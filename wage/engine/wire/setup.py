"""What seldom changes during a game: its setup and its roster."""

from typing import Literal, NotRequired, TypedDict

from wage.engine.wire.common import ItemIcon, LatLng, Placement, Scalar, Shape, TargetKind, ValueFormat
from wage.engine.wire.forms import Option, Param


class Team(TypedDict):
    id: str
    name: str
    color: str


class ItemType(TypedDict):
    kind: str
    label: str
    icon: ItemIcon
    useLabel: str | None


class MapZone(TypedDict):
    id: str
    name: str
    color: str
    playArea: bool
    blocked: bool
    """Nobody may enter, or it is cut out of its parent."""
    shape: Shape


class MapPoint(TypedDict):
    id: str
    name: str
    position: LatLng


class _Annotation(TypedDict):
    color: str | None
    text: str


# `from` is a keyword, so the class syntax cannot declare it.
_Ends = TypedDict("_Ends", {"from": LatLng, "to": LatLng})
# A position that an annotation's kind does not use is passed on, if the ruleset gives it.
UnusedEnds = TypedDict("UnusedEnds", {"from": LatLng, "to": LatLng}, total=False)


class LineAnnotation(_Annotation, _Ends):
    kind: Literal["line", "arrow"]
    position: NotRequired[LatLng]
    """Unused."""


class TextAnnotation(_Annotation, UnusedEnds):
    kind: Literal["text"]
    position: LatLng


class CircleAnnotation(_Annotation, UnusedEnds):
    kind: Literal["circle"]
    center: LatLng
    radiusMeters: float


Annotation = LineAnnotation | TextAnnotation | CircleAnnotation
"""Decoration on the map, which no rule reads."""


class MapOverlay(TypedDict):
    """A picture that is drawn as the map. Its sides are in degrees, before it is turned."""

    picture: str
    north: float
    south: float
    east: float
    west: float
    rotation: float
    """Degrees anticlockwise, about its middle."""


class WithOverlay(TypedDict, total=False):
    overlay: MapOverlay


class GameMap(WithOverlay):
    """Empty until the host has placed it. It holds only what this viewer may see."""

    zones: list[MapZone]
    points: list[MapPoint]
    annotations: list[Annotation]


class Scoring(TypedDict):
    """How the scoreboard is shown. Journals store it by these keys, in a game's outcome."""

    label: str
    by: Literal["player", "team"]
    order: Literal["high", "low"]
    format: ValueFormat
    """With `time`, a score is milliseconds."""


class GpsLimits(TypedDict):
    maxAccuracyMeters: float
    staleMs: int
    positions: NotRequired[Literal["occasional", "none"]]
    """The game expects silent phones, and with `none` takes no position. Left out if phones must be live."""


class Scenery(TypedDict):
    """The part of a setup that is needed to draw a game."""

    name: str
    teams: list[Team]
    itemTypes: list[ItemType]
    map: GameMap
    scoring: Scoring
    stateLabels: NotRequired[dict[str, str]]
    """By state key, where the game has a label for it. A phone gets only those of public state."""


class GameSetup(Scenery):
    """What `Game.setup` gives for a player."""

    abstract: str
    briefing: str
    language: str
    """Of the game's own text, such as `de`."""
    teamChoice: bool
    """Whether a player may `choose_team` in the lobby."""
    gps: GpsLimits
    hasCards: NotRequired[bool]
    """The game has a deck."""
    secretTeams: NotRequired[list[str]]
    """The ids of the teams that begin as secret. No player can choose one."""
    latePlay: NotRequired[bool]
    """The game counts fixes and actions that arrive late. Otherwise left out."""
    lateVerbs: NotRequired[list[str]]
    """With `latePlay`, the verbs that may arrive late."""


class Challenge(TypedDict):
    prompt: str
    answers: list[str]
    qr: bool
    """Whether the zone's printed code will do."""
    code: str | None
    choices: NotRequired[list[str]]
    tolerance: NotRequired[float]
    attempts: NotRequired[int]
    clue: NotRequired[str]
    hint: NotRequired[str]
    picture: NotRequired[str]
    photo: NotRequired[bool]


class VenueCheckpoint(TypedDict):
    role: Literal["start", "control", "finish"]
    radius: float | None
    """In metres. Null unless it is a circle."""
    points: int | None
    """Null for the game's default."""


class VenueZone(TypedDict):
    """What the host needs to edit a zone."""

    id: str
    name: str
    tags: list[str]
    placement: Placement | None
    """Where its centre lies, or null while it is not placed."""
    areaSquareMeters: int
    removable: bool
    redrawn: bool
    challenge: Challenge | None
    parentId: str | None
    checkpoint: NotRequired[VenueCheckpoint]
    """For a zone of the game's course."""


class VenuePoint(TypedDict):
    id: str
    name: str
    position: LatLng | None


class VenueParts(TypedDict):
    """Every zone and point, placed or not."""

    zones: list[VenueZone]
    points: list[VenuePoint]
    takesCourse: NotRequired[bool]
    """True if the game's checkpoints can be set by `set_course`."""
    prepared: bool
    """The map was made for this place: by its ruleset, or by the host's changes to its zones and points."""
    misfits: list[str]
    """How zones that share the play area out, such as two halves, fail to fit it."""
    undo: str | None
    """What `undo_map` would take back, such as "move Jail"."""
    redo: str | None


class Tunable(TypedDict):
    key: str
    label: str
    min: float
    max: float
    step: float
    value: float | None


class BotClass(TypedDict):
    id: str
    name: str
    description: str
    minCount: int
    maxCount: int | None
    tunable: list[Tunable]


class StateLimit(TypedDict):
    type: Literal["number", "boolean", "text"] | None
    min: float | None
    max: float | None
    choices: list[Scalar] | None
    whole: NotRequired[bool]
    """True if the number must be whole."""


class CorrectableVerb(TypedDict):
    verb: str
    label: str
    target: TargetKind
    params: list[Param]


class PhaseName(TypedDict):
    id: str
    name: str


class Correctable(TypedDict):
    """What this game's corrections can be about."""

    stateLimits: dict[str, StateLimit]
    verbs: list[CorrectableVerb]
    phases: list[PhaseName]
    hasClock: bool
    photoPoints: NotRequired[bool]
    """The rules read the `points` of a `judge` command."""
    timeKey: NotRequired[str]
    """The state key of the score, if that is a time in milliseconds."""


class GmGameSetup(GameSetup):
    """What `Game.setup` gives for the host."""

    placement: Placement | None
    """Where the whole map's (0, 0) lies."""
    venue: VenueParts
    options: list[Option]
    botClasses: list[BotClass]
    corrections: Correctable
    suggestedPlayers: str | None
    """The catalog's range, such as "4-30"."""
    minPlayers: int
    maxPlayers: int | None
    maxTeams: int | None
    """Null unless the host may change the teams, with `set_teams`."""


class GameRosterEntry(TypedDict):
    id: str
    name: str
    teamId: str | None
    isBot: bool
    classId: str | None
    benched: NotRequired[bool]
    finished: NotRequired[bool]
    """They are out of play with their result, and the game takes no positions from them."""
