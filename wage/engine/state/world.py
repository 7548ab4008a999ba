"""All that changes in a game, as plain data. Compiled rules hold none of it."""

from typing import Any, Literal

from msgspec import Struct, field

from wage.engine.state.audience import Audience
from wage.engine.state.clock_history import ClockHistory
from wage.engine.state.decks import DeckState
from wage.engine.state.holds import Hold
from wage.engine.state.made_zones import MadeZone
from wage.engine.state.markers import MapMarker
from wage.engine.state.past_reveals import PastReveal
from wage.engine.state.photos import Photo
from wage.engine.state.runs import Run
from wage.engine.state.venue import MapStep, Venue
from wage.engine.wire.snapshot import Absence, FixProblem, Score
from wage.geo import XY
from wage.geo.gps_filter import FixFilter, GpsReading
from wage.geo.plane import distance
from wage.i18n import tr

TICK_MS = 1000

State = dict[str, Any]
Status = Literal["lobby", "running", "paused", "ended"]
STATUS_TEXTS: dict[Status, str] = {
    "lobby": tr("The game has not started."),
    "running": tr("The game is running."),
    "paused": tr("The game is paused."),
    "ended": tr("The game is over."),
}

_FIX_PROBLEMS: dict[str, FixProblem] = {"inaccurate": "inaccurate", "held": "jump"}


class ZoneStay(Struct, array_like=True):
    """A player's time in one zone."""

    since_ms: int
    doubted_since_ms: int | None = None  # since when they have been outside, but within their GPS margin
    evidence: float = 0.0  # that they have left, in metre-seconds


class LateTrack(Struct):
    """Where a player's fixes have reached, as of a tick that may be past. Late inputs go on from it."""

    tick: int
    is_live: bool = False  # it is a copy from their latest live fix, and nothing late has followed
    position: XY | None = None
    margin: float = 0.0
    fixes: FixFilter = field(default_factory=FixFilter)
    stays: dict[str, ZoneStay] = field(default_factory=dict)
    exits: dict[str, int] = field(default_factory=dict)


class Bot(Struct):
    class_id: str
    speed_mps: float
    waypoint: XY | None = None  # where it is wandering to
    leg: int = 0  # how many points of its patrol it has reached


class Player(Struct, eq=False):
    """A person or a bot."""

    id: str
    name: str
    number: int  # join order
    team_id: str | None = None
    state: State = field(default_factory=dict)
    # Overrides of their initial state, from their join or the host.
    given: State = field(default_factory=dict)
    bot: Bot | None = None
    invited: bool = True
    standing: Literal["playing", "benched", "left"] = "playing"
    joined_ms: int = 0
    cooldowns: dict[str, int] = field(default_factory=dict)  # verb: when it may be used again
    used: dict[str, int] = field(default_factory=dict)  # verb: how many of their claims have taken effect

    position: XY | None = None
    margin: float = 0.0  # GPS uncertainty in metres; 0 for an exact position
    heading: int | None = None
    stale: bool = False
    spot: XY | None = None  # where a rule last marked them as standing
    astray: bool = False  # the host has been told that they are well outside the play area
    walled: bool = False  # a wall rejected their last move
    fixes: FixFilter = field(default_factory=FixFilter)

    stays: dict[str, ZoneStay] = field(default_factory=dict)
    exits: dict[str, int] = field(default_factory=dict)  # zone: when they last left it
    settled: bool = False  # `stays` is up to date with their position and the map
    track: list[GpsReading] = field(default_factory=list)  # the last few fixes that moved them

    keeps_score: bool = False  # they were taken out of play after the start, and so are still ranked
    finished: bool = False  # a rule has finished them, so they are out of play and are not tracked
    has_result: bool = False  # they have finished at least once, so leaving costs them nothing
    run_index: int | None = None  # of their latest run in `World.runs`

    late: LateTrack | None = None
    overtaken: LateTrack | None = None  # a late track that a live fix has cut into, and that may go on
    position_is_old: bool = False  # they have been stale or have sent a late fix since it was taken

    code_renewals: int = 0
    guesses_restored_ms: int = 0  # when their wrong codes will all have been forgotten

    @property
    def is_bot(self) -> bool:
        return self.bot is not None

    @property
    def last_fixes(self) -> list[GpsReading]:
        """The latest live fix, and the latest of each late track."""
        filters = [self.fixes, *(track.fixes for track in (self.late, self.overtaken) if track)]
        return [one.latest for one in filters if one.latest]

    @property
    def last_known_fix(self) -> GpsReading | None:
        """The most recent fix, live or late."""
        if self.late is None:
            return self.fixes.latest
        return max(self.last_fixes, key=lambda fix: fix.at_ms, default=None)

    @property
    def standing_in_result(self) -> Literal["playing", "benched", "left"]:
        return "playing" if self.has_result and self.standing == "left" else self.standing

    @property
    def fix_problem(self) -> FixProblem | None:
        """Why the game is not using their phone's latest fix."""
        return "wall" if self.walled else _FIX_PROBLEMS.get(self.fixes.verdict)

    @property
    def meters_from_spot(self) -> float | None:
        return round(distance(self.position, self.spot), 2) if self.position and self.spot else None

    @property
    def x(self) -> float | None:
        return self.position[0] if self.position else None

    @property
    def y(self) -> float | None:
        return self.position[1] if self.position else None


