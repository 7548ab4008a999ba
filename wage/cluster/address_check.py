"""Finding out that a node is not at the address that it gave, which nothing else would tell its operator."""

import asyncio
import logging
from collections import Counter
from contextlib import suppress

from wage.cluster.leases import Leases
from wage.cluster.rpc import GetNodeId, NoAnswer, RpcClient

log = logging.getLogger(__name__)

CALLS = 4
"""They are half a lease apart, so a node that has died is off the chart before the last."""


class AddressCheck:
    def __init__(self, leases: Leases, asker: RpcClient) -> None:
        self._leases = leases
        self._asker = asker
        self._missed: Counter[str] = Counter()

    async def keep_up(self) -> None:
        leases = self._leases
        while True:
            await asyncio.sleep(leases.seconds / 2)
            others = {} if leases.trouble else leases.chart.nodes
            self._missed = Counter({node: self._missed[node] for node in others if node != leases.node})
            await asyncio.gather(*(self._call(node, others[node]) for node in self._missed))

    async def _call(self, node: str, address: str) -> None:
        found = None
        with suppress(NoAnswer):
            found = await self._asker.ask(address, GetNodeId(), str, self._leases.seconds / 2)
        self._missed[node] = 0 if found == node else self._missed[node] + 1
        if self._missed[node] == CALLS:
            log.error(
                "A node gave its address as %s, where %s. Its sessions cannot be reached from here. "
                "Check its --cluster-address, and the network between the nodes.",
                address,
                "another node answers" if found else "nothing answers",
            )
