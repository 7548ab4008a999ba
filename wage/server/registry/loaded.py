"""The sessions that are in memory, each with its pulse."""

import itertools
import logging
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from wage.server.registry.ticker import Ticker, TickLag
from wage.server.session.session import Session
from wage.server.settings import Settings

log = logging.getLogger(__name__)


class LoadedSessions(Mapping[str, Session]):
    """By join code. `beat` is called with each of them once a second."""

    def __init__(self, settings: Settings, punctuality: TickLag, beat: Callable[[Session], None]) -> None:
        self._tick_seconds, self._punctuality, self._beat = settings.tick_seconds, punctuality, beat
        self._sessions: dict[str, Session] = {}
        self._pulses: dict[str, Ticker] = {}
        self._made = itertools.count()

    def __getitem__(self, code: str) -> Session:
        return self._sessions[code]

    def __iter__(self) -> Iterator[str]:
        return iter(self._sessions)

    def __len__(self) -> int:
        return len(self._sessions)

    def add(self, session: Session) -> None:
        code, beat = session.code, partial(self._beat, session)
        self._sessions[code] = session
        self._pulses[code] = Ticker(beat, self._tick_seconds, next(self._made), self._punctuality)
        session.journal.watchdog.others_play = partial(self._others_play, code)
        log.debug("Session %s is in memory", code)

    def remove(self, session: Session) -> None:
        del self._sessions[session.code]
        self._pulses.pop(session.code).stop()
        log.debug("Session %s has left memory", session.code)

    def _others_play(self, code: str) -> bool:
        return any(one.game.running for one in self._sessions.values() if one.code != code)