class Team(Struct, eq=False):
    id: str
    name: str
    color: str
    state: State
    finished: bool = False
    run_index: int | None = None  # of its latest run in `World.runs`


class TeamEntry(Struct, frozen=True):
    """A team as the host has set it. Journals store it by field name."""

    id: str
    name: str
    color: str


class KeptState(Struct, eq=False):
    """The state that one zone keeps for one team or player."""

    id: str
    state: State


class Item(Struct, eq=False):
    """An item. It has a position or a holder, never both."""

    id: str
    kind: str
    name: str
    position: XY | None = None
    holder_id: str | None = None
    audience: Audience | None = None


class CloseCall(Struct, frozen=True):
    meters: int
    secret: bool  # its target is hidden from the player who pressed, who must not learn of it


class Dispute(Struct, frozen=True):
    """A close call that was denied or lapsed, and that the host may still count."""

    verb: str
    initiator_id: str
    target_id: str
    params: State
    elapsed_ms: int
    initiator_name: str
    target_name: str
    meters: int
    denied: bool  # if not, it lapsed


class Claim(Struct, eq=False):
    """An action that was accepted, and that the next tick's rules see once it is `ready`."""

    id: str
    verb: str
    initiator_id: str
    target_id: str
    params: State
    expires_ms: int
    status: Literal["waiting", "ready", "effective", "void"]
    item: Item | None = None  # its target from the moment it takes effect, even if a rule destroys that
    by_host: bool = False  # a correction, which need not be in turn
    step: str | None = None  # the key of the step in which it was made; it counts only in that step
    close_call: CloseCall | None = None
    is_photo: bool = False  # made by the host's accepting a photo

    @property
    def is_open_close_call(self) -> bool:
        return self.close_call is not None and self.status == "waiting"

    @property
    def is_secret(self) -> bool:
        """Whether its initiator must not learn that it exists."""
        return self.close_call is not None and self.close_call.secret and self.status == "waiting"


class PendingEvent(Struct):
    """An event on its way to the rules, with its emitter's binding."""

    name: str
    due_ms: int = 0
    params: State = field(default_factory=dict)
    same_id: str | None = None
    other_id: str | None = None
    item: Item | None = None  # a copy, since the item itself may be gone by then
    zone_id: str | None = None
    depth: int = 0


class DelayedWrite(Struct, array_like=True):
    due_ms: int
    holder: tuple[Literal["game", "team", "zone", "player", "kept"], str]
    key: str
    value: Any


class LinearRamp(Struct, array_like=True):
    """A number that changes linearly in game time."""

    start: float
    end: float
    since_ms: int = 0
    over_ms: int = 0

    def at(self, elapsed_ms: int) -> float:
        if elapsed_ms >= self.since_ms + self.over_ms:
            return self.end
        return self.start + (self.end - self.start) * (elapsed_ms - self.since_ms) / self.over_ms


class Warp(Struct):
    """What rules have done to a zone: scaled it about its centre, and moved it east and north."""

    scale: LinearRamp = field(default_factory=lambda: LinearRamp(1.0, 1.0))
    east: LinearRamp = field(default_factory=lambda: LinearRamp(0.0, 0.0))
    north: LinearRamp = field(default_factory=lambda: LinearRamp(0.0, 0.0))


class Pairs(Struct):
    """The pairs of players within one range, as three parallel arrays of 64-bit integers.

    They are packed because a game begins with everyone in one spot, and a thousand players make half a
    million pairs.
    """

    keys: bytes = b""
    since_ms: bytes = b""
    doubted_since_ms: bytes = b""
    met_ms: int = 0  # when a pair last met


class Sighting(Struct, frozen=True, array_like=True):
    """A player as a viewer is shown them. `at_ms` is None when that is where they are now."""

    position: XY
    heading: int | None
    stale: bool
    at_ms: int | None = None


class Reveal(Struct):
    target_ids: list[str]
    viewer_ids: list[str]
    until_ms: int


class TurnState(Struct):
    entity_id: str
    name: str
    player_ids: list[str]
    active: str | None = None  # the step that it waits for
    since_ms: int = 0  # when that became the active one
    closed: list[str] = field(default_factory=list)
    uses: dict[str, int] = field(default_factory=dict)
    acted: bool = False
    notes: State = field(default_factory=dict)


class RoundState(Struct):
    """The round that is being played."""

    round: int | None = None
    rounds_begun: int = 0
    order: list[str] = field(default_factory=list)
    turns_begun: int = 0
    passes: int = 0  # consecutive passes
    turns: list[TurnState] = field(default_factory=list)  # more than one in a simultaneous round
    has_waited: bool = False  # whether any step of the round has become active
    is_over: bool = False


