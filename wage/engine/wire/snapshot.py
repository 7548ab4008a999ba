"""A game at one moment, for a player and for the host.

A class with `total=False` holds keys that a builder adds only sometimes, with `**`.
"""

from typing import Annotated, Literal, NotRequired, TypedDict

from msgspec import Meta

from wage.engine.wire.cards import WithDecks, WithHands
from wage.engine.wire.common import LatLng, ResultData, Scalar, Shape, StateBag, TargetKind, ValueFormat
from wage.engine.wire.forms import Param
from wage.engine.wire.holds import WithHolds
from wage.engine.wire.markers import WithMarkers
from wage.engine.wire.photos import WithOwnPhotos, WithPhotoQueue

GameStatus = Literal["stopped", "started", "ended"]
"""`stopped` is the lobby, or with `paused` a pause."""

FixProblem = Literal["inaccurate", "jump", "wall"]
"""Worse than `gps.maxAccuracyMeters`; too far from the last fix to be true; or beyond a wall."""

NavigationMode = Literal["suggested", "required"]

_ProspectCode = Annotated[
    str,
    Meta(
        extra_json_schema={
            "enum": ["cooldown", "busy", "no_position", "inventory_full", "no_target", "not_eligible"]
        }
    ),
]


class Navigation(TypedDict):
    position: LatLng
    distanceMeters: float | None
    mode: NavigationMode


class Objective(TypedDict):
    zoneId: NotRequired[str]
    """The zone that it leads to, if that has a clue, a hint or a picture."""
    text: str
    navigation: Navigation | None
    """Where to go, when there is somewhere that this viewer may know of."""


class HudLine(TypedDict):
    label: str
    value: Scalar
    max: float | None
    format: ValueFormat
    """With `time`, the value is milliseconds."""


class Offer(TypedDict):
    """A verb that would be accepted now."""

    verb: str
    label: str
    target: TargetKind
    targets: list[str]
    """Their ids: those in range and then the close calls, each nearest first."""
    byCode: NotRequired[bool]
    """`targets` is empty: send the target's code as the `answer`."""
    closeCalls: NotRequired[list[str]]
    """Those of `targets` who are beyond the range, and would be asked whether it was a touch."""
    challenge: NotRequired[bool]
    """False if it needs no answer, whatever its zone asks."""
    prompt: NotRequired[str]
    """To be shown before the action is sent."""
    holdMs: NotRequired[int]
    """The action begins a hold of this length."""
    params: NotRequired[list[Param]]


class ProspectHints(TypedDict, total=False):
    rangeMeters: float
    nearestId: str
    """The nearest one in sight that the verb might be tried on."""
    mayAskUnseen: bool
    """A press with no target is accepted, and asks a hidden player if one is near enough for a close call."""
    scan: bool
    """A zone's printed code would do from here: send it as the `answer`."""


class Prospect(ProspectHints):
    """A verb that is this player's to use, but not this instant."""

    verb: str
    label: str
    code: _ProspectCode
    """The refusal that it would get."""
    reason: NotRequired[str]
    """With `not_eligible`, why not. With `no_target`, why the one who is in reach will not do."""
    readyInMs: NotRequired[int]
    """With `cooldown`."""
    maxHeld: NotRequired[int]
    """With `inventory_full`."""
    params: NotRequired[list[Param]]


class Claim(TypedDict):
    """A claim that waits for its target's answer. Both sides see it, unless its target is hidden."""

    id: str
    verb: str
    label: str
    initiatorId: str
    targetId: str
    remainingMs: int
    closeCall: NotRequired[bool]
    """GPS could not tell whether they touched. Unanswered, it lapses."""


class Dispute(TypedDict):
    """A close call that was denied or lapsed. The correction `close_call` counts it."""

    id: str
    text: str
    elapsedMs: int
    initiatorId: str
    targetId: str


class Item(TypedDict):
    id: str
    kind: str


class MapItem(Item):
    position: LatLng


class Turn(TypedDict):
    id: str
    """Of a player, a team, or something that an extension adds, such as a company. So is `name`."""
    name: str
    step: str
    stepLabel: str
    remainingMs: int
    """Until the step passes by itself."""
    timeoutMs: int


class RoundTurn(Turn):
    playerIds: list[str]


class OwnTurn(Turn):
    prompt: str | None
    """What to do. With `navigation`, it takes the objective's place."""
    navigation: Navigation | None


class Round(TypedDict):
    id: str
    name: str
    number: int
    """Counts every round since the start."""
    turns: list[RoundTurn]
    """Several in a simultaneous round, and at most 20 of `waitingFor`."""
    waitingFor: int


class WithFixProblem(TypedDict, total=False):
    fixProblem: FixProblem
    """Present while the game is not using this phone's latest fix, with the reason."""


class WithTurn(TypedDict, total=False):
    turn: OwnTurn | None
    """In a game with rounds; null while it is not theirs."""


class OwnSplit(TypedDict):
    name: str
    atMs: int
    """From the start of the run."""
    points: int | float


class WithSplits(TypedDict, total=False):
    splits: list[OwnSplit]
    """The punches of their latest run, or their team's, once it or the game is over."""


class RouteButton(TypedDict):
    verb: str
    label: str
    prompt: NotRequired[str]


class RouteStage(TypedDict):
    zoneIds: list[str]
    ordered: bool
    """They must be taken in order, and before any later stage."""
    verb: NotRequired[str]
    """What to send there. Without one, arriving is enough."""
    label: NotRequired[str]
    challenge: NotRequired[bool]
    """False if the verb needs no answer, whatever its zone asks."""
    skip: NotRequired[RouteButton]
    """What to send to pass over the next zone of an ordered stage."""
    quit: NotRequired[RouteButton]
    """What to send to abandon the run."""
    arrow: NotRequired[bool]
    """False if the phone must not point to these zones."""
    clock: NotRequired[Literal["start", "stop"]]
    """The run's clock starts on leaving here, or stops here once the run has a punch."""
    timeLimitMs: NotRequired[int]
    """How long a run may take."""
    afterwards: NotRequired[str]
    """What to say once this stage is done, if it is the last."""


