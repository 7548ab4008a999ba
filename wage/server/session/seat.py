"""What a session knows of each person's phone, from game to game and from socket to socket."""

import math
from collections import deque
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from wage.server.common.rate_limit import PlayerRateLimits
from wage.server.protocol.messages import MessageId, Position
from wage.server.settings import Limits
from wage.server.storage.durable_state import PhoneState

if TYPE_CHECKING:
    from wage.server.session.trackers import Tracker

METERS_PER_DEGREE = 111_195


@dataclass(eq=False, slots=True)
class Seat:
    player_id: str
    heard_at: float
    limits: Limits

    position: Position | None = None
    """What the phone last said, to say again when the frame or the game changes."""

    located_at: float = 0
    off_record: bool = False
    """It came in a recall or with an SOS: for the GM's eyes, and not for the game."""

    resting_place: Position | None = None
    """Where they were when they last counted as having moved."""

    tracker: "Tracker | None" = None

    last_event: int = 0
    last_event_sent: int = 0
    _events: deque[dict[str, Any]] = field(default_factory=deque)
    _action_ids: dict[MessageId, tuple[int, int]] = field(default_factory=dict)

    pace: PlayerRateLimits = field(init=False)

    def __post_init__(self) -> None:
        self.pace = PlayerRateLimits(self.limits)

    def resume(self, memory: PhoneState) -> None:
        self.last_event = self.last_event_sent = memory.last_event
        self._events = deque(memory.events)
        self._action_ids = dict(memory.action_ids)

    def locate(self, position: Position, at: float, *, off_record: bool) -> None:
        self.position, self.located_at, self.off_record = position, at, off_record

    def has_walked(self) -> bool:
        """Whether they have left their resting place, which then moves along with them."""
        here, before = self.position, self.resting_place
        if here is None or before is None:
            self.resting_place = here
            return False
        # A phone forgotten indoors wanders about, but seldom further than the accuracy it admits to.
        if _meters_between(before, here) <= max(self.limits.idle_meters, here.accuracy_meters or 0):
            return False
        self.resting_place = here
        return True

    def add_event(self, event: dict[str, Any]) -> dict[str, Any]:
        """Number an event and keep it for a resume. Returns it as a message."""
        self.last_event += 1
        self._events.append(event)
        if len(self._events) > self.limits.events:
            self._events.popleft()
        return _as_message(self.last_event, event)

    def has_heard(self, number: int) -> None:
        """A power cut can lose events that the phone has had. Their numbers must not be used again."""
        if self.last_event < number <= self.last_event + self.limits.events:
            self.last_event = number
            self._events.clear()

    def events_after(self, number: int) -> list[dict[str, Any]]:
        numbered = enumerate(self._events, self.last_event - len(self._events) + 1)
        return [_as_message(nth, event) for nth, event in numbered if nth > number]

    def seq_of(self, action_id: MessageId) -> int | None:
        """The `seq` that an action with this id was given, if it has been applied."""
        applied = self._action_ids.get(action_id)
        return applied[1] if applied else None

    def remember_action(self, action_id: MessageId, game_number: int, seq: int) -> None:
        self._action_ids[action_id] = game_number, seq
        if len(self._action_ids) > self.limits.action_ids:
            del self._action_ids[next(iter(self._action_ids))]

    def forget_actions_after(self, game_number: int, seq: int) -> None:
        """They were rolled back, so the same ids must count when they come again."""
        self._action_ids = {id: when for id, when in self._action_ids.items() if when <= (game_number, seq)}

    def forget_actions(self) -> None:
        self._action_ids = {}

    def action_ids(self) -> dict[MessageId, tuple[int, int]]:
        return dict(self._action_ids)


def _as_message(number: int, event: dict[str, Any]) -> dict[str, Any]:
    return {"type": "event", "number": number, "event": event}


def _meters_between(a: Position, b: Position) -> float:
    """Near enough over a park, and it needs no frame."""
    east = math.remainder(b.lng - a.lng, 360) * math.cos(math.radians(a.lat))
    return math.hypot(east, b.lat - a.lat) * METERS_PER_DEGREE
