"""This server's sessions by join code: those in memory, and those that are only in the store."""

import asyncio
import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from wage.i18n import tr, trn
from wage.journal import Recorder, StorageError, Store
from wage.refusal import Refusal, RefusalCode
from wage.server.common.client_address import ClientAddress, Headers, client_address_from
from wage.server.common.tokens import new_secret, token_hash_of
from wage.server.metrics import JOURNAL_ERRORS
from wage.server.protocol.http_models import SessionCard
from wage.server.protocol.refusals import node_lost
from wage.server.push.key import KeyFile
from wage.server.push.sender import PushSender
from wage.server.registry.directory import SessionDirectory
from wage.server.registry.host_changes import apply_host
from wage.server.registry.host_key import HostKey
from wage.server.registry.join_codes import draw_code, normalise_code
from wage.server.registry.join_throttle import JoinThrottle
from wage.server.registry.loaded import LoadedSessions
from wage.server.registry.loader import SessionLoader
from wage.server.registry.peers import Peers
from wage.server.registry.reaper import Reaper
from wage.server.registry.ticker import TickLag
from wage.server.registry.tracker_index import TrackerIndex
from wage.server.registry.unjoined import UnjoinedConnections
from wage.server.registry.unloaded import Pending
from wage.server.registry.unreadable import Unreadable
from wage.server.session.session import Session
from wage.server.settings import Settings
from wage.server.storage.host_list import HostList
from wage.server.storage.hosts import FileHostStore, Host, HostStore, MemoryHostStore
from wage.server.storage.records import SessionOpened, SessionSettings

log = logging.getLogger(__name__)

SYNC_SECONDS = 1.0
MAX_CODE_DRAWS = 100


