"""When a session has been left alone for long enough to be deleted, or to leave memory."""

from typing import TYPE_CHECKING

from wage.server.storage.records import LastActive

if TYPE_CHECKING:
    from wage.server.session.session import Session

STIRS_NOTED = 60
"""How often in one idle spell the journal is told that someone has done something."""

LINGER_SECONDS = 60
"""A kept session stays in memory this long after it is asked for, and so outlasts the request."""


class IdleTimer:
    def __init__(self, session: "Session") -> None:
        self._session = session
        self._clock = session.settings.clock
        self._limits = session.settings.limits
        self._stirred_at = self._asked_at = self._clock()

    @property
    def is_over(self) -> bool:
        return self._is_quiet and self._session.now_ms() >= (self._session.house.keep_until or 0)

    @property
    def may_sleep(self) -> bool:
        """Whether nothing is lost if it leaves memory. A running game stays, since its clock must run."""
        session = self._session
        if not self._is_quiet or self._clock() - self._asked_at < LINGER_SECONDS:
            return False
        is_in_use = session.game.running or any(session.audience) or session.door.lines()
        return session.table.writable and not is_in_use

    def stir(self) -> None:
        session, self._stirred_at = self._session, self._clock()
        if session.table.writable and not session.closed and abs(self._since_noted) >= self._grain:
            session.table.note(LastActive(session.now_ms()))

    def asked_for(self) -> None:
        self._asked_at = self._clock()

    def resume(self, *, was_cut_off: bool) -> None:
        """Time out of memory counts as idle, unless an outage stopped a game that was under way."""
        is_under_way = self._session.game.world.status in ("running", "paused")
        if not (was_cut_off and is_under_way and self._since_noted < self._limits.outage_seconds):
            self._stirred_at = self._clock() - max(0, self._since_noted - self._grain)

    @property
    def _is_quiet(self) -> bool:
        return self._clock() - self._stirred_at >= self._limits.idle_seconds

    @property
    def _grain(self) -> float:
        return self._limits.idle_seconds / STIRS_NOTED

    @property
    def _since_noted(self) -> float:
        stirred = self._session.notebook.get(LastActive)
        return (self._session.now_ms() - (stirred.at if stirred else 0)) / 1000
