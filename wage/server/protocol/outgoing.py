"""What the server sends on the websocket. A new message is a class here, and a member of a union below."""

from typing import Annotated, Any, Literal, NotRequired, TypedDict

from wage.engine.wire.common import SchemaOf
from wage.refusal import Refusal
from wage.server.protocol.messages import MessageId
from wage.server.protocol.views import (
    Alert,
    ChatMessage,
    Evening,
    GmSetup,
    GmWorld,
    Group,
    LogLine,
    RefusalData,
    RosterEntry,
    Setup,
    TrackerSetup,
    TrackerStatus,
    World,
)

Goodbye = Literal["replaced", "left", "kicked", "declined", "handed_over", "session_closed", "withdrawn"]
"""Why the server is about to close a socket that should not be opened again."""


# To phones and consoles


class RosterMessage(TypedDict):
    type: Literal["roster"]
    roster: list[RosterEntry]


class ErrorMessage(RefusalData):
    type: Literal["error"]
    id: NotRequired[MessageId]
    """That of the message that was refused."""


class GoodbyeMessage(TypedDict):
    type: Literal["goodbye"]
    reason: Goodbye
    message: str


class NewChatMessage(TypedDict):
    type: Literal["chat"]
    message: ChatMessage


class ChatHistoryMessage(TypedDict):
    """After `welcome`."""

    type: Literal["chat_history"]
    messages: list[ChatMessage]


class EveningMessage(TypedDict):
    """After `chat_history` once a game has finished, and whenever another does."""

    type: Literal["evening"]
    evening: Evening


class PongMessage(TypedDict):
    type: Literal["pong"]
    serverMs: NotRequired[int]
    """The server's time, in milliseconds since 1970, if the ping had `clockMs` or the game has late play."""


# To phones


class WelcomeMessage(TypedDict):
    type: Literal["welcome"]
    playerId: str
    token: str
    setup: Setup
    roster: list[RosterEntry]
    world: World
    serverMs: int
    """The server's time, in milliseconds since 1970."""


class SetupMessage(TypedDict):
    type: Literal["setup"]
    setup: Setup


class WorldMessage(TypedDict):
    type: Literal["world"]
    world: World


class EventMessage(TypedDict):
    type: Literal["event"]
    number: int
    event: Annotated[Any, SchemaOf("GameEvent")]
    translated: NotRequired[bool]
    """The event's `text` is the server's own, so it is in the reader's language and not the game's."""


class LoadingMessage(TypedDict):
    """The server is replaying the session's journal, and will answer the `join` or `spectate` after that.

    It comes every second or two, and only if that takes long.
    """

    type: Literal["loading"]
    progress: float
    """The share of the work that is done, from 0 to 1."""


class WaitingMessage(TypedDict):
    """The host has yet to let this phone in. A `welcome` or a `goodbye` follows.

    Joining again keeps its place.
    """

    type: Literal["waiting"]
    noPositions: NotRequired[bool]
    """The game takes none, so the phone need not ask for its location. Otherwise left out."""


class SosMessage(TypedDict):
    """This player's SOS has reached the server, or the host has acknowledged it.

    The latest is sent after `welcome`.
    """

    type: Literal["sos"]
    status: Literal["sent", "seen"]
    id: NotRequired[MessageId]


class SosOverMessage(TypedDict):
    """A host has said that this player is safe. From then on it is sent after `welcome` in place of `sos`."""

    type: Literal["sos_over"]
    id: NotRequired[MessageId]


class TrackerMessage(TrackerSetup):
    type: Literal["tracker"]


class PersonalLinkMessage(TypedDict):
    type: Literal["personal_link"]
    url: str | None
    """Null if the link was made by a host, so that this phone can renew it but not show it."""


class TrackerStatusMessage(TypedDict):
    """Once this player's tracker has posted: after `welcome`, and whenever it changes."""

    type: Literal["tracker_status"]
    status: TrackerStatus


class AckMessage(TypedDict):
    type: Literal["ack"]
    id: MessageId
    seq: int


class RefusedAction(TypedDict):
    id: MessageId
    code: str
    message: str


class LateAckMessage(TypedDict):
    """A `late` batch is stored, apart from the actions in `refused` and any fixes that do not count."""

    type: Literal["late_ack"]
    id: MessageId
    refused: list[RefusedAction]
    """Also lists a wrong answer that used up an attempt."""
    waitMs: NotRequired[int]
    """How long to wait before sending the next."""


# To consoles


class GmWelcomeMessage(TypedDict):
    type: Literal["welcome"]
    setup: GmSetup
    roster: list[RosterEntry]
    world: GmWorld
    answered: list[str]
    """The ids of the calls for help that a host has acknowledged."""
    linkId: NotRequired[str]
    """For a co-host: which of the group's `links` opened this console."""


class GmSetupMessage(TypedDict):
    type: Literal["setup"]
    setup: GmSetup


class GmWorldMessage(TypedDict):
    type: Literal["world"]
    world: GmWorld


class LogMessage(LogLine):
    """After `welcome`, the current game's latest lines are sent again."""

    type: Literal["log"]


class GroupMessage(TypedDict):
    """After `welcome`, and whenever it changes."""

    type: Literal["group"]
    group: Group


class AlertMessage(Alert):
    """After `welcome`, when it changes, and every few seconds until `alert_acked`."""

    type: Literal["alert"]


class AlertAckedMessage(TypedDict):
    type: Literal["alert_acked"]
    id: str


class WithSetup(TypedDict, total=False):
    setup: Setup
    """With the first, and when it changes."""


class SeenByMessage(WithSetup):
    """What a player's phone shows, after `see_as`."""

    type: Literal["seen_by"]
    playerId: str
    world: World


class PushCheckMessage(TypedDict):
    """A notification is about to be pushed. A page that is on the screen answers `on_screen`."""

    type: Literal["push_check"]


_ToAnyone = (
    RosterMessage
    | ErrorMessage
    | GoodbyeMessage
    | NewChatMessage
    | ChatHistoryMessage
    | EveningMessage
    | PongMessage
    | PushCheckMessage
)
ToPhone = (
    _ToAnyone
    | WelcomeMessage
    | SetupMessage
    | WorldMessage
    | EventMessage
    | LoadingMessage
    | WaitingMessage
    | SosMessage
    | SosOverMessage
    | TrackerMessage
    | PersonalLinkMessage
    | TrackerStatusMessage
    | AckMessage
    | LateAckMessage
)
ToConsole = (
    LoadingMessage
    | _ToAnyone
    | GmWelcomeMessage
    | GmSetupMessage
    | GmWorldMessage
    | LogMessage
    | GroupMessage
    | AlertMessage
    | AlertAckedMessage
    | SeenByMessage
)
Message = ToPhone | ToConsole


def error_message(refusal: Refusal, id: MessageId | None = None) -> ErrorMessage:
    message: ErrorMessage = {
        "type": "error",
        "code": refusal.code,
        "message": refusal.translatable_message,
        "details": refusal.translatable_details,
    }
    if id is not None:
        message["id"] = id
    return message
