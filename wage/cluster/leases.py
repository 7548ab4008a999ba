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

BEATS_A_LEASE = 5
MIN_GAP_SECONDS = 0.005
"""However many requests want a fresh chart, the store is asked no more often than this."""

_PROMPT_SECONDS = 0.1


@dataclass(eq=False, slots=True)
class Lease:
    code: str
    text: str
    sizes: dict[int, int] = field(default_factory=dict)
    """Where the next append to each journal must begin."""

    is_ending: bool = False
    """Its session is being deleted, so it is no loss if the chart no longer has it."""


async def _no_chart() -> Membership | None:
    return None


class Leases:
    def __init__(self, store: StoreAddress, address: str, mark: str, seconds: float) -> None:
        self.node = secrets.token_hex(8)  # A node that restarts is another node.
        self.seconds = seconds
        self.beat_seconds = seconds / BEATS_A_LEASE
        self.held: dict[str, Lease] = {}
        self.chart = Membership()
        self.trouble: str | None = None
        """Why the last beat failed."""
        self.on_lost: Callable[[str], None] = lambda code: None
        self.borrow_chart: Callable[[], Awaitable[Membership | None]] = _no_chart
        # A connection of its own, so that a beat never queues behind journals.
        self._link = RedisClient(store, 2 * self.beat_seconds, connections=1)
        self._terms = (self.node, address, mark, round(seconds * 1000), round(self.beat_seconds * 1000))
        self._asking: set[str] = set()
        self._checked_at = time.monotonic()
        self._epoch_offset = time.time() - time.monotonic()
        self._wanted, self._next_beat = asyncio.Event(), asyncio.Event()

    @property
    def may_have_lapsed(self) -> bool:
        """This node has been frozen for so long that it must ask before it tells anyone anything."""
        return time.monotonic() - self._checked_at > self.seconds - self.beat_seconds / 2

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

    async def keep_up(self) -> None:
        while True:
            self._wanted.clear()
            done, self._next_beat = self._next_beat, asyncio.Event()
            due_at = asyncio.get_running_loop().time() + self.beat_seconds
            await self._beat()
            done.set()
            await asyncio.sleep(MIN_GAP_SECONDS)
            with suppress(TimeoutError):
                async with asyncio.timeout_at(due_at):
                    await self._wanted.wait()

    async def leave(self) -> None:
        """Give up every lease at once. Failing that, they run out."""
        with suppress(StorageError):
            await self._link.run("leave", self.node)
        await self._link.close()

    async def next_beat(self) -> None:
        self._wanted.set()
        await self._next_beat.wait()

    async def look(self) -> Membership:
        """The chart as of now, or the last that is known if the store is away."""
        if not self.trouble:
            await self.next_beat()
        return self.chart

    async def ask_for(self, code: str, grant: Callable[[], Awaitable[bytes | None]]) -> bool:
        """Hold the lease that `grant` gets, if it gets one. A second asking would void the first's epoch."""
        if code in self._asking or code in self.held:
            return False
        self._asking.add(code)
        try:
            if text := await grant():
                self.held[code] = Lease(code, text.decode())
            return text is not None
        finally:
            self._asking.discard(code)

    def holds(self, lease: Lease) -> bool:
        return self.held.get(lease.code) is lease

    def lose(self, lease: Lease, cause: str) -> None:
        if self.holds(lease):
            log.warning("Session %s is dropped here: %s", lease.code, cause)
            del self.held[lease.code]
            self.on_lost(lease.code)

    async def _beat(self) -> None:
        # A chart says nothing of a lease that was granted while it was on its way.
        held, asked_at = list(self.held.values()), time.monotonic()
        try:
            await self._renew()
        except StorageError as error:
            if not self.trouble:
                log.error("Cannot renew this node's leases: %s. Its games wait.", error)
            self.trouble = str(error)
            # A beat that outlasted its own patience failed because this node froze, and proves nothing.
            if time.monotonic() - asked_at < 3 * self.beat_seconds:
                asked_at = time.monotonic()
            # It may be only this node that is cut off, and then its phones must be sent to the new owners.
            chart = await self.borrow_chart()
            self.chart, held = (chart, held) if chart else (self.chart, [])
        else:
            if self.trouble:
                log.warning("The store is back.")
            self.trouble = None
        for lease in held:
            if self.chart.leases.get(lease.code) != lease.text and not lease.is_ending:
                self.lose(lease, "its lease is no longer this node's")
        self._checked_at = asked_at

    async def _renew(self) -> None:
        asked_at, known = time.monotonic(), self.chart
        chart = json.decode(await self._link.run("beat", *self._terms, known.edition), type=Membership)
        self.chart = replace(chart, leases=known.leases) if chart.edition == known.edition else chart
        if (answered_at := time.monotonic()) - asked_at < _PROMPT_SECONDS or not known.now:
            self._epoch_offset = chart.now / 1000 - answered_at
