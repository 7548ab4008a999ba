"""This server's sessions by join code: those in memory, and those that are only in the store."""

import asyncio
import logging
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress

from wage.journal import Recorder, StorageError, Store
from wage.refusal import Refusal, RefusalCode
from wage.server.common.client_address import ClientAddress, Headers, client_address_from
from wage.server.common.tokens import matches, new_secret, token_hash_of
from wage.server.metrics import JOURNAL_ERRORS
from wage.server.protocol.http_models import SessionCard
from wage.server.protocol.refusals import node_lost
from wage.server.registry.join_codes import draw_code, normalise_code
from wage.server.registry.join_throttle import JoinThrottle
from wage.server.registry.loaded import LoadedSessions
from wage.server.registry.loader import SessionLoader
from wage.server.registry.peers import Peers
from wage.server.registry.summary import summary_of
from wage.server.registry.ticker import TickLag
from wage.server.registry.tracker_index import TrackerIndex
from wage.server.registry.unloaded import Pending, Sleeping
from wage.server.registry.unreadable import Unreadable
from wage.server.session.session import Session
from wage.server.settings import Settings
from wage.server.storage.records import SessionOpened, SessionSettings

log = logging.getLogger(__name__)

SYNC_SECONDS = 1.0
CODE_DRAWS = 100


