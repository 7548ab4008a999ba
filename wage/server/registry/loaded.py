"""The sessions that are in memory, each with its ticker."""

import itertools
import logging
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from wage.server.registry.ticker import Ticker, TickLag
from wage.server.session.session import Session
from wage.server.settings import Settings

log = logging.getLogger(__name__)


class LoadedSessions(Mapping[str, Session]):
    """By join code. `tick` is called with each of them once a second."""

    def __init__(self, settings: Settings, tick_lag: TickLag, tick: Callable[[Session], None]) -> None:
        self._tick_seconds, self._tick_lag, self._tick = settings.tick_seconds, tick_lag, tick
        self._sessions: dict[str, Session] = {}
        self._tickers: dict[str, Ticker] = {}
        self._ticker_numbers = itertools.count()

    def __getitem__(self, code: str) -> Session:
        return self._sessions[code]

    def __iter__(self) -> Iterator[str]:
        return iter(self._sessions)

    def __len__(self) -> int:
        return len(self._sessions)

    def add(self, session: Session) -> None:
        code, tick = session.code, partial(self._tick, session)
        self._sessions[code] = session
        self._tickers[code] = Ticker(tick, self._tick_seconds, next(self._ticker_numbers), self._tick_lag)
        session.journal.watchdog.other_games_running = partial(self._other_games_running, code)
        log.debug("Session %s is in memory", code)

    def remove(self, session: Session) -> None:
        del self._sessions[session.code]
        self._tickers.pop(session.code).stop()
        log.debug("Session %s has left memory", session.code)

    def _other_games_running(self, code: str) -> bool:
        return any(one.game.running for one in self._sessions.values() if one.code != code)
