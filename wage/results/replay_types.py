"""The types of a replay, as the console is sent it. It is made from a journal, less the undone actions."""

from typing import Annotated, Literal, NotRequired, TypedDict, TypeVar

from msgspec import Meta

from wage.engine.wire.common import Shape
from wage.engine.wire.displays import Layer, Panel
from wage.engine.wire.markers import MapMarker
from wage.engine.wire.setup import Scenery
from wage.engine.wire.snapshot import ZoneLook
from wage.results.history import LogLine
from wage.results.models import Results

T = TypeVar("T")

# `Replay` says how to read it.
Timeline = list[tuple[int, T]]

Microdegrees = tuple[int, int]
CastStanding = Literal["playing", "stale", "benched", "left"]

# `from` is a keyword, so the class syntax cannot declare it.
_From = TypedDict("_From", {"from": Annotated[int, Meta(description="The first tick.")]})


class TrackSegment(_From):
    """Where someone was at each tick, without a gap.

    A new stint begins after a gap, and where a correction put them elsewhere, so draw no trail from one to
    the next.
    """

    steps: list[int]
    """`[lat, lng, dLat, dLng, dLat, dLng, …]` in millionths of a degree, each pair after the first added to
    the one before."""
    durations: NotRequired[list[int]]
    """For how many ticks each position lasts. Without it, each lasts one. It is sent only with `at`."""


class ReplayParticipant(TypedDict):
    """A person or a bot who was in the game at some time after its start."""

    id: str
    name: str
    """The last that they had."""
    isBot: bool
    track: list[TrackSegment]
    color: Timeline[str]
    teamId: Timeline[str | None]
    standing: Timeline[CastStanding]
    """`stale`: their phone was silent."""
    marks: Timeline[list[str]]
    """The keys of their state that are `true`, such as "it"."""


class ReplayItem(TypedDict):
    id: str
    kind: str
    place: Timeline[Microdegrees | str | None]
    """Where it lies, as `[lat, lng]` in millionths of a degree; the id of whoever holds it; or null once it
    is gone."""


class ReplayZone(TypedDict):
    id: str
    color: Timeline[str]
    label: Timeline[str]
    shape: Timeline[Shape | None]
    """While there is no value, or it is null, the zone has its shape in `setup.map`."""


class ReplayParts(TypedDict):
    starts: list[int]
    """The first tick of each part of the game."""
    index: int
    """Which part this replay is."""


class ReplayUnfinished(TypedDict):
    progress: float
    """The share of the work that is done, from 0 to 1. Ask again."""


class OptionalTimelines(TypedDict, total=False):
    parts: ReplayParts
    """If this is only a part of a long game. `ticks` is then the part's last tick."""
    turn: Timeline[str | None]
    """In a game with rounds, such as "Bidding · Ann: Bid"."""
    madeZones: list[Timeline[ZoneLook | None]]
    """Each zone that a rule made, and null once it is gone."""
    markers: Timeline[list[MapMarker]]
    """In a game in which a rule placed one, as the host saw them."""
    layers: Timeline[list[Layer]]
    """In a game with extensions, as the host saw them."""
    panels: Timeline[list[Panel]]
    """In a game with extensions, as the host saw them."""


class Replay(OptionalTimelines):
    """A game to watch again.

    Whatever changes is a timeline: `[tick, value]` pairs in rising order of tick, each holding until the
    next. Before the first there is no value. A tick is one second of game time, and tick 0 is the start.
    """

    setup: Scenery
    ticks: int
    """The last tick. 0, with nobody in `cast`, for a game that never started."""
    cast: list[ReplayParticipant]
    items: list[ReplayItem]
    zones: list[ReplayZone]
    scores: dict[str, Timeline[float | None]]
    """By the id of a player or team: null while they are off the scoreboard. Rank by `scoring.order`."""
    phase: Timeline[str | None]
    """The phase's name."""
    deadlineMs: Timeline[int | None]
    """The `elapsedMs` at which time runs out, or null with no clock."""
    log: list[LogLine]
    results: Results
    """Of the whole game."""


class AllResults(TypedDict):
    """For `game=all`."""

    games: list[Results]
