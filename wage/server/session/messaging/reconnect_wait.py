"""A running game waits for phones that were cut off together, so that nobody is caught while disconnected."""

import math
from dataclasses import dataclass, field

from wage.engine.state.notices import Event
from wage.engine.wire.events import ToastEvent
from wage.i18n import joined, tr, trn
from wage.server.protocol.views import WaitCause, WaitingForPhones
from wage.server.session.messaging.notifier import Notifier
from wage.server.session.state.seats import Seat, Seats
from wage.server.session.state.subscribers import Subscribers
from wage.server.settings import Settings
from wage.server.storage.journaled_game import JournaledGame

SILENT_SECONDS = 10
"""A page pings every 4 seconds, so one that has been quiet for this long has missed two."""
MIN_PHONES = 3
"""Among fewer, an outage cannot be told from a phone in a pocket."""

_CAUSES: dict[WaitCause, str] = {
    "restart": tr("The server restarted."),
    "outage": tr("Most phones lost their connection."),
    "sleep": tr("The server was asleep."),
}


@dataclass(eq=False)
class ReconnectWait:
    """A game waits after a restart. With `gps.holdOnOutage`, also in an outage and after a sleep.

    A game that keeps real time never waits, since its players go on without a connection.
    """

    _journal: JournaledGame
    _seats: Seats
    _subscribers: Subscribers
    _notifier: Notifier
    _settings: Settings
    _awaited: list[str] = field(default_factory=list)
    _notified: set[str] = field(default_factory=set)
    _cause: WaitCause = "restart"
    _began_at: float = 0.0
    _until: float = 0.0
    _polled_at: tuple[float, float] | None = None
    """By the clock, which may stand still while the machine sleeps, and by the calendar, which does not."""
    _given_up: dict[str, float] = field(default_factory=dict)
    """The phones that the game went on without, each with its `heard_at`. They start no second wait."""

    @property
    def is_waiting(self) -> bool:
        return bool(self._awaited)

    @property
    def is_open_ended(self) -> bool:
        """Whether the clock stays stopped until a phone comes back, however long that takes."""
        return self.is_waiting and self._waits_for_first

    def begin(self, cause: WaitCause = "restart") -> None:
        if self._journal.game.keeps_real_time:
            return
        self._awaited = [seat.player_id for seat in self._live_seats()]
        self._cause, self._began_at, self._notified = cause, self._settings.clock(), set()
        self._until = self._began_at + self._settings.limits.reunion_seconds
        if self._awaited:
            self._notifier.log(
                joined([_CAUSES[cause], tr("The clock is stopped until half the phones are back.")])
            )

    def cancel(self) -> None:
        """A host who pauses the game decides when it goes on."""
        self._awaited = []

    def go_on(self) -> None:
        """End the wait, whoever is back."""
        self._notifier.log(
            trn(
                "The game goes on, with {back} of {count} phone back.",
                "The game goes on, with {back} of {count} phones back.",
                len(self._awaited),
                back=self._back,
            )
        )
        if self._holds_on_outage:
            # The others may be seconds behind, so they get a whole `staleMs` before they are stale.
            now = self._settings.clock()
            self._given_up = {id: now for id in self._awaited if id in self._seats and not self._is_back(id)}
            for id in self._given_up:
                self._seats[id].heard_at = now
        self._awaited = []

    def poll(self) -> bool:
        """Once a tick: whether the clock must stay stopped. The wait ends when enough phones are back."""
        has_slept = self._notice_sleep()
        if self._holds_on_outage and not self._awaited:
            if has_slept:
                self.begin("sleep")
            elif self._is_outage():
                self.begin("outage")
        if self.is_open_ended:
            self._until = self._settings.clock() + self._settings.limits.reunion_seconds
        if self._awaited and self.progress() is None:
            self.go_on()
        self._notify_returned_phones()
        return self.is_waiting

    def progress(self) -> WaitingForPhones | None:
        """For the console. None once there is nothing to wait for."""
        needed, left = math.ceil(len(self._awaited) / 2), self._until - self._settings.clock()
        if self._back >= needed or left <= 0:
            return None
        waiting: WaitingForPhones = {"back": self._back, "needed": needed, "secondsLeft": math.ceil(left)}
        if self._cause != "restart":
            waiting["cause"] = self._cause
        if self._waits_for_first:
            waiting["waitsForFirst"] = True
        return waiting

    @property
    def _holds_on_outage(self) -> bool:
        game = self._journal.game
        return game.spec.gps.hold_on_outage and not game.keeps_real_time

    @property
    def _waits_for_first(self) -> bool:
        """With no phone back nobody can play, so to go on could only make everyone forfeit."""
        return self._holds_on_outage and not self._back

    @property
    def _back(self) -> int:
        return sum(map(self._is_back, self._awaited))

    def _live_seats(self) -> list[Seat]:
        """Not a phone that had already gone silent or lost its GPS, or someone benched or finished."""
        game = self._journal.game
        playing = (p for p in game.players if not (p.is_bot or p.stale)) if game.running else ()
        return [seat for player in playing if (seat := self._seats.get(player.id)) and not seat.gps_stopped]

    def _notice_sleep(self) -> bool:
        """Whether the machine has slept since the last tick. If so, the game is told how long for."""
        self._journal.notice_sleep()
        before, self._polled_at = self._polled_at, (self._settings.clock(), self._settings.calendar())
        if before is None:
            return False
        by_clock, by_calendar = (now - then for now, then in zip(self._polled_at, before, strict=True))
        return max(by_clock, by_calendar) > SILENT_SECONDS

    def _is_outage(self) -> bool:
        seats = [seat for seat in self._live_seats() if self._given_up.get(seat.player_id) != seat.heard_at]
        return len(seats) >= MIN_PHONES and 2 * sum(map(self._is_silent, seats)) > len(seats)

    def _is_silent(self, seat: Seat) -> bool:
        """Always before the phone is stale. A tracker app posts seldom, so it is given until just before."""
        stale_seconds = self._journal.game.stale_ms / 1000
        seconds = stale_seconds * 0.9 if _is_tracked(seat) else min(SILENT_SECONDS, stale_seconds * 0.75)
        return self._settings.clock() - seat.heard_at >= seconds

    def _is_back(self, player_id: str) -> bool:
        if (seat := self._seats.get(player_id)) is None:
            return False
        if self._cause == "restart":
            return _is_tracked(seat) or self._subscribers.is_online(player_id)
        # A socket stays open for a long while after its link has gone, so only a message counts.
        return not self._is_silent(seat) and (self._cause == "outage" or seat.heard_at >= self._began_at)

    def _notify_returned_phones(self) -> None:
        """Without an explanation, a stopped clock looks like a broken phone."""
        if returned := [id for id in self._awaited if id not in self._notified and self._is_back(id)]:
            self._notified.update(returned)
            text = joined(
                [_CAUSES[self._cause], tr("The clock is stopped for a moment, while other phones come back.")]
            )
            toast: ToastEvent = {"type": "toast", "text": text}
            self._notifier.announce(*(Event(id, dict(toast)) for id in returned))


def _is_tracked(seat: Seat) -> bool:
    return seat.tracker is not None and seat.tracker.status == "heard"
