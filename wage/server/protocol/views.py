"""What a session shows to its clients: the engine's views, with the keys that the session adds."""

from typing import Annotated, Any, Literal, NotRequired, TypedDict

from msgspec import Meta

from wage.engine.wire.common import LatLng
from wage.engine.wire.displays import Displays
from wage.engine.wire.setup import GameRosterEntry, GameSetup, GmGameSetup
from wage.engine.wire.snapshot import GmSnapshot, PlayerSnapshot
from wage.server.protocol.messages import Channel, Position
from wage.server.settings import AppLinks

TrackerStatus = Literal["heard", "mistimed", "silent"]
"""`mistimed`: it is posting, but its fixes are too old or in the future, as when a phone's clock is wrong."""

Admission = Literal["open", "approve", "locked"]

WaitCause = Literal["restart", "outage", "sleep"]


class WithStart(TypedDict, total=False):
    startsAt: str
    """When the game is set to start by itself, in ISO 8601."""


class Setup(GameSetup, WithStart):
    """What seldom changes. It is sent again whenever it does."""

    code: str
    gameNumber: int


class SavedGame(TypedDict):
    id: str
    revision: str


class GmSetup(GmGameSetup):
    """A player's `Setup`, plus everything that the host can edit or correct."""

    code: str
    gameNumber: int
    joinUrl: str
    saved: SavedGame | None
    """The saved game that this one was opened from, or last saved as."""
    unsavedVenue: bool
    """The host has changed the map, and the library does not have those changes."""


class SessionRosterKeys(TypedDict, total=False):
    companions: list[str]
    """Those who share their phone."""
    online: bool
    """For the host only: whether their phone has a socket open."""
    screenMayLock: bool
    """For the host only, while their phone says that it cannot keep its screen on."""
    handoverId: str
    """For the host only, while a link that moves them to another phone has yet to be used."""
    hasPersonalLink: bool
    """For the host only, once they have a personal link."""
    gpsStopped: bool
    """For the host only: their phone is online, and says that its GPS has stopped. Otherwise left out."""
    tracker: TrackerStatus
    """For the host only, once their tracker app has posted."""


class RosterEntry(GameRosterEntry, SessionRosterKeys):
    pass


class MeetingPlace(TypedDict):
    position: LatLng
    text: str


class WithRecall(TypedDict, total=False):
    recall: MeetingPlace
    """The host has called everyone back. Phones send fixes meanwhile, even after the end, and only the host
    sees them."""


class World(PlayerSnapshot, Displays, WithRecall):
    """A phone's snapshot."""


class GmWorld(GmSnapshot, Displays, WithRecall):
    """A console's snapshot."""

    undone: list[int]
    """The `seq` of each action or correction that is undone."""
    skipped: list[int]
    """The `seq` of each that an undo has made illegal."""


class FinishedGame(TypedDict):
    number: int
    """Its `gameNumber`."""
    name: str
    winners: list[str]
    winnerNames: list[str]
    teamNames: NotRequired[list[str]]
    """The teams that won, if any did."""
    ordinal: NotRequired[int]
    """Which of the played games this is, if a lobby that never started makes `number` higher."""
    discarded: NotRequired[bool]
    """The host has said that it does not count. It has no winners, and is in nobody's record."""
    awaited: NotRequired[list[str]]
    """The names of those whose phones are still to report. While there are any, the result is provisional."""


class EveningStanding(TypedDict):
    id: str
    name: str
    played: int
    wins: int
    rank: int


class Evening(TypedDict):
    """The finished games, and each person's record over them, best first. Equal records share a rank."""

    games: list[FinishedGame]
    standings: list[EveningStanding]


class WaitingPlayer(TypedDict):
    id: str
    name: str
    companions: list[str]


class Keeping(TypedDict):
    journal: bool
    """Whether the server writes journals to its disk."""
    keepDays: float
    """How long finished games outlast a session that goes idle."""
    idleMinutes: float


class SetTimes(TypedDict):
    """When joining opens and the game starts, in ISO 8601."""

    opensAt: str | None
    startsAt: str | None
    failure: str | None
    """Why the game did not start then. It is not tried again."""


class WaitingForPhones(TypedDict):
    back: int
    needed: int
    secondsLeft: int
    cause: NotRequired[WaitCause]
    """Left out for a restart."""
    waitsForFirst: NotRequired[bool]
    """No phone is back, and `secondsLeft` does not count down until one is."""


