"""Logging an error when a node does not answer at its advertised address, which nothing else reports."""

import asyncio
import logging
from collections import Counter
from contextlib import suppress

from wage.cluster.leases import Leases
from wage.cluster.rpc import GetNodeId, NoAnswer, RpcClient

log = logging.getLogger(__name__)

MAX_MISSED_CHECKS = 4
"""Checks are half a lease apart, so a dead node leaves the membership before it can be reported."""


class AddressCheck:
    def __init__(self, leases: Leases, rpc: RpcClient) -> None:
        self._leases = leases
        self._rpc = rpc
        self._missed: Counter[str] = Counter()

    async def run_forever(self) -> None:
        leases = self._leases
        while True:
            await asyncio.sleep(leases.seconds / 2)
            others = {} if leases.failure else leases.membership.nodes
            self._missed = Counter({node: self._missed[node] for node in others if node != leases.node})
            await asyncio.gather(*(self._check(node, others[node]) for node in self._missed))

    async def _check(self, node: str, address: str) -> None:
        found = None
        with suppress(NoAnswer):
            found = await self._rpc.ask(address, GetNodeId(), str, self._leases.seconds / 2)
        self._missed[node] = 0 if found == node else self._missed[node] + 1
        if self._missed[node] == MAX_MISSED_CHECKS:
            log.error(
                "A node gave its address as %s, where %s. Its sessions cannot be reached from here. "
                "Check its --cluster-address, and the network between the nodes.",
                address,
                "another node answers" if found else "nothing answers",
            )
