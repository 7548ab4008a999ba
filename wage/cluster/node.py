"""One server's membership of a cluster, from joining it to handing its sessions over."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path

import httpx
from starlette.types import ASGIApp

from wage.cluster.address import StoreAddress
from wage.cluster.address_check import AddressCheck
from wage.cluster.forwarding import Forwarding
from wage.cluster.hosts import SharedHostStore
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
from wage.server.settings import Limits, Settings
from wage.server.storage.saved_rulesets import SavedRulesets

log = logging.getLogger(__name__)

STORE_CONNECTIONS = 32

# An idle connection is closed before the other node would close it, which could cross with a request.
_POOL = httpx.Limits(max_connections=None, max_keepalive_connections=20, keepalive_expiry=2)


class Node:
    """Builds a node's parts, and implements `ClusterNode`. Its `store` is the server's `Store`."""

    def __init__(self, store: StoreAddress, address: str, settings: Settings) -> None:
        self._description = f"{store} as {address}"
        self._limits = settings.limits
        self._auth = PeerAuth(settings.host_key)
        self.leases = Leases(store, address, self._auth.key_fingerprint, settings.limits.lease_seconds)
        self._redis = RedisClient(store, 2 * self.leases.heartbeat_seconds, STORE_CONNECTIONS)
        self.store = SharedStore(self._redis, self.leases)
        self.host_store = SharedHostStore(self._redis, self.leases)
        self.router = rpc_router(lambda question: self._queries.answer(question))
        self._persistence = RedisPersistence(self._redis)
        self.store.on_deleted = self._persistence.schedule_purge
        self._transport = httpx.AsyncHTTPTransport(verify=False, limits=_POOL)  # It speaks no TLS.
        self._rpc = RpcClient(self._transport, self._auth)

    @asynccontextmanager
    async def joined(self) -> AsyncIterator[None]:
        """Hold leases while the block lasts. Raises `StorageError` if the store will not have this node."""
        async with AsyncExitStack() as parts:
            for ending in (
                self._redis.close,
                self._transport.aclose,
                self._persistence.purge,
                self.leases.leave,
            ):
                parts.push_async_callback(ending)
            await self.leases.join()
            log.info("Joined the cluster at %s", self._description)
            await self._persistence.warn_of_settings()
            await parts.enter_async_context(
                _in_background(self.leases.run_forever(), self._persistence.run_forever())
            )
            yield

    def attach(self, sessions: Sessions) -> None:
        self._sessions = sessions
        self._ownership = ownership = Ownership(sessions, self.store, self.leases)
        self._routes = Routes(self.leases, ownership, sessions.join_throttle)
        self._queries = PeerQueries(sessions, self.leases, ownership, self._rpc)
        self._upgrades = Upgrades(sessions, self.store, self.leases, self._queries)

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[None]:
        address_check = AddressCheck(self.leases, self._rpc)
        try:
            async with _in_background(
                self._ownership.run_forever(),
                self._watch_owners(),
                address_check.run_forever(),
                self._upgrades.run_forever(),
            ):
                yield
        finally:
            self.store.is_closing = True

    @property
    def may_be_superseded(self) -> bool:
        return self.leases.may_have_lapsed

    def has_elsewhere(self, code: str) -> bool:
        return code in self.leases.membership.leases and code not in self.leases.held

    async def pass_to_newer_node(self, code: str) -> bool:
        return await self._upgrades.pass_on(code)

    def forwarded_client(self, headers: Headers) -> ClientAddress | None:
        return self._auth.forwarded_client(headers)

    def forwarding(self, app: ASGIApp) -> ASGIApp:
        return Forwarding(app, self._sessions, self._routes, self._transport, self._auth)

    def saved_rulesets(
        self, library: Library, folder: Path | None, limits: Limits, host_id: str
    ) -> SavedRulesets:
        assert folder
        return SharedRulesets(library, folder, limits, host_id, self._redis, self.leases)

    async def relay(
        self,
        code: str,
        client: ClientAddress,
        subprotocol: str | None,
        sender: Sender,
        opened: Callable[[Uplink], None],
    ) -> bool:
        async for node, address in self._routes.owners(code, client):
            relay = Relay(address, self._auth.header_for(client), subprotocol, sender, self._limits)
            if await relay.open(self._routes.timeout_seconds):
                opened(relay.send)
                with suppress(OwnerLost):
                    async with self._routes.while_it_owns(node, code):
                        await relay.run_until_closed()
                return True
        return False

    async def push_key(self, new_key: bytes) -> bytes:
        key: bytes = await self._redis.run("push_key", new_key)
        return key

    async def summaries(self) -> list[tuple[int, SessionCard]]:
        return await self._queries.summaries()

    async def has_secret(self, code: str, secrets: Iterable[str | None]) -> bool:
        return await self._queries.has_secret(code, secrets)

    async def track(self, token: str, report: Report | None) -> bool:
        return await self._queries.track(token, report)

    async def _watch_owners(self) -> None:
        while True:
            await asyncio.sleep(self.leases.heartbeat_seconds / 2)
            self._routes.cancel_waits_for_lost_owners()


@asynccontextmanager
async def _in_background(*work: Coroutine[None, None, None]) -> AsyncIterator[None]:
    """Run tasks during the block. If one fails so does the block: a node that cannot renew must not serve."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(one) for one in work]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
