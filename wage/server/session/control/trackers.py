"""Tracker apps, which report a player's position while their phone is locked.

One source moves a player at a time: the page while it sends good fixes, and otherwise the tracker.
"""

import math
from contextlib import suppress
from dataclasses import dataclass, field

from wage.refusal import Refusal
from wage.server.common.tokens import token_hash_of
from wage.server.protocol.messages import Position
from wage.server.protocol.outgoing import TrackerMessage
from wage.server.session.control.late_inputs import LateInputs
from wage.server.session.control.positions import Positions
from wage.server.session.control.tracker_backlog import CLOCK_TOLERANCE_SECONDS, TimedFix, TrackerBacklog
from wage.server.session.state.links import Links
from wage.server.session.state.seats import Seat, Seats
from wage.server.session.state.subscribers import Subscribers
from wage.server.session.state.tracker_state import TrackerState
from wage.server.session.state.writer import RecordWriter
from wage.server.settings import Settings
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.records import TrackerToken

PAGE_PRIORITY_SECONDS = 5
"""The tracker takes over after this long without a fix from the page, which sends one every 2-4 s."""


@dataclass(frozen=True, slots=True)
class Report:
    """What a tracker posted. Times are seconds since 1970, by the phone's clock."""

    position: Position
    taken_at: float | None
    sent_at: float | None = None


@dataclass(eq=False)
class Tracker:
    """Receives one player's reports."""

    state: TrackerState
    _journal: JournaledGame
    _seats: Seats
    _positions: Positions
    _late_inputs: LateInputs
    _subscribers: Subscribers
    _links: Links
    _settings: Settings
    _setup: TrackerMessage | None = None
    _newest_taken_at: float = -math.inf
    _last_used: int | None = None

    def __post_init__(self) -> None:
        self._backlog = TrackerBacklog(self._settings.limits.waiting_late_entries)

    def setup(self, token: str) -> TrackerMessage:
        """The answer to a `tracker` message. It is cached, because its QR codes are slow to draw."""
        url = self._links.tracker(token)
        if self._setup is None or self._setup["url"] != url:
            self._setup = {
                "type": "tracker",
                "token": token,
                "url": url,
                **self._settings.app_links(token, url),
            }
        return self._setup

    def receive(self, report: Report) -> None:
        is_kept = False
        if self._journal.game.has_late_play and report.taken_at is not None:
            self.poll()
            is_kept = self._backlog.keeps(
                TimedFix(report.taken_at, report.position), self._settings.calendar()
            )
            self._submit_late(self._backlog.release())
        if not is_kept:
            self._receive_live(report)

    def poll(self) -> None:
        """Deal with the old fixes that have turned out to be no backlog."""
        if last := self._backlog.end_burst(self._settings.calendar()):
            self._submit_late(self._backlog.release())
            self._receive_live(Report(last.position, last.taken_at))

    @property
    def _seat(self) -> Seat:
        return self._seats[self.state.record.player_id]

    def _submit_late(self, fixes: list[TimedFix]) -> None:
        if fixes:
            began_ms = self._settings.now_ms() - self._journal.at_ms
            timed = [(round(fix.taken_at * 1000) - began_ms, fix.position) for fix in fixes]
            with suppress(Refusal):  # The app can do nothing about it.
                self._late_inputs.add_track(self._seat, timed)

    def _receive_live(self, report: Report) -> None:
        seat, clock, now = self._seat, self._settings.clock, self._settings.calendar()
        taken_at = now if report.taken_at is None else report.taken_at
        is_timely = _is_near(taken_at, now)
        # An iPhone that stands still repeats its last fix, each time with a new `sent_at`.
        is_still = taken_at < now and report.sent_at is not None and _is_near(report.sent_at, now)
        if not (is_timely or is_still):
            # The phone must not count as heard, or a wrong clock would hold a zone that they have left.
            self.state.mistimed_at = clock()
            return
        if not seat.rate_limits.tracker_posts.take(clock()):
            return
        self.state.heard_at = clock()
        self._positions.mark_heard(seat)
        if is_timely:
            self._newest_taken_at = max(self._newest_taken_at, taken_at)
        is_newest = taken_at == self._newest_taken_at
        if (
            is_newest
            and self._positions.are_taken_from(seat)
            and not self._page_has_priority(seat, now - taken_at)
        ):
            self._use(seat, report.position, taken_at)
        self._late_inputs.note_contact(seat, has_backlog=None)

    def _page_has_priority(self, seat: Seat, fix_age: float) -> bool:
        page_age = self._settings.clock() - self.state.page_at
        if page_age < PAGE_PRIORITY_SECONDS and self._subscribers.is_online(seat.player_id):
            return True
        return fix_age > page_age + 1  # Some apps round their times down to the second.

    def _use(self, seat: Seat, position: Position, taken_at: float) -> None:
        # A fix is used once. Repeated, a wild one would agree with itself and pass the GPS filter.
        if (this := hash((self._journal.game_number, position, taken_at))) == self._last_used:
            return
        if self._late_inputs.must_queue(seat, is_stalled=False):
            self._submit_late([TimedFix(self._settings.calendar(), position)])
            self._last_used = this
        else:
            age_ms = max(0, round((self._settings.calendar() - taken_at) * 1000))
            with suppress(Refusal):  # The app can do nothing about it, and will post again.
                # An app left on all the way home must not keep a forgotten session, and its tracking, alive.
                self._positions.locate(seat, position, age_ms, counts_as_activity=self._journal.game.running)
                self._last_used = this


@dataclass(eq=False)
class SessionTrackers:
    _journal: JournaledGame
    _writer: RecordWriter
    _seats: Seats
    _positions: Positions
    _late_inputs: LateInputs
    _subscribers: Subscribers
    _links: Links
    _settings: Settings
    by_player: dict[str, Tracker] = field(default_factory=dict)

    def issue(self, seat: Seat, token: str) -> Tracker:
        """Have this token move this player. Raises a `Refusal`."""
        record = TrackerToken(self._seats.require(seat.player_id).player_id, token_hash_of(token))
        if seat.tracker and seat.tracker.record == record and seat.tracker.is_valid:
            return self.by_player[seat.player_id]
        self._writer.write(record)
        self.by_player = {id: tracker for id, tracker in self.by_player.items() if id in self._seats}
        return self._add(record)

    def poll(self) -> None:
        if self._journal.game.has_late_play:
            for tracker in self.by_player.values():
                if tracker.state.is_valid:
                    tracker.poll()

    def restore(self) -> None:
        for record in self._journal.records.all(TrackerToken):
            if record.player_id in self._seats:
                self._add(record)

    def _add(self, record: TrackerToken) -> Tracker:
        journal, seats, settings = self._journal, self._seats, self._settings
        state = seats[record.player_id].tracker = TrackerState(record, journal, self._writer, settings)
        tracker = Tracker(
            state,
            journal,
            seats,
            self._positions,
            self._late_inputs,
            self._subscribers,
            self._links,
            settings,
        )
        self.by_player[record.player_id] = tracker
        return tracker


def _is_near(moment: float, now: float) -> bool:
    return abs(now - moment) <= CLOCK_TOLERANCE_SECONDS
