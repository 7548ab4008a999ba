"""Finding the node that has a session, and waiting for one while the session changes hands."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from wage.cluster.leases import Leases
from wage.cluster.ownership import Ownership
from wage.i18n import tr
from wage.server.common.client_address import ClientAddress
from wage.server.registry.join_throttle import JoinThrottle
from wage.server.registry.unloaded import Pending

RETRY_SECONDS = 0.1


class OwnerLost(Exception):
    """The node that was being waited for no longer has the session."""


class Routes:
    def __init__(self, leases: Leases, ownership: Ownership, join_throttle: JoinThrottle) -> None:
        self.timeout_seconds = 2 * leases.heartbeat_seconds
        """How long another node has to accept a connection."""
        self._leases = leases
        self._ownership = ownership
        self._join_throttle = join_throttle
        self._waits: dict[asyncio.Timeout, tuple[str, str]] = {}

    async def owners(self, code: str, client: ClientAddress) -> AsyncIterator[tuple[str, str]]:
        """The node to try and its address, again and again until a dead owner's lease has had time to end.

        This stops once the session is here, or is known not to exist. Otherwise it raises a `Refusal`.
        """
        leases = self._leases
        deadline = time.monotonic() + leases.seconds + 3 * leases.heartbeat_seconds
        while not await self._ownership.has(code):
            membership = await leases.fresh_membership()
            if code not in membership.leases:
                if leases.failure:
                    raise Pending(leases.failure).refusal()
                return
            # The throttle may have counted this code as wrong, going by an older membership.
            self._join_throttle.refund_guess(client.address, code)
            if (node := membership.owner(code)) in (None, leases.node):
                if await self._ownership.adopt(code):
                    return
            elif client.is_forwarded:  # A request is forwarded only once, so that it cannot loop.
                break
            elif node:
                yield node, membership.nodes[node]
            if time.monotonic() > deadline:
                break
            await asyncio.sleep(RETRY_SECONDS)
        else:
            return
        raise Pending(tr("it is moving to another server")).refusal()

    @asynccontextmanager
    async def while_it_owns(self, node: str, code: str) -> AsyncIterator[None]:
        """Raises `OwnerLost` if the node loses the lease. A frozen node would never close the connection."""
        try:
            async with asyncio.timeout(None) as wait:
                self._waits[wait] = node, code
                try:
                    yield
                finally:
                    self._waits.pop(wait, None)
        except TimeoutError:
            raise OwnerLost from None

    def cancel_waits_for_lost_owners(self) -> None:
        membership = self._leases.membership
        for wait, (node, code) in list(self._waits.items()):
            # The owner of a session that has been deleted may still be sending its goodbyes.
            if node not in membership.nodes or (code in membership.leases and membership.owner(code) != node):
                del self._waits[wait]
                wait.reschedule(0)
