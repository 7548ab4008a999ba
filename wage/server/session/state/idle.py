"""When a session has been left alone for long enough to be deleted, or to be unloaded."""

from msgspec.structs import replace

from wage.server.session.state.writer import RecordWriter
from wage.server.settings import DAY_SECONDS, Settings
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.records import AlertRaised, Departed, LastActive, Recalled, RollCallMark, Seated

RECORDS_PER_IDLE_PERIOD = 60
"""Activity is written to the journal at most this often in `idle_seconds`."""

LINGER_SECONDS = 60
"""A kept session stays in memory this long after a request for it, so that the request can finish."""

LONG_GAME_MS = 12 * 3600 * 1000
"""A game of this length, or one that expects silence, may end while its host is asleep."""

_DAY_MS = DAY_SECONDS * 1000


class IdleTimer:
    def __init__(self, journal: JournaledGame, writer: RecordWriter, settings: Settings) -> None:
        self._journal = journal
        self._writer = writer
        self._clock = settings.clock
        self._now_ms = settings.now_ms
        self._limits = settings.limits
        self._active_at = self._requested_at = self._clock()

    @property
    def is_expired(self) -> bool:
        """The session is idle and there is no reason to keep it any longer, so it is to be deleted."""
        return self._is_idle and self._now_ms() >= (self.kept_until or 0)

    @property
    def kept_until(self) -> int | None:
        """Until when it is kept however idle it is: by its host, for its schedule or for its game."""
        schedule = self._journal.schedule
        set_time = schedule.starts_at or schedule.opens_at
        for_schedule = set_time and set_time + self._unattended_ms
        times = self._journal.session_settings.keep_until, for_schedule, self._kept_for_game_until
        return max(filter(None, times), default=None)

    @property
    def is_long_game(self) -> bool:
        game = self._journal.game
        return game.expects_silence or (game.length_ms or 0) >= LONG_GAME_MS

    @property
    def is_kept_for_game(self) -> bool:
        return self._kept_for_game_until is not None

    @property
    def is_unused(self) -> bool:
        """The session is idle, and no request has asked for it lately."""
        return self._is_idle and self._clock() - self._requested_at >= LINGER_SECONDS

    def mark_active(self) -> None:
        """A person has done something, so the session is not idle."""
        self._active_at = self._clock()
        if (
            self._journal.writable
            and not self._writer.closed
            and abs(self._since_recorded) >= self._resolution
        ):
            self._journal.write(LastActive(self._now_ms()))

    def game_ended(self) -> None:
        """Keep results that the host may not have been there to see."""
        if self.is_long_game or self._since_recorded >= self._limits.idle_seconds:
            chosen, until = self._journal.session_settings, self._now_ms() + self._unattended_ms
            self._journal.write(replace(chosen, keep_until=max(chosen.keep_until or 0, until)))

    def mark_requested(self) -> None:
        self._requested_at = self._clock()

    def resume(self, *, after_outage: bool) -> None:
        """Time out of memory counts as idle, unless an outage stopped a game that was under way."""
        is_under_way = self._journal.game.world.status in ("running", "paused")
        if not (after_outage and is_under_way and self._since_recorded < self._limits.outage_seconds):
            self._active_at = self._clock() - max(0, self._since_recorded - self._resolution)

    @property
    def _kept_for_game_until(self) -> int | None:
        """A running countdown always ends before then. The limit is for a clock that stays stopped."""
        game, last = self._journal.game, self._journal.records.get(LastActive)
        if game.world.status not in ("running", "paused") or not (game.length_ms or game.expects_silence):
            return None
        grace_ms = round(self._limits.keep_days * _DAY_MS) if self.is_long_game else self._unattended_ms
        active_until = (last.at if last else 0) + round(self._resolution * 1000)
        return active_until + (game.length_ms or 0) + grace_ms

    @property
    def _unattended_ms(self) -> int:
        return round(self._limits.unattended_days * _DAY_MS)

    @property
    def _is_idle(self) -> bool:
        idle_for = self._clock() - self._active_at
        if idle_for < self._limits.idle_seconds:
            return False
        return idle_for >= self._limits.unaccounted_seconds or not self._is_anyone_unaccounted_for

    @property
    def _is_anyone_unaccounted_for(self) -> bool:
        """Hosts who are out searching press nothing, and will need the last known position."""
        records = self._journal.records
        out = {one.player_id for one in records.all(Departed) if one.unexpected}
        if records.get(Recalled):
            out |= {one.player_id for one in records.all(Seated)}
        out -= {mark.player_id for mark in records.all(RollCallMark) if mark.is_back}
        return bool(out) or any(alert.is_open_sos for alert in records.all(AlertRaised))

    @property
    def _resolution(self) -> float:
        return self._limits.idle_seconds / RECORDS_PER_IDLE_PERIOD

    @property
    def _since_recorded(self) -> float:
        last = self._journal.records.get(LastActive)
        return (self._now_ms() - (last.at if last else 0)) / 1000
