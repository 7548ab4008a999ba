"""The sessions that this node may write to, and the heartbeat that keeps them its own.

Only the store says when a lease is over. This node's clock says no more than when to ask.
"""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

from msgspec import json
from msgspec.structs import replace

from wage.cluster.address import StoreAddress
from wage.cluster.membership import Membership
from wage.cluster.redis_client import HUNG_UP, SILENT, RedisClient
from wage.journal import StorageError

log = logging.getLogger(__name__)

HEARTBEATS_PER_LEASE = 5
MIN_GAP_SECONDS = 0.005
"""However many requests want a fresh membership, the store is asked no more often than this."""

# The offset to the store's clock is taken only from a reply that came back this quickly.
_MAX_CLOCK_SYNC_SECONDS = 0.1


@dataclass(eq=False, slots=True)
class Lease:
    code: str
    text: str
    """As the store holds it: "NODE EPOCH". It is the fencing token of every write."""

    sizes: dict[int, int] = field(default_factory=dict)
    """Where the next append to each journal must begin."""

    is_ending: bool = False
    """Its session is being deleted, so it is no loss if the membership no longer has it."""


async def _no_membership() -> Membership | None:
    return None


class Leases:
    def __init__(self, store: StoreAddress, address: str, key_fingerprint: str, seconds: float) -> None:
        self.node = secrets.token_hex(8)  # A node that restarts is another node.
        self.seconds = seconds
        self.heartbeat_seconds = seconds / HEARTBEATS_PER_LEASE
        self.held: dict[str, Lease] = {}
        self.membership = Membership()
        self.failure: str | None = None
        """Why the last heartbeat failed."""
        self.on_lost: Callable[[str], None] = lambda code: None
        self.ask_peers_for_membership: Callable[[], Awaitable[Membership | None]] = _no_membership
        # A connection of its own, so that a heartbeat never queues behind journals.
        self._redis = RedisClient(store, 2 * self.heartbeat_seconds, connections=1)
        self._heartbeat_arguments = (
            self.node,
            address,
            key_fingerprint,
            round(seconds * 1000),
            round(self.heartbeat_seconds * 1000),
        )
        self._acquiring: set[str] = set()
        self._checked_at = time.monotonic()
        self._epoch_offset = time.time() - time.monotonic()
        self._heartbeat_wanted, self._next_heartbeat = asyncio.Event(), asyncio.Event()

    @property
    def may_have_lapsed(self) -> bool:
        """Whether this node was frozen so long that it must check its leases before it sends anything."""
        return time.monotonic() - self._checked_at > self.seconds - self.heartbeat_seconds / 2

    def calendar(self) -> float:
        """The store's clock, in seconds since 1970."""
        return time.monotonic() + self._epoch_offset

    async def join(self) -> None:
        """Raises `StorageError`."""
        try:
            await self._renew()
        except StorageError as error:
            if str(error) in (SILENT, HUNG_UP):
                error.args = (f"{error}. A store with TLS takes rediss://, and one without takes redis://",)
            raise

    async def run_forever(self) -> None:
        while True:
            self._heartbeat_wanted.clear()
            done, self._next_heartbeat = self._next_heartbeat, asyncio.Event()
            due_at = asyncio.get_running_loop().time() + self.heartbeat_seconds
            await self._heartbeat()
            done.set()
            await asyncio.sleep(MIN_GAP_SECONDS)
            with suppress(TimeoutError):
                async with asyncio.timeout_at(due_at):
                    await self._heartbeat_wanted.wait()

    async def leave(self) -> None:
        """Give up every lease at once. Failing that, they run out."""
        with suppress(StorageError):
            await self._redis.run("leave", self.node)
        await self._redis.close()

    async def next_heartbeat(self) -> None:
        self._heartbeat_wanted.set()
        await self._next_heartbeat.wait()

    async def fresh_membership(self) -> Membership:
        """The current membership, or the last known one if the store is unreachable."""
        if not self.failure:
            await self.next_heartbeat()
        return self.membership

    async def acquire(self, code: str, grant: Callable[[], Awaitable[bytes | None]]) -> bool:
        """Hold the lease that `grant` gets, if any. One at a time: a second grant would void the first."""
        if code in self._acquiring or code in self.held:
            return False
        self._acquiring.add(code)
        try:
            if text := await grant():
                self.held[code] = Lease(code, text.decode())
            return text is not None
        finally:
            self._acquiring.discard(code)

    def holds(self, lease: Lease) -> bool:
        return self.held.get(lease.code) is lease

    def lose(self, lease: Lease, cause: str) -> None:
        if self.holds(lease):
            log.warning("Session %s is dropped here: %s", lease.code, cause)
            del self.held[lease.code]
            self.on_lost(lease.code)

    async def _heartbeat(self) -> None:
        # Check only the leases held now: one granted during the request may be missing from the reply.
        held, asked_at = list(self.held.values()), time.monotonic()
        try:
            await self._renew()
        except StorageError as error:
            if not self.failure:
                log.error("Cannot renew this node's leases: %s. Its games wait.", error)
            self.failure = str(error)
            # A heartbeat that outlasted its own timeout failed because this node froze, and proves nothing.
            if time.monotonic() - asked_at < 3 * self.heartbeat_seconds:
                asked_at = time.monotonic()
            # It may be only this node that is cut off, and then its phones must be sent to the new owners.
            membership = await self.ask_peers_for_membership()
            self.membership, held = (membership, held) if membership else (self.membership, [])
        else:
            if self.failure:
                log.warning("The store is back.")
            self.failure = None
        for lease in held:
            if self.membership.leases.get(lease.code) != lease.text and not lease.is_ending:
                self.lose(lease, "its lease is no longer this node's")
        self._checked_at = asked_at

    async def _renew(self) -> None:
        asked_at, known = time.monotonic(), self.membership
        membership = json.decode(
            await self._redis.run("beat", *self._heartbeat_arguments, known.edition), type=Membership
        )
        self.membership = (
            replace(membership, leases=known.leases) if membership.edition == known.edition else membership
        )
        if (answered_at := time.monotonic()) - asked_at < _MAX_CLOCK_SYNC_SECONDS or not known.now:
            self._epoch_offset = membership.now / 1000 - answered_at