class Ending(Struct):
    """Why the game ended, and who won if a rule said so."""

    reason: str
    winner_ids: list[str] | None = None


class Result(Struct):
    reason: str
    winners: list[str]
    teams: list[str]


class World(Struct):
    """A game's whole mutable state."""

    options: State
    venue: Venue
    origin: tuple[float, float] | None = None  # the latitude and longitude of the frame's (0, 0)

    status: Status = "lobby"
    tick: int = 0
    at_ms: int = 0
    extra_ms: int = 0  # added to the countdown
    phase: int = 0
    phase_since_ms: int = 0
    flow: RoundState = field(default_factory=RoundState)
    ending: Ending | None = None
    result: Result | None = None
    standings: list[Score] = field(default_factory=list)  # the scoreboard as the game ended
    names: dict[str, str] = field(default_factory=dict)  # of the players at the end
    sides: dict[str, str | None] = field(default_factory=dict)  # their teams at the end
    absent: dict[str, Absence] = field(default_factory=dict)  # those of them who were not in play

    state: State = field(default_factory=dict)
    players: dict[str, Player] = field(default_factory=dict)
    leavers: dict[str, Player] = field(default_factory=dict)  # of each, only what the ranking needs
    teams: dict[str, Team] = field(default_factory=dict)
    host_teams: list[TeamEntry] = field(default_factory=list)  # if any, they replace the ruleset's
    zone_states: dict[str, State] = field(default_factory=dict)
    items: dict[str, Item] = field(default_factory=dict)
    warps: dict[str, Warp] = field(default_factory=dict)
    extended: dict[str, Any] = field(default_factory=dict)  # each extension's state

    players_joined: int = 0
    people_dealt: int = 0  # how many of the ruleset's join states have been handed out
    bots_added: dict[str, int] = field(default_factory=dict)  # by the host, less those taken out
    tuning: dict[str, State] = field(default_factory=dict)  # by bot class
    bots_made: dict[str, int] = field(default_factory=dict)

    claims: list[Claim] = field(default_factory=list)
    asked: dict[str, int] = field(default_factory=dict)  # presser and target: until when no other close call
    disputes: dict[str, Dispute] = field(default_factory=dict)  # by the id of the claim
    events: list[PendingEvent] = field(default_factory=list)
    delayed_events: list[PendingEvent] = field(default_factory=list)
    delayed_writes: list[DelayedWrite] = field(default_factory=list)
    reveals: list[Reveal] = field(default_factory=list)
    sightings: dict[int, dict[str, Sighting]] = field(default_factory=dict)  # by period, then player
    pairs: dict[str, Pairs] = field(default_factory=dict)  # by range
    crossed_ms: int = 0  # when anyone last entered or left a zone

    fired: dict[str, int] = field(default_factory=dict)  # rule: how many matches have run
    used: dict[str, int] = field(default_factory=dict)  # verb: how many claims have taken effect
    # `once` and cooldowns: rule, then key: until when.
    barred: dict[str, dict[str, int]] = field(default_factory=dict)
    # Rule: when the host was last told that it hit the work limit.
    runaways: dict[str, int] = field(default_factory=dict)
    draws: dict[str, int] = field(default_factory=dict)  # cause: how many it has drawn on this tick
    kept_states: dict[str, KeptState] = field(default_factory=dict)
    runs: list[Run] = field(default_factory=list)
    answered_wrongly: bool = False  # the latest action was an answer that used up an attempt
    clock: ClockHistory = field(default_factory=ClockHistory)  # empty unless the game has late play
    photos: dict[str, Photo] = field(default_factory=dict)  # in the order sent

    map_undo: list[MapStep] = field(default_factory=list)  # the last is the next to be taken back
    map_redo: list[MapStep] = field(default_factory=list)
    held_since: dict[str, dict[str, int]] = field(default_factory=dict)  # rule with `forMs`, then match
    past_reveals: list[PastReveal] = field(default_factory=list)  # oldest first
    decks: dict[str, DeckState] = field(default_factory=dict)  # empty until the start
    made_zones: dict[str, MadeZone] = field(default_factory=dict)  # oldest first
    holds: dict[str, Hold] = field(default_factory=dict)  # by `hold_key`, in the order that they began
    markers: dict[str, MapMarker] = field(default_factory=dict)  # oldest first
    markers_made: int = 0  # without an id

    week_offset_ms: int = 43_200_000  # the local time less the game time; at first, noon on a Monday
    disclosed_teams: list[str] = field(default_factory=list)

    @property
    def elapsed_ms(self) -> int:
        return self.tick * TICK_MS

    def own_run(self, runner: Player | Team) -> Run | None:
        """Their latest run."""
        return None if runner.run_index is None else self.runs[runner.run_index]

    def run_of(self, runner: Player | Team) -> Run | None:
        """Their latest run, or for a player who has had none, their team's."""
        team = self.teams.get(runner.team_id or "") if isinstance(runner, Player) else None
        return self.own_run(runner) or (self.own_run(team) if team else None)
