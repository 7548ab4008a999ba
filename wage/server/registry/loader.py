"""Loading sessions from the store, and unloading or deleting them."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial

from wage.journal import JournalError, NewerJournal, StorageError, Store
from wage.server.push.sender import PushSender
from wage.server.registry.peers import Peers
from wage.server.registry.reaper import Reaper
from wage.server.registry.unloaded import Pending, Sleeping, Unloaded
from wage.server.registry.unreadable import Unreadable
from wage.server.session.session import Session
from wage.server.settings import Settings
from wage.server.storage.recovery import recover_session

log = logging.getLogger(__name__)


class SessionLoader:
    """Loading, unloading and reaping are transitions: background tasks, one at a time for each session."""

    def __init__(
        self,
        store: Store,
        settings: Settings,
        reaper: Reaper,
        on_loaded: Callable[[Session], None],
        peers: Peers | None,
        push: PushSender,
    ) -> None:
        self.unloaded: dict[str, Unloaded] = {}
        self.progress: dict[str, float] = {}
        """For each session that is being replayed, the share that is done."""
        self._store = store
        self._settings = settings
        self._on_loaded = on_loaded
        self._peers = peers
        self._push = push
        self._reaper = reaper
        self._transitions: dict[str, asyncio.Task[None]] = {}
        self._is_closed = False

    async def list_stored(self) -> list[str]:
        """The codes of the sessions in the store, each of which is now `Pending`."""
        codes = await self._store.sessions()
        self.unloaded.clear()  # In place, because the directory holds this dict.
        self.unloaded.update(dict.fromkeys(codes, Pending()))
        return list(self.unloaded)

    async def wait_until_settled(self, code: str) -> None:
        while transition := self._transitions.get(code):
            await asyncio.wait([transition])

    async def load(self, code: str) -> None:
        """If that fails, `unloaded` says why. The work goes on even if the caller is cancelled."""
        if not (self._is_closed or isinstance(self.unloaded.get(code), Unreadable)):
            await asyncio.wait([self._start_transition(code, self._load(code))])

    def unload(self, session: Session) -> None:
        self.unloaded[session.code] = Sleeping.of(session)
        self._start_transition(session.code, self._unload(session))

    def reap(self, session: Session) -> None:
        self._start_transition(session.code, self._reaper.reap(session))

    async def sweep(self) -> None:
        """Load the sleeping sessions that are due, and delete the archived games whose time is up."""
        now = self._settings.calendar()
        for code, unloaded in [] if self._is_closed else list(self.unloaded.items()):
            if isinstance(unloaded, Sleeping) and now >= unloaded.due_at and code not in self._transitions:
                # If loading finds it expired it is reaped, which archives its finished games.
                self._start_transition(code, self._load(code))
        await self._reaper.sweep_archive()

    async def close(self) -> None:
        """Cancel the loading of pending sessions, and wait for every other transition."""
        self._is_closed = True
        for code, transition in self._transitions.items():
            if isinstance(self.unloaded.get(code), Pending):
                transition.cancel()
        if self._transitions:
            await asyncio.wait(self._transitions.values())

    async def _load(self, code: str) -> None:
        try:
            session = await self._rebuild(code)
        except StorageError as error:
            log.error("Session %s: cannot read the journal: %s", code, error)
            self.unloaded[code] = Pending(str(error))
            return
        except Exception as error:
            await self._mark_unreadable(code, error)
            return
        was_ours = self.unloaded.pop(code, None)
        if session is None:
            if was_ours:  # A crash came before its first commit.
                await self._reaper.remove(code)
        elif session.idle.is_expired:
            await self._reaper.reap(session)
        elif self._is_closed:
            await self._unload(session)
        else:
            self._on_loaded(session)

    async def _rebuild(self, code: str) -> Session | None:
        try:
            report = partial(self.progress.__setitem__, code)
            rebuilt = await recover_session(self._store, code, self._settings.limits, report)
        finally:
            self.progress.pop(code, None)
        if rebuilt is None:
            return None
        await self._store.reopen(code, rebuilt.opened.game_number, rebuilt.size)
        session = Session(rebuilt.opened, self._store, self._settings, self._push)
        session.resume(rebuilt, after_outage=not isinstance(self.unloaded.get(code), Sleeping))
        return session

    async def _mark_unreadable(self, code: str, error: Exception) -> None:
        if isinstance(error, NewerJournal) and self._peers and await self._peers.pass_to_newer_node(code):
            return
        with suppress(StorageError):
            await self._store.release(code)
        unreadable = self.unloaded[code] = await Unreadable.of(self._store, code, error)
        fault = None if isinstance(error, JournalError) else error
        log.error(
            "Session %s is not back, and its files are kept. %s", code, unreadable.cause, exc_info=fault
        )

    async def _unload(self, session: Session) -> None:
        await session.close(goodbye=None)
        await self._store.release(session.code)

    def _start_transition(self, code: str, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        def forget(task: asyncio.Task[None]) -> None:
            if self._transitions.get(code) is task:
                del self._transitions[code]

        task = self._transitions[code] = asyncio.create_task(work)
        task.add_done_callback(forget)
        return task
