"""After a restart a running game waits for its phones, so that nobody is caught while disconnected."""

import math
from dataclasses import dataclass, field

from wage.engine.state.notices import Event
from wage.engine.wire.events import ToastEvent
from wage.server.protocol.views import WaitingForPhones
from wage.server.session.messaging.notifier import Notifier
from wage.server.session.state.seats import Seats
from wage.server.session.state.subscribers import Subscribers
from wage.server.session.state.teams import people
from wage.server.settings import Settings
from wage.server.storage.journaled_game import JournaledGame


@dataclass(eq=False)
class ReconnectWait:
    _journal: JournaledGame
    _seats: Seats
    _subscribers: Subscribers
    _notifier: Notifier
    _settings: Settings
    _awaited: list[str] = field(default_factory=list)
    _notified: set[str] = field(default_factory=set)
    _until: float = 0.0

    def begin(self) -> None:
        """It does not wait for a phone that had already gone silent, or for someone on the bench."""
        if (game := self._journal.game).running:
            self._awaited = [p.id for p in people(game) if p.standing == "playing" and not p.stale]
            self._until = self._settings.clock() + self._settings.limits.reunion_seconds
        if self._awaited:
            self._notifier.log("The server restarted. The clock is stopped until half the phones are back.")

    def cancel(self) -> None:
        """A host who pauses the game decides when it goes on."""
        self._awaited = []

    def poll(self) -> bool:
        """Once a tick: whether the clock must stay stopped. The wait ends when enough phones are back."""
        if self._awaited and self.progress() is None:
            self._notifier.log(f"The game goes on, with {self._back} of {len(self._awaited)} phones back.")
            self._awaited = []
        self._notify_returned_phones()
        return bool(self._awaited)

    def progress(self) -> WaitingForPhones | None:
        """For the console. None once there is nothing to wait for."""
        needed, left = math.ceil(len(self._awaited) / 2), self._until - self._settings.clock()
        if self._back >= needed or left <= 0:
            return None
        return {"back": self._back, "needed": needed, "secondsLeft": math.ceil(left)}

    @property
    def _back(self) -> int:
        return sum(map(self._is_back, self._awaited))

    def _is_back(self, player_id: str) -> bool:
        seat = self._seats.get(player_id)
        is_tracked = seat is not None and seat.tracker is not None and seat.tracker.status == "heard"
        return is_tracked or self._subscribers.is_online(player_id)

    def _notify_returned_phones(self) -> None:
        """Without an explanation, a stopped clock looks like a broken phone."""
        if returned := [id for id in self._awaited if id not in self._notified and self._is_back(id)]:
            self._notified.update(returned)
            text = "The server restarted. The clock is stopped for a moment, while other phones come back."
            toast: ToastEvent = {"type": "toast", "text": text}
            self._notifier.announce(*(Event(id, dict(toast)) for id in returned))