class RouteRun(TypedDict):
    startMs: int
    """The game's `elapsedMs` when it began."""
    punches: int


class RouteZone(TypedDict):
    """A zone of the route that is hidden, and so is in neither the setup nor the snapshot's `zones`."""

    name: str
    shape: Shape
    look: "ZoneLook"


class Route(TypedDict):
    stages: list[RouteStage]
    hiddenZones: list[RouteZone]
    run: NotRequired[RouteRun]
    """The player's open run, if a stage has a `clock`."""


class WithRoute(TypedDict, total=False):
    route: Route
    """Where to lead the player while there is no signal."""


class WithCode(TypedDict, total=False):
    code: str
    """In a game that has a verb with `byCode`: what names this player as its target."""


class OwnSecrets(WithCode, total=False):
    appearsAs: str | None
    """While their team is secret: the team that everyone else sees them on."""


class You(OwnSecrets, WithHands, WithHolds, WithFixProblem, WithRoute, WithSplits, WithTurn, WithOwnPhotos):
    id: str
    teamId: str | None
    position: LatLng | None
    state: StateBag
    color: str
    objective: Objective | None
    hud: list[HudLine]
    inventory: list[Item]
    offers: list[Offer]
    prospects: list[Prospect]
    claims: list[Claim]


class EarlierSighting(TypedDict):
    position: LatLng
    atMs: int
    """The game's `elapsedMs` at the time."""


class SeenPlayer(TypedDict):
    id: str
    position: LatLng
    color: str
    heading: NotRequired[int]
    stale: NotRequired[bool]
    ageMs: NotRequired[int]
    """Present when the position is that of a timed reveal, or of one that is not live."""
    trail: NotRequired[list[EarlierSighting]]
    """Where earlier reveals showed them, oldest first."""
    state: NotRequired[StateBag]


class LastFix(LatLng):
    accuracyMeters: float
    ageMs: int


class GmPlayerExtras(WithFixProblem, total=False):
    heading: int
    tuning: dict[str, float | None]
    """A bot's own values of its class's tunables."""


class GmPlayer(GmPlayerExtras, WithCode, WithHands):
    id: str
    position: LatLng | None
    color: str
    stale: bool
    state: StateBag
    inventory: list[Item]
    lastFix: LastFix | None
    """What the phone last reported, before the GPS filter and walls."""


class ZoneLook(TypedDict):
    """A zone as it looks this second."""

    id: str
    color: str
    label: str
    shape: NotRequired[Shape]
    """Present while rules have moved or resized it, and for a zone that a rule has made."""
    made: NotRequired[bool]
    """A rule has made it, so it is not in the setup."""
    labelAt: NotRequired[LatLng]
    """For a made zone that has a label."""
    prompt: NotRequired[str]
    challenge: NotRequired[Literal["answer", "code", "photo"]]
    """What a `zone` action here needs: an answer to the prompt, the printed code alone, or a photo."""
    picture: NotRequired[str]
    """Its name, for `GET /api/sessions/{code}/pictures/{picture}`."""
    scan: NotRequired[bool]
    """Its printed code will do."""
    choices: NotRequired[list[str]]
    numeric: NotRequired[bool]
    """The answer is a number."""
    attemptsLeft: NotRequired[int]
    """The viewer's team's, if they are limited."""
    clue: NotRequired[str]
    hint: NotRequired[str]
    """Once the viewer's team has been given it."""
    state: NotRequired[StateBag]
    """For the host only."""


Absence = Literal["benched", "left"]


class Score(TypedDict):
    id: str
    """A player's or a team's, as `scoring.by` says."""
    score: int | float
    rank: int
    """Equal scores share a rank. Those who cannot win, such as leavers, rank below all who can."""
    standing: NotRequired[Absence]
    """Left out for a player who is in play, and for a team that has one."""


class StartProblem(TypedDict):
    code: str
    message: str


class Progress(TypedDict):
    """The keys of a snapshot that are the same for every viewer."""

    tick: int
    status: GameStatus
    paused: bool
    elapsedMs: int
    remainingMs: int | None
    phase: str | None
    result: ResultData | None
    round: NotRequired[Round | None]
    """In a game with rounds; null before the start and after the end."""
    departed: NotRequired[dict[str, str]]
    """The names of those in the result or the scoreboard who have left."""


class PhaseInfo(TypedDict):
    name: str
    status: list[str]


class WithPhaseInfo(TypedDict, total=False):
    phaseInfo: PhaseInfo
    """The current phase's name and status lines, in a game that has phases."""


class _Snapshot(Progress, WithMarkers, WithPhaseInfo):
    items: list[MapItem]
    zones: list[ZoneLook]
    scoreboard: list[Score]
    """Empty in a game that keeps no score."""


class PlayerSnapshot(_Snapshot):
    """What `Game.view` gives for a player."""

    you: You
    players: list[SeenPlayer]


class WithDisputes(TypedDict, total=False):
    disputes: list[Dispute]
    """The latest that the host has not counted, oldest first. Left out if there are none."""


class GmSnapshot(_Snapshot, WithDecks, WithHolds, WithDisputes, WithPhotoQueue):
    """What `Game.view` gives for the host."""

    players: list[GmPlayer]
    state: StateBag
    teamStates: dict[str, StateBag]
    problems: list[StartProblem]
    """Why the game cannot start yet."""