class Sessions:
    """Creates, finds, ticks and deletes sessions, and holds the parts that all of them share."""

    def __init__(self, store: Store, settings: Settings, peers: Peers | None = None) -> None:
        self.store = store
        self.peers = peers
        self.settings = settings
        self.public_url = settings.public_url
        self.trackers = TrackerIndex()
        self.tick_lag = TickLag(settings.clock)
        self.sync_failed = False
        self.hosts = HostList(_host_store(settings, peers), settings.now_ms)
        self.hosts.on_change = lambda: self._apply_hosts(*self)
        self.host_key = HostKey(settings.host_key, self.hosts)
        self.unjoined = UnjoinedConnections(settings.limits.unjoined_sockets)
        self.reaper = Reaper(store, settings)
        self.push = PushSender(settings, peers.push_key if peers else KeyFile(settings.push_key_file))
        self._loader = SessionLoader(store, settings, self.reaper, self._start, peers, self.push)
        self._loaded = LoadedSessions(settings, self.tick_lag, self._tick)
        self.directory = SessionDirectory(self._loaded, self._loader.unloaded, peers, self.hosts)
        self.join_throttle = JoinThrottle(settings, self.host_key, self.directory, self.recovered, peers)
        self._recovering: asyncio.Task[None] | None = None
        self._opening: Counter[str] = Counter()  # by host id
        self._stopped = asyncio.Event()

    def __iter__(self) -> Iterator[Session]:
        return iter(list(self._loaded.values()))

    @property
    def origins(self) -> list[str | None]:
        """The sites whose pages may use this server, besides the one that a request is addressed to."""
        return [self.public_url, *self.settings.allowed_origins]

    def client_address(self, peer: str, scheme: str, headers: Headers) -> ClientAddress:
        """Where a request comes from, behind any trusted proxy or forwarding node."""
        forwarded = self.peers.forwarded_client(headers) if self.peers else None
        return forwarded or client_address_from(peer, scheme, headers, self.settings.trusted_proxies)

    def find(self, code: str) -> Session:
        """A session that is in memory. For any other code, raises a `Refusal` that says why not."""
        if session := self._loaded.get(code := normalise_code(code)):
            session.idle.mark_requested()
            return session
        if unloaded := self._loader.unloaded.get(code):
            raise unloaded.refusal()
        if self.peers and self.peers.has_elsewhere(code):
            raise Pending(tr("it is moving to another server")).refusal()
        raise Refusal(
            RefusalCode.UNKNOWN_SESSION, tr("No game has that code. Check the four letters with your host.")
        )

    async def open(self, code: str) -> Session:
        """As `find`, but loads the session if it is unloaded. An unknown code never reads the store."""
        session = await self.load(code) if self.directory.is_unloaded(code) else self.find(code)
        if not session.host_id:
            return session
        await self.hosts.refresh()  # Another node, or `wage hosts`, may just have withdrawn its host.
        return self.find(code)

    async def summaries(self, host_id: str = "") -> list[SessionCard]:
        """A named host's sessions on every node, oldest first; or for the server's own key, everyone's."""
        await self.recovered()
        everyone = self.directory.summaries(await self.peers.summaries() if self.peers else ())
        return [summary for summary in everyone if not host_id or summary.host_id == host_id]

    async def load(self, code: str) -> Session:
        """Rebuild a session from the store and run it here, whichever server wrote it. Raises a `Refusal`.

        No other server may be running it. Callers share one rebuild, which outlives any that is cancelled.
        """
        code = normalise_code(code)
        await self._loader.wait_until_settled(code)
        if code not in self._loaded:
            await self._loader.load(code)
        return self.find(code)

    def loading_progress(self, code: str) -> float | None:
        """For a session that is being replayed here, the share that is done."""
        return self._loader.progress.get(normalise_code(code))

    def mark_pending(self, code: str) -> None:
        """Register a session that this node has taken over. It is loaded when it is opened."""
        self._loader.unloaded[code] = Pending()

    def drop(self, code: str) -> None:
        """Forget a session that is no longer this node's, and disconnect its clients."""
        self._loader.unloaded.pop(code, None)
        if session := self._loaded.get(code):
            self._loaded.remove(session)
            session.drop()

    async def wait_until_settled(self, code: str) -> None:
        """Wait until a session is not being loaded, unloaded or reaped."""
        await self._loader.wait_until_settled(code)

    async def recover(self) -> None:
        """Begin to load every session in the store. From now on none of them is an `unknown_session`."""
        await self.hosts.load()
        self._recovering = asyncio.create_task(self._load_all(await self._loader.list_stored()))

    async def recovered(self) -> None:
        """Wait for the loading that `recover` began."""
        if self._recovering:
            await asyncio.wait([self._recovering])

    def move_to(self, public_url: str) -> None:
        """Put a tunnel's new address in every link."""
        self.public_url = public_url
        for session in self:
            session.move_to(public_url)

    async def open_as_gm(self, code: str, token: str) -> Session | Unreadable:
        """For what a host can do even with a session that cannot be rebuilt: read its games, or delete it."""
        try:
            session = await self.open(code)
        except Refusal:
            unloaded = self._loader.unloaded.get(normalise_code(code))
            if isinstance(unloaded, Unreadable):
                await self.hosts.refresh()
                if self.host_key.is_gm(unloaded, token):
                    return unloaded
            raise
        self.host_key.check_gm(session, token)
        return session

    async def create(
        self, first_game: Recorder, base_url: str, session_settings: SessionSettings, host: Host | None = None
    ) -> tuple[Session, str]:
        """A new session, already in the store, and its GM token. Without a host it is the server key's."""
        if host:
            await self._check_room_for(host)
        if len(self._loaded) + len(self._loader.unloaded) + self._opening.total() >= (
            limit := self.settings.limits.sessions
        ):
            raise Refusal(
                RefusalCode.SERVER_FULL,
                trn(
                    "This server holds at most {count} session.",
                    "This server holds at most {count} sessions.",
                    limit,
                ),
                limit=limit,
            )
        if self.tick_lag.lagging:
            message = tr("This server is falling behind with the games that it has. Try again in a minute.")
            raise Refusal(RefusalCode.SERVER_FULL, message, lagging=True)
        self._opening[host_id := host.id if host else ""] += 1
        try:
            gm_token, now = new_secret(), self.settings.now_ms()
            code, tunnelled = await self._claim_code(), self.public_url != self.settings.public_url
            opened = SessionOpened(
                code, 0, token_hash_of(gm_token), new_secret(), base_url, 0, now, tunnelled=tunnelled
            )
            if host:
                opened = replace(opened, host_id=host.id, host_withdrawals=host.withdrawals)
            session = Session(opened, self.store, self.settings, self.push)
            session.begin(first_game, session_settings)
            try:
                await session.stored()
            except Refusal:
                with suppress(StorageError):
                    await self.store.delete(session.code)
                raise
        finally:
            self._opening[host_id] -= 1
        self._start(session)
        return session, gm_token

    async def delete(self, code: str, token: str) -> None:
        """Close a session and remove its journals."""
        code = normalise_code(code)
        session = await self.open_as_gm(code, token)
        if isinstance(session, Unreadable):
            del self._loader.unloaded[code]
        else:
            self._loaded.remove(session)
            await session.close(tr("The host has closed this session."))
            if session.writer.dropped:
                raise node_lost()
        try:
            await self.store.delete(code)
        except StorageError as error:
            message = tr(
                "The session is closed, but its journals are not removed yet: {cause}.", cause=str(error)
            )
            raise Refusal(RefusalCode.STORAGE_UNAVAILABLE, message, closed=True) from None

    async def sync_until_stopped(self) -> None:
        """Sync and sweep the store every second until `stop`, and then close it."""
        while not self._stopped.is_set():
            await self._loader.sweep()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stopped.wait(), SYNC_SECONDS)
            try:
                await self.store.sync()
            except StorageError as error:
                if not self.sync_failed:
                    log.error("Cannot sync the journals: %s", error)
                JOURNAL_ERRORS.inc()
                self.sync_failed = True
            else:
                self.sync_failed = False
        await self.store.close()

    async def stop(self) -> None:
        """Stop ticking and store what is left. The journals stay."""
        for session in self:
            self._loaded.remove(session)
            self._loader.unload(session)
        await self._loader.close()
        await self.recovered()
        await self.push.close()
        self._stopped.set()

    async def _check_room_for(self, host: Host) -> None:
        await self.recovered()
        # This node's sessions are counted after the last wait, so two requests cannot take one place.
        elsewhere = await self.peers.summaries() if self.peers else ()
        count = sum(summary.host_id == host.id for summary in self.directory.summaries(elsewhere))
        limit = self.settings.limits.host_sessions if host.limits.sessions is None else host.limits.sessions
        if count + self._opening[host.id] >= limit:
            message = tr(
                "Your limit of sessions is {limit}. Delete one, or ask the server's operator for more.",
                limit=limit,
            )
            raise Refusal(RefusalCode.TOO_MANY_SESSIONS, message, limit=limit)

    def _apply_hosts(self, *sessions: Session) -> None:
        for session in sessions:
            if (host := self.hosts.get(session.host_id)) and not session.writer.closed:
                apply_host(session, host, self.host_key.hash)

    async def _claim_code(self) -> str:
        # The store may hold codes that are not known here: those of another server.
        taken = {*self._loaded, *self._loader.unloaded}
        for _ in range(MAX_CODE_DRAWS):
            code = draw_code(taken)
            if await self.store.claim(code):
                return code
            taken.add(code)
        raise Refusal(
            RefusalCode.SERVER_FULL, tr("No join code is free. Remove old sessions from the data folder.")
        )

    async def _load_all(self, codes: list[str]) -> None:
        for code in codes:
            with suppress(Refusal):  # It has been logged, or has gone.
                await self.open(code)

    def _start(self, session: Session) -> None:
        self._loaded.add(session)
        self._apply_hosts(session)
        self.trackers.add(*session.trackers.by_player.values())
        if self.public_url:
            session.move_to(self.public_url)
        elif session.was_tunnelled and self.settings.local_url:
            # Its tunnel ended with the server that ran it. If another opens, the host is told then.
            session.links.base_url = self.settings.local_url

    def _tick(self, session: Session) -> None:
        if session.idle.is_expired:
            self._loaded.remove(session)
            self._loader.reap(session)
        elif session.may_unload:
            self._loaded.remove(session)
            self._loader.unload(session)
        else:
            session.tick()


def _host_store(settings: Settings, peers: Peers | None) -> HostStore:
    if peers:
        return peers.host_store
    return FileHostStore(folder) if (folder := settings.folder_of_hosts) else MemoryHostStore()
