"""One server's membership of a cluster, from joining it to handing its sessions over."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable
from contextlib import AsyncExitStack, asynccontextmanager, suppress

import httpx
from starlette.types import ASGIApp

from wage.cluster.address import StoreAddress
from wage.cluster.address_check import AddressCheck
from wage.cluster.forwarding import Forwarding
from wage.cluster.leases import Leases
from wage.cluster.ownership import Ownership
from wage.cluster.peer_auth import PeerAuth
from wage.cluster.peer_queries import PeerQueries
from wage.cluster.redis_client import RedisClient
from wage.cluster.redis_persistence import RedisPersistence
from wage.cluster.relay import Relay
from wage.cluster.routing import OwnerLost, Routes
from wage.cluster.rpc import RpcClient, rpc_router
from wage.cluster.saved_rulesets import SharedRulesets
from wage.cluster.store import SharedStore
from wage.cluster.upgrades import Upgrades
from wage.ruleset import Library
from wage.server.common.client_address import ClientAddress, Headers
from wage.server.protocol.http_models import SessionCard
from wage.server.protocol.sender import Sender
from wage.server.registry.peers import Uplink
from wage.server.registry.sessions import Sessions
from wage.server.session.control.trackers import Report
from wage.server.settings import Settings
from wage.server.storage.saved_rulesets import SavedRulesets

log = logging.getLogger(__name__)

STORE_CONNECTIONS = 32

# An idle connection is let go before the other node would close it, which could cross with a request.
_POOL = httpx.Limits(max_connections=None, max_keepalive_connections=20, keepalive_expiry=2)


class Node:
    """The server's `Peers`, and its `store`."""

    def __init__(self, store: StoreAddress, address: str, settings: Settings) -> None:
        self._description = f"{store} as {address}"
        self._limits = settings.limits
        self._seal = PeerAuth(settings.host_key)
        self.leases = Leases(store, address, self._seal.mark, settings.limits.lease_seconds)
        self._link = RedisClient(store, 2 * self.leases.beat_seconds, STORE_CONNECTIONS)
        self.store = SharedStore(self._link, self.leases)
        self.router = rpc_router(lambda question: self._neighbours.answer(question))
        self._upkeep = RedisPersistence(self._link)
        self.store.on_deleted = self._upkeep.note_deletion
        self._transport = httpx.AsyncHTTPTransport(verify=False, limits=_POOL)  # It speaks no TLS.
        self._asker = RpcClient(self._transport, self._seal)

    @asynccontextmanager
    async def joined(self) -> AsyncIterator[None]:
        """Hold leases while the block lasts. Raises `StorageError` if the store will not have this node."""
        async with AsyncExitStack() as parts:
            for ending in (self._link.close, self._transport.aclose, self._upkeep.scrub, self.leases.leave):
                parts.push_async_callback(ending)
            await self.leases.join()
            log.info("Joined the cluster at %s", self._description)
            await self._upkeep.warn_of_settings()
            await parts.enter_async_context(_meanwhile(self.leases.keep_up(), self._upkeep.keep_up()))
            yield

    def attach(self, sessions: Sessions) -> None:
        self._sessions = sessions
        self._estate = estate = Ownership(sessions, self.store, self.leases)
        self._routes = Routes(self.leases, estate, sessions.join_throttle)
        self._neighbours = PeerQueries(sessions, self.leases, estate, self._asker)
        self._upgrades = Upgrades(sessions, self.store, self.leases, self._neighbours)

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[None]:
        roll_call = AddressCheck(self.leases, self._asker)
        try:
            async with _meanwhile(
                self._estate.keep_up(), self._watch_owners(), roll_call.keep_up(), self._upgrades.keep_up()
            ):
                yield
        finally:
            self.store.is_closing = True

    @property
    def may_be_superseded(self) -> bool:
        return self.leases.may_have_lapsed

    def has_elsewhere(self, code: str) -> bool:
        return code in self.leases.chart.leases and code not in self.leases.held

    async def pass_to_newer_node(self, code: str) -> bool:
        return await self._upgrades.pass_on(code)

    def forwarded_client(self, headers: Headers) -> ClientAddress | None:
        return self._seal.forwarded_client(headers)

    def forwarding(self, app: ASGIApp) -> ASGIApp:
        return Forwarding(app, self._sessions, self._routes, self._transport, self._seal)

    def saved_rulesets(self, library: Library) -> SavedRulesets:
        folder = self._sessions.settings.saved_rulesets
        assert folder
        return SharedRulesets(library, folder, self._limits, self._link, self.leases)

    async def relay(
        self,
        code: str,
        client: ClientAddress,
        subprotocol: str | None,
        line: Sender,
        opened: Callable[[Uplink], None],
    ) -> bool:
        async for node, address in self._routes.owners(code, client):
            relay = Relay(address, self._seal.header_for(client), subprotocol, line, self._limits)
            if await relay.open(self._routes.patience_seconds):
                opened(relay.send)
                with suppress(OwnerLost):
                    async with self._routes.while_it_owns(node, code):
                        await relay.carry()
                return True
        return False

    async def summaries(self) -> list[tuple[int, SessionCard]]:
        return await self._neighbours.summaries()

    async def has_secret(self, code: str, secrets: Iterable[str | None]) -> bool:
        return await self._neighbours.has_secret(code, secrets)

    async def track(self, token: str, report: Report | None) -> bool:
        return await self._neighbours.track(token, report)

    async def _watch_owners(self) -> None:
        while True:
            await asyncio.sleep(self.leases.beat_seconds / 2)
            self._routes.give_up_on_the_lost()


@asynccontextmanager
async def _meanwhile(*work: Coroutine[None, None, None]) -> AsyncIterator[None]:
    """If any of it fails, so does the block: a node that has stopped renewing must not go on serving."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(one) for one in work]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
