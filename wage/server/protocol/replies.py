"""The bodies of the HTTP API's larger replies. They are encoded as they are, without validation."""

from typing import Literal, NotRequired, TypedDict

from wage.engine.wire.board import GameBoard
from wage.engine.wire.common import ItemIcon, LatLng, Scalar, Shape
from wage.engine.wire.forms import Option
from wage.engine.wire.setup import GmGameSetup
from wage.engine.wire.snapshot import StartProblem
from wage.ruleset.schema.spec import Category
from wage.server.protocol.outgoing import AlertMessage
from wage.server.protocol.views import Evening, GmSetup, GmWorld, Group, RosterEntry

Origin = Literal["bundled", "folder", "saved"]


class Overview(TypedDict):
    """A session as its host sees it."""

    setup: GmSetup
    roster: list[RosterEntry]
    world: GmWorld
    problems: list[StartProblem]
    group: Group
    evening: Evening | None
    alerts: list[AlertMessage]


class Board(GameBoard):
    """What the page for a projector shows."""

    gameNumber: int
    discarded: bool
    """The host has said that the game does not count, so nobody has won it."""
    clockStopped: bool
    """The game is running, but waits for its phones after a restart or in an outage."""
    provisional: bool
    """Phones are still to report, so the result may change."""


class Change(TypedDict):
    """One thing that an undo or a redo changes."""

    subject: str
    """A player's, team's or zone's name, or "The game"."""
    what: str
    """A state key; or "team", "carrying", "status", "winners", "phase", "time left" and the like."""
    before: Scalar
    after: Scalar
    playerId: NotRequired[str]


class DescribedInput(TypedDict):
    """A later action or correction that an undo or a redo makes illegal, or legal again."""

    seq: int
    elapsedMs: int
    text: str


class PastedName(TypedDict):
    name: str
    team: str | None


class PastedRowProblem(TypedDict):
    row: int
    message: str


class ClassListPreview(TypedDict):
    """What `set_class_list` understood."""

    names: list[PastedName]
    problems: list[PastedRowProblem]
    isGuess: bool
    """There are several columns and no headings, so `lastColumn` decides what the last one is."""
    newTeams: list[str]
    removedTeams: list[str]
    unknownTeams: list[str]
    """Teams that this game lacks and cannot be given now. Their members are dealt out like anyone else."""


class FreeNames(TypedDict):
    """The names on the class list that nobody has taken."""

    names: list[str]


class Accepted(TypedDict):
    """The reply to a command."""

    seq: int
    """How many inputs the game had taken once the command was carried out."""
    gameNumber: int
    zoneId: NotRequired[str]
    """From `add_zone`."""
    url: NotRequired[str]
    """From `handover`, `/j/CODE#token=TOKEN`, which works once; from `personal_link`, the same, for any
    number of times; from `cohost`, a `gmUrl`."""
    linkId: NotRequired[str]
    """From `cohost` and `board`, for `withdraw_link`."""
    handoverId: NotRequired[str]
    """From `handover`. The player's roster entry has it for as long as the link works."""
    added: NotRequired[int]
    """From `add_bots`: how many there was room for."""
    classList: NotRequired[ClassListPreview]
    """From `set_class_list`."""
    token: NotRequired[str]
    """From `board`, with the `url` of the page."""


class Consequences(TypedDict):
    """What the reply to `undo` and `redo` adds, with `preview` or without."""

    changes: list[Change]
    skipped: list[DescribedInput]
    """No longer legal."""
    restored: list[DescribedInput]
    """Skipped until now, and legal again."""
    course: Literal["same", "ends", "reopens"]
    """A game that `reopens` is left paused."""


class UndoAccepted(Accepted, Consequences):
    pass


class UndoUnfinished(Accepted):
    """The reply to an `undo` or a `redo` whose `waitMs` ran out. Send it again to go on."""

    progress: float
    """How much of the game has been replayed, from 0 to 1."""


CommandReply = Accepted | UndoAccepted | UndoUnfinished


class RulesetCard(TypedDict):
    id: str
    name: str
    abstract: str
    players: str | None
    category: NotRequired[Category]
    goodFirstGame: NotRequired[bool]
    """True if it is suggested to a new host."""
    icon: NotRequired[ItemIcon]
    origin: Origin
    """`saved` ones, made by `save_as` or the editor, can be replaced and deleted."""
    placed: bool
    """Its map is tied to one place on Earth."""
    teams: list[str]
    teamChoice: bool
    """It leaves it to the people who is on which team."""
    hasBots: bool
    languages: list[str]
    """Those that it can be hosted in, such as `de`. The first is the one that it is written in."""
    takesCourse: NotRequired[bool]
    """True if its checkpoints can be set by `set_course`."""
    private: NotRequired[bool]
    """True if it is listed only to its host."""
    options: list[Option]


class Problem(TypedDict):
    """Something wrong in a ruleset."""

    file: str
    line: int
    column: int
    message: str
    severity: Literal["error", "warning"]


class Checked(TypedDict):
    problems: list[Problem]
    preview: GmGameSetup | None
    """Without errors, the host's setup of such a game, placed at its origin or else at 0, 0."""


class ImportedOutline(TypedDict):
    name: str
    shape: Shape
    """As `set_zone` takes it for its `outline`."""
    areaSquareMeters: int
    notes: list[str]
    """What was done to it, such as mending or simplifying."""


class ImportedPoint(TypedDict):
    name: str
    position: LatLng
    unnamed: NotRequired[bool]
    """Its name only numbers it, such as "Waypoint 3". Otherwise left out."""


class SkippedFeature(TypedDict):
    name: str
    reason: str


class Imported(TypedDict):
    """What was found in a map file. Each note and reason ends a sentence that begins with the name."""

    outlines: list[ImportedOutline]
    points: list[ImportedPoint]
    skipped: list[SkippedFeature]
    overlay: NotRequired[bool]
    """Among what is skipped is a picture of a map, for the route `overlay`."""
