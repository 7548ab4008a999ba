"""Tracker apps, which report a player's position while their phone is locked.

One source moves a player at a time: the page while it sends good fixes, and otherwise the tracker.
"""

import math
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal
from weakref import WeakValueDictionary

from wage.refusal import Refusal
from wage.server.common.tokens import token_hash_of
from wage.server.protocol.messages import Position
from wage.server.protocol.sender import Message
from wage.server.storage.records import TrackerToken

if TYPE_CHECKING:
    from wage.server.session.seat import Seat
    from wage.server.session.session import Session

CLOCK_TOLERANCE_SECONDS = 30
"""How far a fix's time may be from the server's, either way."""

PAGE_LEAD_SECONDS = 5
"""An open page reports every two seconds, so after this long it has missed two."""

Status = Literal["heard", "mistimed", "silent"]


@dataclass(frozen=True, slots=True)
class Report:
    """What a tracker posted. Times are seconds since 1970, by the phone's clock."""

    position: Position
    taken_at: float | None
    sent_at: float | None = None


class Tracker:
    """One player's. It keeps no position of its own."""

    def __init__(self, session: "Session", seat: "Seat", note: TrackerToken) -> None:
        self.note = note
        self._setup: Message | None = None
        self._session = session
        self._seat = seat
        self._clock = session.settings.clock
        self._heard_at = self._mistimed_at = self._page_at = -math.inf
        self._newest = -math.inf
        self._last_used: int | None = None

    @property
    def is_valid(self) -> bool:
        return (
            not self._session.closed and self._session.notebook.get(TrackerToken, self.note.key) == self.note
        )

    @property
    def status(self) -> Status | None:
        """None until it has posted."""
        if self._heard_at == self._mistimed_at == -math.inf or not self.is_valid:
            return None
        long_ago = self._clock() - self._session.game.stale_ms / 1000
        if self._heard_at > long_ago:
            return "heard"
        return "mistimed" if self._mistimed_at > long_ago else "silent"

    def setup(self, token: str) -> Message:
        """The answer to `tracker`. Its QR codes take too long to draw for every asking."""
        url = f"{self._session.base_url}/track/{token}"
        if self._setup is None or self._setup["url"] != url:
            links = self._session.settings.app_links(token, url)
            self._setup = {"type": "tracker", "token": token, "url": url, **links}
        return self._setup

    def gives_way_to(self, page_fix: Position) -> bool:
        """Whether to use this fix from the page. A rough one, as on unlocking, does not take the lead."""
        if (page_fix.accuracy_meters or 0) > self._session.game.play.book.spec.gps.max_accuracy_meters:
            return self.status != "heard"
        self._page_at = self._clock()
        return True

    def receive(self, report: Report) -> None:
        session, now = self._session, self._session.settings.calendar()
        taken_at = now if report.taken_at is None else report.taken_at
        is_timely = _is_near(taken_at, now)
        # A still iPhone says its last fix again and again, each time with a new `sent_at`.
        is_still = taken_at < now and report.sent_at is not None and _is_near(report.sent_at, now)
        if not (is_timely or is_still):
            # This must not keep them fresh, or a wrong clock would hold a zone for someone who has left it.
            self._mistimed_at = self._clock()
            return
        if not self._seat.pace.tracker_posts.take(self._clock()):
            return
        self._heard_at = self._clock()
        session.phones.hear(self._seat)
        if is_timely:
            self._newest = max(self._newest, taken_at)
        if taken_at == self._newest and session.phones.are_located and not self._page_leads(now - taken_at):
            self._use(report.position, taken_at)

    def _page_leads(self, fix_age: float) -> bool:
        quiet = self._clock() - self._page_at
        if quiet < PAGE_LEAD_SECONDS and self._session.audience.is_online(self._seat.player_id):
            return True
        return fix_age > quiet + 1  # Some apps round their times down to the second.

    def _use(self, position: Position, taken_at: float) -> None:
        session = self._session
        # Said again, a wild fix would agree with itself and be believed.
        if (this := hash((session.table.game_number, position, taken_at))) != self._last_used:
            with suppress(Refusal):  # The app can do nothing about it, and will post again.
                # An app left on all the way home must not keep a forgotten session, and its tracking, alive.
                session.phones.locate(self._seat, position, stirs=session.game.running)
                self._last_used = this


class Trackers:
    """All of a server's, by token."""

    def __init__(self) -> None:
        # Each belongs to its seat, and goes when that does.
        self._by_hash: WeakValueDictionary[bytes, Tracker] = WeakValueDictionary()

    def issue(self, session: "Session", seat: "Seat", token: str) -> Tracker:
        """Have this token move this player. Raises a `Refusal`."""
        session.phones.seat(seat.player_id)
        if tracker := self.find(token):
            return tracker
        tracker = Tracker(session, seat, TrackerToken(seat.player_id, token_hash_of(token)))
        session.note(tracker.note)
        seat.tracker = self._by_hash[tracker.note.token_hash] = tracker
        return tracker

    def adopt(self, session: "Session") -> None:
        """Take on the trackers of a session that has been rebuilt."""
        for seat in session.phones.seats.values():
            if seat.tracker:
                self._by_hash[seat.tracker.note.token_hash] = seat.tracker

    def find(self, token: str) -> Tracker | None:
        tracker = self._by_hash.get(token_hash_of(token))
        return tracker if tracker and tracker.is_valid else None

    def receive(self, token: str, report: Report) -> None:
        """Ignored unless the token is somebody's."""
        if tracker := self.find(token):
            tracker.receive(report)


def _is_near(moment: float, now: float) -> bool:
    return abs(now - moment) <= CLOCK_TOLERANCE_SECONDS