class Sessions:
    def __init__(self, store: Store, settings: Settings, peers: Peers | None = None) -> None:
        self.store = store
        self.peers = peers
        self.settings = settings
        self.public_url = settings.public_url
        self.trackers = TrackerIndex()
        self.punctuality = TickLag(settings.clock)
        self.sync_failed = False
        self.gate = JoinThrottle(self)
        self._host_key_hash = token_hash_of(settings.host_key)
        self._storeroom = SessionLoader(store, settings, self._run, peers)
        self._live = LoadedSessions(settings, self.punctuality, self._beat)
        self._recovering: asyncio.Task[None] | None = None
        self._opening = 0
        self._stopped = asyncio.Event()

    def __iter__(self) -> Iterator[Session]:
        return iter(list(self._live.values()))

    @property
    def origins(self) -> list[str | None]:
        """The sites whose pages may use this server, besides the one that a request is addressed to."""
        return [self.public_url, *self.settings.allowed_origins]

    def visitor(self, peer: str, scheme: str, headers: Headers) -> ClientAddress:
        forwarded = self.peers.visitor_in(headers) if self.peers else None
        return forwarded or client_address_from(peer, scheme, headers, self.settings.trusted_proxies)

    def dated_cards(self) -> list[tuple[int, SessionCard]]:
        """Each with when it was opened. One that cannot be read comes after all the others."""
        cards = [(session.opened_at, summary_of(session)) for session in self]
        cards += [(one.opened_at, one.card) for one in self._storeroom.dormant]
        return cards + [
            (sys.maxsize, one.card(code)) for code, one in sorted(self._storeroom.unreadable.items())
        ]

    def cards(self, of_other_nodes: Iterable[tuple[int, SessionCard]] = ()) -> list[SessionCard]:
        cards = sorted([*of_other_nodes, *self.dated_cards()], key=lambda dated: dated[0])
        return list({card.code: card for _, card in cards}.values())  # One that is moving may come twice.

    def find(self, code: str) -> Session:
        """A session that is in memory."""
        if session := self._live.get(code := normalise_code(code)):
            session.idle.mark_requested()
            return session
        if absent := self._storeroom.absent.get(code):
            raise absent.refusal()
        if self.peers and self.peers.has_elsewhere(code):
            raise Pending("it is moving to another server").refusal()
        raise Refusal(
            RefusalCode.UNKNOWN_SESSION, "No game has that code. Check the four letters with your host."
        )

    def holds(self, code: str) -> bool:
        return self.is_here(code) or bool(self.peers and self.peers.has_elsewhere(normalise_code(code)))

    def is_here(self, code: str) -> bool:
        return normalise_code(code) in self._live or self.is_away(code)

    def knows(self, code: str, secrets: Iterable[str | None]) -> bool:
        """Whether one of these is that session's. It wakes none, which would take a telling time."""
        offered = {token_hash_of(secret) for secret in secrets if secret}
        if offered and (session := self._live.get(normalise_code(code))):
            return not offered.isdisjoint(session.credentials.secret_hashes())
        absent = self._storeroom.absent.get(normalise_code(code))
        return isinstance(absent, Sleeping) and not offered.isdisjoint(absent.secret_hashes)

    def is_away(self, code: str) -> bool:
        return normalise_code(code) in self._storeroom.absent

    async def open(self, code: str) -> Session:
        """One of this server's, brought into memory if need be. A wrong code costs the store nothing."""
        return await self.revive(code) if self.is_away(code) else self.find(code)

    async def revive(self, code: str) -> Session:
        """Rebuild a session from the store and run it here, whichever server wrote it. Raises a `Refusal`.

        No other server may be running it. Callers share one rebuild, which outlives any that is cancelled.
        """
        code = normalise_code(code)
        await self._storeroom.settled(code)
        if code not in self._live:
            await self._storeroom.bring_back(code)
        return self.find(code)

    def expect(self, code: str) -> None:
        """This session has fallen to this node. It is rebuilt when it is opened."""
        self._storeroom.absent[code] = Pending()

    def unread(self) -> list[str]:
        return [code for code, absent in self._storeroom.absent.items() if isinstance(absent, Pending)]

    def needing_upgrade(self) -> list[str]:
        """Those that a later release wrote."""
        return [code for code, one in self._storeroom.unreadable.items() if one.needs_upgrade]

    def drop(self, code: str) -> None:
        """Forget a session that is no longer this node's, and hang up on its clients."""
        self._storeroom.absent.pop(code, None)
        if session := self._live.get(code):
            self._live.remove(session)
            session.drop()

    async def settled(self, code: str) -> None:
        """Wait until a session is on its way neither into memory nor out of it."""
        await self._storeroom.settled(code)

    async def recover(self) -> None:
        """Begin to bring back all that is in the store. From now on none of it is an `unknown_session`."""
        self._recovering = asyncio.create_task(self._revive_all(await self._storeroom.take_stock()))

    async def recovered(self) -> None:
        if self._recovering:
            await asyncio.wait([self._recovering])

    def has_dormant_tracker(self, token: str) -> bool:
        token_hash = token_hash_of(token)
        return any(token_hash in one.tracker_hashes for one in self._storeroom.dormant)

    def move_to(self, public_url: str) -> None:
        """Put a tunnel's new address in every link."""
        self.public_url = public_url
        for session in self:
            session.move_to(public_url)

    def is_host(self, key: str) -> bool:
        return matches(key, self._host_key_hash)

    def check_host(self, key: str) -> None:
        if not self.is_host(key):
            raise Refusal(
                RefusalCode.BAD_TOKEN, "That is not this server's host key. Use the link that it printed."
            )

    def check_gm(self, session: Session, token: str) -> None:
        if not (session.credentials.is_gm(token) or self.is_host(token)):
            raise Refusal(RefusalCode.BAD_TOKEN, "That is neither this session's GM token nor the host key.")

    async def open_as_gm(self, code: str, token: str) -> Session | Unreadable:
        """For what a GM can do even with a session that cannot be rebuilt: read its games, or delete it."""
        try:
            session = await self.open(code)
        except Refusal:
            absent = self._storeroom.absent.get(normalise_code(code))
            if isinstance(absent, Unreadable) and (absent.is_gm(token) or self.is_host(token)):
                return absent
            raise
        self.check_gm(session, token)
        return session

    async def create(
        self, first_game: Recorder, base_url: str, house: SessionSettings
    ) -> tuple[Session, str]:
        """A new session, already in the store, and its GM token."""
        if len(self._live) + len(self._storeroom.absent) + self._opening >= (
            limit := self.settings.limits.sessions
        ):
            raise Refusal(
                RefusalCode.SERVER_FULL, f"This server holds at most {limit} sessions.", limit=limit
            )
        if self.punctuality.lagging:
            message = "This server is falling behind with the games that it has. Try again in a minute."
            raise Refusal(RefusalCode.SERVER_FULL, message, lagging=True)
        self._opening += 1
        try:
            gm_token, now = new_secret(), self.settings.now_ms()
            code, tunnelled = await self._claim_code(), self.public_url != self.settings.public_url
            opened = SessionOpened(
                code, 0, token_hash_of(gm_token), new_secret(), base_url, 0, now, tunnelled=tunnelled
            )
            session = Session(opened, self.store, self.settings)
            session.begin(first_game, house)
            try:
                await session.stored()
            except Refusal:
                with suppress(StorageError):
                    await self.store.delete(session.code)
                raise
        finally:
            self._opening -= 1
        self._run(session)
        return session, gm_token

    async def delete(self, code: str, token: str) -> None:
        """Close a session and remove its journals."""
        code = normalise_code(code)
        session = await self.open_as_gm(code, token)
        if isinstance(session, Unreadable):
            del self._storeroom.absent[code]
        else:
            self._live.remove(session)
            await session.close("The host has closed this session.")
            if session.writer.dropped:
                raise node_lost()
        try:
            await self.store.delete(code)
        except StorageError as error:
            message = f"The session is closed, but its journals are not removed yet: {error}."
            raise Refusal(RefusalCode.STORAGE_UNAVAILABLE, message, closed=True) from None

    async def keep_synced(self) -> None:
        """Sync and sweep the store every second until `stop`, and then close it."""
        while not self._stopped.is_set():
            await self._storeroom.sweep()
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
            self._live.remove(session)
            self._storeroom.put_away(session)
        await self._storeroom.close()
        await self.recovered()
        self._stopped.set()

    async def _claim_code(self) -> str:
        # The store may hold codes that are not known here: those of another server.
        taken = {*self._live, *self._storeroom.absent}
        for _ in range(CODE_DRAWS):
            code = draw_code(taken)
            if await self.store.claim(code):
                return code
            taken.add(code)
        raise Refusal(
            RefusalCode.SERVER_FULL, "No join code is free. Remove old sessions from the data folder."
        )

    async def _revive_all(self, codes: list[str]) -> None:
        for code in codes:
            with suppress(Refusal):  # It has been logged, or has gone.
                await self.open(code)

    def _run(self, session: Session) -> None:
        self._live.add(session)
        self.trackers.add(*session.trackers.by_player.values())
        if self.public_url:
            session.move_to(self.public_url)
        elif session.was_tunnelled and self.settings.local_url:
            # Its tunnel ended with the server that ran it. If another opens, the GM is told then.
            session.links.base_url = self.settings.local_url

    def _beat(self, session: Session) -> None:
        if session.idle.is_expired:
            self._live.remove(session)
            self._storeroom.reap(session)
        elif session.may_unload:
            self._live.remove(session)
            self._storeroom.put_away(session)
        else:
            session.tick()
