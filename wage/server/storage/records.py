"""Server records: the server's own entries in a journal.

Each game's journal opens with all that its session knows, so the latest journal alone describes a
session. As with inputs, a field may be added with a default but never renamed or removed.
"""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct, field

from wage.engine.state.notices import Event, Log, Notice
from wage.i18n import ENGLISH
from wage.server.protocol.messages import MAX_NUMBER, Channel, MessageId, Position

Count = Annotated[int, Meta(ge=0, le=MAX_NUMBER)]
AdmissionMode = Literal["open", "approve", "locked"]
AlertKind = Literal["sos", "stale", "out_of_area", "jump"]


class Record(Struct, frozen=True, rename="camel"):
    @property
    def key(self) -> str:
        """A record replaces any earlier one of its kind that has the same key."""
        return ""


class _AboutPlayer(Record, frozen=True):
    player_id: str

    @property
    def key(self) -> str:
        return self.player_id


class Erased(Record, frozen=True, tag="erased"):
    """The record of this kind and key no longer holds."""

    kind: str
    of: str


class SessionOpened(Record, frozen=True, tag="opened"):
    """This journal's session and game. The invite key is not hashed, because the join link shows it."""

    code: str
    game_number: Count
    gm_token_hash: bytes
    invite_key: str
    base_url: str
    seats_given: Count
    opened_at: Count = 0
    """When the session was made, in milliseconds since 1970."""
    began_at: Count = 0
    """When this game's lobby was opened, in milliseconds since 1970."""
    tunnelled: bool = False
    """Whether `base_url` is that of the server's own tunnel, which does not outlive it."""
    host_id: str = ""
    """The named host whose session it is. Empty for the server's own key."""
    host_withdrawals: Count = 0
    """How often that host had been withdrawn when the session was made."""


class HostWithdrawn(Record, frozen=True, tag="host_withdrawn"):
    """The session's first GM token is void, since its host has now been withdrawn this often."""

    withdrawals: Count


class LastActive(Record, frozen=True, tag="stirred"):
    """About when a person last did something, in milliseconds since 1970."""

    at: Count


class Cohost(Record, frozen=True, tag="cohost"):
    """A co-host link. `made_by` is the id of the co-host link that made it, or None for the host."""

    token_hash: bytes
    name: str = ""
    made_at: Count | None = None
    made_by: str | None = None

    @property
    def key(self) -> str:
        return self.token_hash.hex()

    @property
    def id(self) -> str:
        return self.token_hash[:8].hex()


class SessionSettings(Record, frozen=True, tag="house"):
    """What the host has set for the whole session. Times are milliseconds since 1970."""

    admission: AdmissionMode | None = None
    team_choice: bool = True
    keep_until: Count | None = None
    time_zone: str | None = None


class Schedule(Record, frozen=True, tag="schedule"):
    """When joining opens and the game starts, in milliseconds since 1970. Any start erases it."""

    opens_at: Count | None = None
    starts_at: Count | None = None
    failure: str | None = None
    """Why the game did not start at `starts_at`. It is not tried again."""

    @property
    def pending_start(self) -> int | None:
        return None if self.failure else self.starts_at


class Seated(_AboutPlayer, frozen=True, tag="seated"):
    """Who holds a player's token.

    As of this record: how many events the phone was sent, and its latest action ids, each with its game
    number and `seq`. `chat_after` is the number of the last message before they came.
    """

    player_id: Annotated[str, Meta(pattern=r"^p[0-9]{1,15}$")]
    token_hash: bytes
    invited: bool
    events: Count = 0
    action_ids: dict[MessageId, tuple[int, int]] = field(default_factory=dict)
    join_id_hash: bytes | None = None
    chat_after: Count = 0
    joined_as: str = ""
    """The name that they came with, which the host may since have changed."""

    @property
    def number(self) -> int:
        return int(self.player_id.removeprefix("p"))


class ActionApplied(Struct, frozen=True, rename="camel", tag="acted"):
    """The id that a phone gave to the action that became input `seq`. Its seat remembers these."""

    player_id: str
    action_id: MessageId
    seq: Count


class NoticesSent(Struct, frozen=True, rename="camel", tag="told", omit_defaults=True):
    """Events for phones and lines for the host's log. Journaled only if a replay would not remake them."""

    events: tuple[Event, ...] = ()
    lines: tuple[Log, ...] = ()
    seq: Count | None = None

    @classmethod
    def of(cls, notices: Sequence[Notice], seq: int | None = None) -> Self:
        events = tuple(notice for notice in notices if isinstance(notice, Event))
        return cls(events, tuple(notice for notice in notices if isinstance(notice, Log)), seq)


class Companions(_AboutPlayer, frozen=True, tag="companions"):
    names: list[str]


class Handover(_AboutPlayer, frozen=True, tag="handover"):
    """A link that has yet to be used, and will move this player to another phone."""

    token_hash: bytes
    made_by: str | None = None
    """The id of the co-host link that made it."""

    @property
    def id(self) -> str:
        """Tells this link from a later one, and reveals nothing of its token."""
        return self.token_hash[:4].hex()


class PersonalLink(_AboutPlayer, frozen=True, tag="personal_link"):
    """A link that moves this player to whichever browser opens it, any number of times."""

    token_hash: bytes
    salt: str
    """With the token of the phone that made the link, it gives the link's token again."""
    made_by: str | None = None
    """The id of the co-host link that made it."""
    from_console: bool = False
    """A host or a co-host made it, and so has seen it."""