class Alert(TypedDict):
    id: str
    kind: Literal["sos", "stale", "out_of_area", "jump"]
    playerId: str
    name: str
    position: Position | None
    """Where their phone last said they were."""
    raisedAt: int
    """Milliseconds since 1970."""
    resolved: bool
    """The phone is reporting again, or the player is back in the area. It still has to be acknowledged."""
    madeAt: NotRequired[int]
    """When an SOS was pressed, if it then had to wait for a signal."""


class DepartedPlayer(TypedDict):
    """Someone who left the session while still out. They stay listed until a host accounts for them."""

    id: str
    name: str
    companions: list[str]
    position: Position | None
    """Where their phone last said they were."""
    leftAt: int
    """Milliseconds since 1970."""
    unexpected: bool
    """They left by themselves, during a game or a recall."""


class ClassListEntry(TypedDict):
    name: str
    team: str | None
    """The name of their team."""
    joined: bool
    """On a phone of their own, or sharing one."""


class HostDevice(TypedDict):
    id: str
    """Of its subscription."""
    failing: bool
    """The last push to it did not reach its push service."""


class SharedLink(TypedDict):
    """A co-host link or a board link that works. It holds nothing of the link's token."""

    id: str
    kind: Literal["cohost", "board"]
    name: str
    """Whom a co-host link is for. It may be empty."""
    madeAt: int | None
    """Milliseconds since 1970. Null for a link that an earlier release made."""
    madeBy: str | None
    """The id of the co-host link that made it, or null for the host."""
    consoles: int
    """How many consoles have it open."""


class Group(TypedDict):
    """What belongs to the group and outlasts a game."""

    admission: Admission
    """As it stands now. Until the host sets it, it is `open` in a lobby or after the end, and otherwise
    `approve`."""
    admissionIsSet: bool
    teamChoice: bool
    waiting: list[WaitingPlayer]
    keepUntil: str | None
    """ISO 8601."""
    keeping: Keeping
    maxKeepDays: float
    """How far ahead `keepUntil` and the schedule can be set."""
    keptUntil: str | None
    """`keepUntil`, or any later time until which the schedule or a game under way keeps an idle session."""
    resultsDays: NotRequired[float]
    """For a long game that has not ended: how long the session will be kept after the end."""
    unattendedDays: NotRequired[float]
    """In a short game with a countdown: how long the session is kept if the game ends while it is idle."""
    schedule: NotRequired[SetTimes]
    waitingForPhones: WaitingForPhones | None
    """After a restart or in an outage, for as long as the clock is stopped."""
    canSave: bool
    """False while the game waits for the server's storage."""
    beingHelped: list[Alert]
    """The calls for help that a host has acknowledged, until `mark_safe`."""
    back: list[str]
    """The ids of those who are back from a recall, by GPS or by `roll_call`, until play starts again."""
    departed: list[DepartedPlayer]
    photos: NotRequired[int]
    """How many have been sent in all of the session's games, if any."""
    classList: NotRequired[list[ClassListEntry]]
    hostDevices: NotRequired[list[HostDevice]]
    """Those to which an SOS is pushed, if any."""
    links: NotRequired[list[SharedLink]]
    """If there are any."""


class ChatAudience(TypedDict, total=False):
    teamId: str
    """On the `team` channel."""
    playerId: str
    """On the `gm` channel: the player, whichever way the message goes."""


# `from` is a keyword, so the class syntax cannot declare it.
_From = TypedDict("_From", {"from": Annotated[str, Meta(description='A player\'s id, or "gm".')]})


class ChatMessage(_From, ChatAudience):
    number: int
    name: str
    text: str
    channel: Channel
    sentAt: int
    """Milliseconds since 1970."""
    madeAt: NotRequired[int]
    """When it was written, if it then had to wait for a signal."""


class LogLine(TypedDict):
    elapsedMs: int
    text: str
    playerIds: tuple[str, ...]
    undoable: NotRequired[bool]
    """The line tells of the action or correction `seq`, which `undo` takes."""
    seq: NotRequired[int]
    disputeId: NotRequired[str]
    """The line tells of a close call, which can be counted while the snapshot's `disputes` has this id."""
    photoId: NotRequired[str]
    """The line tells of the verdict on this photo."""


class TrackerSetup(AppLinks):
    """How to point a tracker app at this player. It stays the same until they leave or are handed over."""

    token: str
    url: str
    """Where OwnTracks and Traccar Client post."""


class RefusalData(TypedDict):
    code: str
    message: str
    details: dict[str, Any]
