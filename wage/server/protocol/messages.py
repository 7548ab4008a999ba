"""What a client may send on the websocket, and the two encodings of the wire."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal, get_args

from msgspec import DecodeError, Meta, Struct, ValidationError, convert, field, json, msgpack
from msgspec.structs import force_setattr

from wage.engine.wire.common import SchemaOf
from wage.i18n import translator
from wage.refusal import Refusal, RefusalCode

MAX_NUMBER = 2**53
"""Past this, JavaScript cannot tell integers apart."""
MAX_LATE_ENTRIES = 200

# These bounds also reject NaN, which fails every comparison.
Id = Annotated[str, Meta(min_length=1, max_length=128)]
Secret = Annotated[str, Meta(max_length=1024)]
Text = Annotated[str, Meta(max_length=500)]
Whole = Annotated[int, Meta(ge=-MAX_NUMBER, le=MAX_NUMBER)]
Real = Annotated[float, Meta(ge=-MAX_NUMBER, le=MAX_NUMBER)]
Age = Annotated[int, Meta(ge=0, le=MAX_NUMBER)]
MessageId = Id | Whole
"""Chosen by the client, and echoed in the `ack` or `error` that answers its message."""
Channel = Literal["all", "team", "gm", "secret"]
"""A member of a secret team writes to it on `secret`, and to the team that they appear to be on with `team`.
Both are delivered as `team`."""
"""`gm` is between one player and the host. The host reads every channel."""
Names = Annotated[list[Text], Meta(max_length=100)]


class _Incoming(Struct, frozen=True, rename="camel"):
    """Unknown fields are ignored, so that a newer client can talk to this server."""


class Position(_Incoming, frozen=True, omit_defaults=True):
    lat: Annotated[float, Meta(ge=-90, le=90)]
    lng: Annotated[float, Meta(ge=-180, le=180)]
    accuracy_meters: Annotated[float, Meta(le=40_000_000)] | None = None
    heading_degrees: Annotated[float, Meta(le=360)] | None = None

    def __post_init__(self) -> None:
        # Phones say -1 for what they do not know, and the rest of the fix is still good.
        for name in ("accuracy_meters", "heading_degrees"):
            if (getattr(self, name) or 0) < 0:
                force_setattr(self, name, None)


class Spot(_Incoming, frozen=True):
    """The answer to a param of `type: spot`."""

    lat: Annotated[float, Meta(ge=-90, le=90)]
    lng: Annotated[float, Meta(ge=-180, le=180)]


Params = Annotated[dict[Id, Text | bool | Whole | Real | Spot | None], Meta(max_length=32)]


class _Timed(_Incoming, frozen=True, kw_only=True):
    clock_ms: Real | None = None
    """When the player did it, by any clock of the phone's that never goes back. A resend keeps its first
    time. From these the server tells how long a message was held up on the network."""


class Payload(_Incoming, frozen=True):
    target_id: Id | None = None
    claim_id: Id | None = None
    answer: Text | None = None
    params: Params = field(default_factory=dict)


class Join(_Timed, frozen=True, tag="join"):
    """To resume, send `token`."""

    session_id: Text
    name: str = ""
    token: Secret | None = None
    invite: Secret | None = None
    team_id: Id | None = None
    companions: Names = field(default_factory=list)
    join_id: Annotated[str, Meta(min_length=8, max_length=128)] | None = None
    """Random, and the same on each try, so that a join whose `welcome` was lost finds its player again."""
    last_event: Annotated[int, Meta(ge=0, le=MAX_NUMBER)] | None = None
    """On resuming, to be sent the events after this number again."""


class Spectate(_Incoming, frozen=True, tag="spectate"):
    session_id: Text
    token: Secret


class Location(_Timed, frozen=True, tag="location"):
    position: Position
    age_ms: Age = 0
    """How old the fix was at `clockMs`."""


class Action(_Timed, frozen=True, tag="action"):
    action_id: Id
    payload: Payload | None = None
    id: MessageId | None = None
    position: Position | None = None
    """The phone's newest fix, if it has not been sent yet. It is taken before the action is judged."""
    age_ms: Age = 0
    """How old that fix was at `clockMs`."""


class LateAction(_Incoming, frozen=True):
    id: MessageId
    action_id: Id
    payload: Payload | None = None


class LateEntry(_Incoming, frozen=True):
    """A fix or an action. With both, the fix is taken first."""

    age_ms: Age
    """How old it was at the batch's `clockMs`."""
    position: Position | None = None
    action: LateAction | None = None


class Late(_Timed, frozen=True, tag="late"):
    """What a phone made while it had no connection, oldest first. It is answered with `late_ack`."""

    id: MessageId
    game_number: Whole
    entries: Annotated[list[LateEntry], Meta(max_length=MAX_LATE_ENTRIES)]
    more: bool = False
    """The phone has more waiting."""
    doubt_ms: Age = 0
    """How much older still each entry may be, if the phone's clock cannot be trusted."""


class ChooseTeam(_Incoming, frozen=True, tag="choose_team"):
    team_id: Id