class TrackerToken(_AboutPlayer, frozen=True, tag="tracked"):
    """The token with which a tracker app posts this player's position."""

    token_hash: bytes


class PushSubscription(Record, frozen=True, tag="push"):
    """A browser that gets notifications. A player's has the player's id."""

    id: str
    endpoint: str
    p256dh: str
    auth: str
    is_host: bool
    failing: bool = False
    """The last push to this host's device did not reach its push service."""
    made_by: str | None = None
    """The id of the co-host link that subscribed."""
    language: str = ENGLISH

    @property
    def key(self) -> str:
        return self.id


class Applicant(Record, frozen=True, tag="applicant"):
    """Someone who has asked to join. The record is written only if they have to wait."""

    id: str
    name: str
    companions: list[str]
    team_id: str | None
    invited: bool
    join_id_hash: bytes | None

    @property
    def key(self) -> str:
        return self.id


class Lineup(Record, frozen=True, tag="lineup"):
    """Each person's team as the host had it, before this game's rules moved anyone."""

    teams: dict[str, str | None]


class ListedName(Struct, frozen=True, array_like=True):
    name: str
    team: str | None = None
    """The team's name, which can mean the same in the next game, where its id may not."""


class ClassList(Record, frozen=True, tag="class_list"):
    """The people whom the host expects. It is a record and not an input, so no export holds it."""

    names: list[ListedName]


class BoardLink(Record, frozen=True, tag="board"):
    """A link to the board. Its token is derived from a host's own token and this salt."""

    salt: str
    token_hash: bytes
    made_at: Count | None = None
    made_by: str | None = None
    """The id of the co-host link that made it."""

    @property
    def key(self) -> str:
        return self.salt

    @property
    def id(self) -> str:
        return self.token_hash[:8].hex()


class LibraryEntry(Record, frozen=True, tag="library_entry"):
    """The saved game that this one was opened from or last saved as, and its revision and name then."""

    id: str
    revision: str
    name: str
    venue_digest: str | None = None  # of the host's changes to the map, as they were when saved


class ChatSent(Record, frozen=True, tag="said"):
    """A chat message. `to` is the players it went to, or None for all who were there."""

    number: Count
    sender: str
    name: str
    text: str
    channel: Channel
    to: list[str] | None
    sent_at: Count
    seq: Count
    team_id: str | None = None
    player_id: str | None = None
    message_id: MessageId | None = None
    made_at: Count | None = None
    """When it was written, if it then had to wait for a signal."""

    @property
    def key(self) -> str:
        return str(self.number)


class AlertRaised(Record, frozen=True, tag="raised"):
    """A person's latest alert of one kind."""

    id: str
    kind: AlertKind
    player_id: str
    name: str
    position: Position | None
    raised_at: Count
    resolved: bool = False
    acked: bool = False
    message_id: MessageId | None = None
    safe: bool = False
    """An SOS is open until a host has said that its player is safe."""
    made_at: Count | None = None
    """When an SOS was pressed, if it then had to wait for a signal."""

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.player_id}"

    @property
    def is_open_sos(self) -> bool:
        return self.kind == "sos" and not self.safe


class Recalled(Record, frozen=True, tag="recalled"):
    """The meeting place that everyone is called to."""

    lat: float
    lng: float
    text: str


class RollCallMark(_AboutPlayer, frozen=True, tag="roll_call"):
    """Whether a person has come back to the meeting place."""

    by_gps: bool = False
    by_hand: bool | None = None
    """What a host has said, which overrides GPS."""

    @property
    def is_back(self) -> bool:
        return self.by_gps if self.by_hand is None else self.by_hand


class Departed(_AboutPlayer, frozen=True, tag="departed"):
    """Someone who left the session while still out, until a host accounts for them."""

    name: str
    companions: list[str]
    position: Position | None
    left_at: Count
    unexpected: bool
    """They left by themselves, during a game or a recall."""


class GameFinished(Record, frozen=True, tag="played"):
    """A finished game: its people and its winners, bots too, each by id with their name."""

    number: Count
    name: str
    people: dict[str, str]
    winners: dict[str, str]
    team_names: list[str] = field(default_factory=list)
    """Of the teams that won."""
    lobbies_skipped: Count = 0
    """How many of the session's earlier games never started."""
    discarded: bool = False
    awaited: list[str] = field(default_factory=list)
    """The players whose phones are still to report. While there are any, the result is provisional."""
    closed: bool = False
    """The host has made the result final, so nothing late counts."""

    @property
    def is_provisional(self) -> bool:
        return bool(self.awaited) and not self.discarded

    @property
    def key(self) -> str:
        return str(self.number)


class PhotoTaken(Record, frozen=True, tag="photo"):
    """A photo of an earlier game, as the zip names it. `taker` is a team's name, or else a player's."""

    id: str
    game_number: Count
    taker: str
    zone_name: str
    status: str

    @property
    def key(self) -> str:
        return self.id


AnyRecord = (
    Erased
    | SessionOpened
    | HostWithdrawn
    | LastActive
    | Cohost
    | SessionSettings
    | Schedule
    | Seated
    | Companions
    | Handover
    | PersonalLink
    | TrackerToken
    | PushSubscription
    | Applicant
    | Lineup
    | ClassList
    | BoardLink
    | LibraryEntry
    | ChatSent
    | AlertRaised
    | Recalled
    | RollCallMark
    | Departed
    | GameFinished
    | PhotoTaken
)
