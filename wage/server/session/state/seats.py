"""What a session knows of each person's phone, from game to game and from socket to socket."""

import math
from collections import deque
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from wage.i18n import Translatable, tr
from wage.refusal import Refusal, RefusalCode
from wage.server.common.rate_limit import PlayerRateLimits
from wage.server.protocol.messages import MessageId, Position
from wage.server.protocol.outgoing import EventMessage
from wage.server.session.state.tracker_state import TrackerState
from wage.server.settings import Limits, Settings
from wage.server.storage.durable_state import DurableState, PhoneState
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.records import Seated

METERS_PER_DEGREE = 111_195


@dataclass(eq=False, slots=True)
class Seat:
    """One person's place in a session."""

    player_id: str
    heard_at: float
    limits: Limits

    position: Position | None = None
    """The phone's latest, which is submitted again when the frame or the game changes."""

    located_at: float = 0
    host_only: bool = False
    """The position came during a recall or with an SOS, so the host sees it and the game does not."""

    gps_stopped: bool = False
    """The page's last ping said so, and it has sent no fix since."""

    resting_place: Position | None = None
    """Where they were when they last counted as having moved."""

    tracker: TrackerState | None = None

    reported_at: tuple[int, int] = (0, 0)
    """In a game with late play: the game's number and its `at_ms` when the phone was last in contact."""
    has_backlog: bool = False
    """The page has said that it has something waiting."""

    last_event: int = 0
    last_event_sent: int = 0
    _events: deque[dict[str, Any]] = field(default_factory=deque)
    _action_ids: dict[MessageId, tuple[int, int]] = field(default_factory=dict)

    rate_limits: PlayerRateLimits = field(init=False)

    def __post_init__(self) -> None:
        self.rate_limits = PlayerRateLimits(self.limits)

    def restore(self, stored: PhoneState) -> None:
        self.last_event = self.last_event_sent = stored.last_event
        self._events = deque(stored.events)
        self._action_ids = dict(stored.action_ids)

    def locate(self, position: Position, at: float, *, host_only: bool) -> None:
        self.position, self.located_at, self.host_only = position, at, host_only

    def has_walked(self) -> bool:
        """Whether they have walked far enough from `resting_place` to count as active. If so, it moves."""
        here, before = self.position, self.resting_place
        if here is None or before is None:
            self.resting_place = here
            return False
        # A phone forgotten indoors wanders about, but seldom further than the accuracy it admits to.
        if meters_between(before, here) <= max(self.limits.idle_meters, here.accuracy_meters or 0):
            return False
        self.resting_place = here
        return True

    def add_event(self, event: dict[str, Any]) -> EventMessage:
        """Number an event and keep it for a resume. Returns it as a message."""
        self.last_event += 1
        self._events.append(event)
        if len(self._events) > self.limits.events:
            self._events.popleft()
        return _as_message(self.last_event, event)

    def skip_event_numbers_to(self, number: int) -> None:
        """A power cut can lose events that the phone has had. Their numbers must not be used again."""
        if self.last_event < number <= self.last_event + self.limits.events:
            self.last_event = number
            self._events.clear()

    def events_after(self, number: int) -> list[EventMessage]:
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


class Seats(dict[str, Seat]):
    """By player id."""

    def __init__(self, journal: JournaledGame, settings: Settings) -> None:
        self.given = 0
        """How many people have ever joined. No player id is used twice."""
        self._journal = journal
        self._settings = settings

    @property
    def next_player_id(self) -> str:
        return f"p{self.given + 1}"

    def add(self) -> Seat:
        seat = self[self.next_player_id] = Seat(
            self.next_player_id, self._settings.clock(), self._settings.limits
        )
        self.given += 1
        return seat

    def require(self, player_id: str) -> Seat:
        """Raises the `Refusal` `unknown_player` for a bot, or for someone who has left."""
        if player_id in self and self._journal.game.player(player_id):
            return self[player_id]
        raise Refusal(
            RefusalCode.UNKNOWN_PLAYER, tr("There is no such person in this game."), playerId=player_id
        )

    def in_game(self) -> list[Seat]:
        """All but those whose leaving is yet to be stored."""
        return [seat for seat in self.values() if self._journal.game.player(seat.player_id)]

    def updated(self, seated: Seated) -> Seated:
        """The record, with its seat's present event count and action ids."""
        seat = self[seated.player_id]
        return replace(seated, events=seat.last_event, action_ids=seat.action_ids())

    def restore(self, state: DurableState) -> None:
        """Give everyone their seat again, at the last position that the game has for them."""
        journal, frame, now = self._journal, self._journal.game.frame, self._settings.clock()
        self.given = state.seats_given
        for seated in journal.records.all(Seated):
            seat = self[seated.player_id] = Seat(seated.player_id, now, self._settings.limits)
            seat.restore(state.phones[seat.player_id])
            if frame and (fix := journal.game.world.players[seat.player_id].last_known_fix):
                position = Position(*frame.to_earth(*fix.position), fix.accuracy or None)
                seat.locate(position, now - (journal.at_ms - fix.at_ms) / 1000, host_only=False)

    def roll_back(self) -> None:
        """The game has gone back to what is stored, so forget the joins and actions that were not."""
        for seat in list(self.values()):
            if self._journal.game.player(seat.player_id):
                seat.forget_actions_after(self._journal.game_number, self._journal.seq)
            else:
                del self[seat.player_id]


def _as_message(number: int, event: dict[str, Any]) -> EventMessage:
    message: EventMessage = {"type": "event", "number": number, "event": event}
    if isinstance(event.get("text"), Translatable):
        message["translated"] = True
    return message


def meters_between(a: Position, b: Position) -> float:
    """Near enough over a park, and it needs no frame."""
    east = math.remainder(b.lng - a.lng, 360) * math.cos(math.radians(a.lat))
    return math.hypot(east, b.lat - a.lat) * METERS_PER_DEGREE