class SetCompanions(_Incoming, frozen=True, tag="companions"):
    names: Names


class Chat(_Incoming, frozen=True, tag="chat"):
    text: Text
    channel: Channel = "all"
    id: MessageId | None = None
    """With one, it is acknowledged, and can be sent again without being said twice."""
    age_ms: Age = 0
    """How long it has waited on the phone."""


class Sos(_Incoming, frozen=True, tag="sos"):
    position: Annotated[Any, SchemaOf("Fix")] = None
    id: MessageId | None = None
    age_ms: Annotated[Any, Meta(extra_json_schema={"type": "number"})] = None
    """How long it has waited on the phone."""

    @property
    def waited_ms(self) -> int:
        """A call for help counts even if its age is invalid."""
        is_valid = isinstance(self.age_ms, int | float) and 0 <= self.age_ms <= MAX_NUMBER
        return round(self.age_ms) if is_valid else 0

    @property
    def fix(self) -> Position | None:
        """A call for help counts even if its position is invalid."""
        try:
            return convert(self.position, Position)
        except ValidationError:
            return None


class SeeAs(_Incoming, frozen=True, tag="see_as"):
    """From a console: also be sent `seen_by` each second, or with null no longer."""

    player_id: Id | None = None


class Screen(_Incoming, frozen=True, tag="screen"):
    """Whether this phone has failed to keep its screen on. It holds until the socket closes."""

    may_lock: bool


class OnScreen(_Incoming, frozen=True, tag="on_screen"):
    """The page is on the screen, so the notifications that are waiting for this device are not needed."""

    push_id: Id | None = None
    """From a console: the id of its subscription."""


class AskTracker(_Incoming, frozen=True, tag="tracker"):
    """Ask for a `TrackerSetup`."""


class AskPersonalLink(_Incoming, frozen=True, tag="personal_link"):
    """Ask for this player's personal link. With `renew` it is a new one, and the old one stops working."""

    renew: bool = False


class Ping(_Timed, frozen=True, tag="ping"):
    gps_stopped: bool = False
    """The phone's GPS no longer answers, so this ping does not keep its player from going stale."""
    backlog: bool = False
    """The phone has something waiting to be sent in a `late` batch."""


class Leave(_Incoming, frozen=True, tag="leave"):
    pass


FromPlayer = (
    Location
    | Action
    | Late
    | ChooseTeam
    | SetCompanions
    | Chat
    | Sos
    | Screen
    | AskTracker
    | AskPersonalLink
    | Leave
)
Incoming = Join | Spectate | FromPlayer | SeeAs | OnScreen | Ping

_TYPES = ", ".join(kind.__struct_config__.tag for kind in get_args(Incoming))
_DECODING_ERRORS = (DecodeError, UnicodeDecodeError, RecursionError)


class _IdOnly(Struct):
    id: MessageId | None = None


@dataclass(frozen=True, slots=True)
class Encoding:
    name: str
    encode: Callable[[Any], bytes]
    _decode: Callable[[bytes], Incoming]
    _decode_id: Callable[[bytes], _IdOnly]

    def decode(self, data: bytes) -> Incoming:
        """Raises a `bad_message` refusal that names the invalid field."""
        try:
            return self._decode(data)
        except ValidationError as error:
            raise _explain(str(error)) from None
        except _DECODING_ERRORS:
            raise Refusal(RefusalCode.BAD_MESSAGE, f"The message is not valid {self.name}.") from None

    def id_in(self, data: bytes) -> MessageId | None:
        """The `id` of a message that may be malformed, so that its sender can stop waiting for an ack."""
        try:
            return self._decode_id(data).id
        except _DECODING_ERRORS:
            return None


@cache
def json_in(language: str) -> Encoding:
    encoder = json.Encoder(enc_hook=translator(language))
    return Encoding("JSON", encoder.encode, json.Decoder(Incoming).decode, json.Decoder(_IdOnly).decode)


@cache
def msgpack_in(language: str) -> Encoding:
    encoder = msgpack.Encoder(enc_hook=translator(language))
    return Encoding(
        "msgpack", encoder.encode, msgpack.Decoder(Incoming).decode, msgpack.Decoder(_IdOnly).decode
    )


def _explain(error: str) -> Refusal:
    """Reword one of msgspec's errors, such as "Expected `float` <= 90.0 - at `$.position.lat`"."""
    cause, where, inside = error, "", None
    if found := re.fullmatch(r"(.*) - at (?:`key` in )?`\$\.?([\w.]*)(\[.*)?`", error, re.DOTALL):
        cause, where, inside = found.groups()
    if not inside and (missing := re.fullmatch(r"Object missing required field `(\w+)`", cause)):
        cause, where = "missing", f"{where}.{missing[1]}".lstrip(".")
    if not where:
        return Refusal(RefusalCode.BAD_MESSAGE, f'A message is an object with a "type": one of {_TYPES}.')
    if where == "type":
        cause = f"expected one of {_TYPES}"
    cause = cause[0].lower() + cause[1:].replace("`", "")
    return Refusal(RefusalCode.BAD_MESSAGE, f"{where}: {cause}.", field=where)
