"""Sessions that are in the store and not in memory, and their way in and out."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress

from wage.journal import JournalError, NewerJournal, StorageError, Store
from wage.server.registry.peers import Peers
from wage.server.registry.reaper import Reaper
from wage.server.registry.unloaded import Pending, Sleeping, Unloaded
from wage.server.registry.unreadable import Unreadable
from wage.server.session.session import Session
from wage.server.settings import Settings
from wage.server.storage.recovery import recover_session

log = logging.getLogger(__name__)


class SessionLoader:
    """`run` is given each session that comes back. A session makes one move at a time."""

    def __init__(
        self, store: Store, settings: Settings, run: Callable[[Session], None], peers: Peers | None
    ) -> None:
        self.absent: dict[str, Unloaded] = {}
        self._store = store
        self._settings = settings
        self._run = run
        self._peers = peers
        self._reaper = Reaper(store, settings)
        self._moving: dict[str, asyncio.Task[None]] = {}
        self._is_closed = False

    @property
    def dormant(self) -> list[Sleeping]:
        return [one for one in self.absent.values() if isinstance(one, Sleeping)]

    @property
    def unreadable(self) -> dict[str, Unreadable]:
        return {code: one for code, one in self.absent.items() if isinstance(one, Unreadable)}

    async def take_stock(self) -> list[str]:
        self.absent = dict.fromkeys(await self._store.sessions(), Pending())
        return list(self.absent)

    async def settled(self, code: str) -> None:
        while moving := self._moving.get(code):
            await asyncio.wait([moving])

    async def bring_back(self, code: str) -> None:
        """If that fails, `absent` says why. The work goes on even if the caller is cancelled."""
        if not (self._is_closed or isinstance(self.absent.get(code), Unreadable)):
            await asyncio.wait([self._move(code, self._bring_back(code))])

    def put_away(self, session: Session) -> None:
        self.absent[session.code] = Sleeping.of(session)
        self._move(session.code, self._put_away(session))

    def reap(self, session: Session) -> None:
        self._move(session.code, self._reaper.reap(session))

    async def sweep(self) -> None:
        """Remove whatever has had its time."""
        now = self._settings.calendar()
        for code, absent in [] if self._is_closed else list(self.absent.items()):
            if isinstance(absent, Sleeping) and now >= absent.expires_at and code not in self._moving:
                self._move(code, self._bring_back(code))  # It is idle, and may have games to be kept.
        await self._reaper.sweep_archive()

    async def close(self) -> None:
        """Give up on rebuilding, and finish all else."""
        self._is_closed = True
        for code, moving in self._moving.items():
            if isinstance(self.absent.get(code), Pending):
                moving.cancel()
        if self._moving:
            await asyncio.wait(self._moving.values())

    async def _bring_back(self, code: str) -> None:
        try:
            session = await self._read_back(code)
        except StorageError as error:
            log.error("Session %s: cannot read the journal: %s", code, error)
            self.absent[code] = Pending(str(error))
            return
        except Exception as error:
            await self._set_aside(code, error)
            return
        was_ours = self.absent.pop(code, None)
        if session is None:
            if was_ours:  # A crash came before its first commit.
                await self._reaper.remove(code)
        elif session.idle.is_expired:
            await self._reaper.reap(session)
        elif self._is_closed:
            await self._put_away(session)
        else:
            self._run(session)

    async def _read_back(self, code: str) -> Session | None:
        if (rebuilt := await recover_session(self._store, code, self._settings.limits)) is None:
            return None
        await self._store.reopen(code, rebuilt.opened.game_number, rebuilt.size)
        session = Session(rebuilt.opened, self._store, self._settings)
        session.resume(rebuilt, after_outage=not isinstance(self.absent.get(code), Sleeping))
        return session

    async def _set_aside(self, code: str, error: Exception) -> None:
        if isinstance(error, NewerJournal) and self._peers and await self._peers.pass_to_newer_node(code):
            return
        with suppress(StorageError):
            await self._store.release(code)
        unreadable = self.absent[code] = await Unreadable.of(self._store, code, error)
        fault = None if isinstance(error, JournalError) else error
        log.error(
            "Session %s is not back, and its files are kept. %s", code, unreadable.cause, exc_info=fault
        )

    async def _put_away(self, session: Session) -> None:
        await session.close(goodbye=None)
        await self._store.release(session.code)

    def _move(self, code: str, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        def arrived(task: asyncio.Task[None]) -> None:
            if self._moving.get(code) is task:
                del self._moving[code]

        task = self._moving[code] = asyncio.create_task(work)
        task.add_done_callback(arrived)
        return task
