"""Finding the node that has a session, and waiting for one while the session changes hands."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from wage.cluster.leases import Leases
from wage.cluster.ownership import Ownership
from wage.server.common.client_address import ClientAddress
from wage.server.registry.join_throttle import JoinThrottle
from wage.server.registry.unloaded import Pending

RETRY_SECONDS = 0.1


class OwnerLost(Exception):
    """The node that was being waited for no longer has the session."""


class Routes:
    def __init__(self, leases: Leases, estate: Ownership, join_throttle: JoinThrottle) -> None:
        self.patience_seconds = 2 * leases.beat_seconds
        """For another node to answer."""
        self._leases = leases
        self._estate = estate
        self._join_throttle = join_throttle
        self._waits: dict[asyncio.Timeout, tuple[str, str]] = {}

    async def owners(self, code: str, client: ClientAddress) -> AsyncIterator[tuple[str, str]]:
        """The node to try and its address, again and again until a dead owner's lease has had time to end.

        This stops once the session is here, or is known not to exist. Otherwise it raises a `Refusal`.
        """
        leases = self._leases
        deadline = time.monotonic() + leases.seconds + 3 * leases.beat_seconds
        while not await self._estate.has(code):
            chart = await leases.look()
            if code not in chart.leases:
                if leases.trouble:
                    raise Pending(leases.trouble).refusal()
                return
            self._join_throttle.refund_guess(
                client.address, code
            )  # It may be newer than the chart that the gate saw.
            if (node := chart.owner(code)) in (None, leases.node):
                if await self._estate.adopt(code):
                    return
            elif client.is_forwarded:  # One hop is the most, so no request can go round in a circle.
                break
            elif node:
                yield node, chart.nodes[node]
            if time.monotonic() > deadline:
                break
            await asyncio.sleep(RETRY_SECONDS)
        else:
            return
        raise Pending("it is moving to another server").refusal()

    @asynccontextmanager
    async def while_it_owns(self, node: str, code: str) -> AsyncIterator[None]:
        """Ends the block with `OwnerLost`. A frozen node closes nothing, so only its lease can say so."""
        try:
            async with asyncio.timeout(None) as wait:
                self._waits[wait] = node, code
                try:
                    yield
                finally:
                    self._waits.pop(wait, None)
        except TimeoutError:
            raise OwnerLost from None

    def give_up_on_the_lost(self) -> None:
        chart = self._leases.chart
        for wait, (node, code) in list(self._waits.items()):
            # The owner of a session that has been deleted may still be saying goodbye.
            if node not in chart.nodes or (code in chart.leases and chart.owner(code) != node):
                del self._waits[wait]
                wait.reschedule(0)
