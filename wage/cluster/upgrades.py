"""During a rolling upgrade, passing a session that is too new for this node to a node that is newer."""

import asyncio
import logging
from contextlib import suppress

from wage.cluster.leases import Leases
from wage.cluster.peer_queries import PeerQueries
from wage.cluster.store import SharedStore
from wage.journal import StorageError
from wage.server.registry.sessions import Sessions

log = logging.getLogger(__name__)


class Upgrades:
    """A session only ever moves to a higher version, so two nodes cannot pass it back and forth."""

    def __init__(self, sessions: Sessions, store: SharedStore, leases: Leases, queries: PeerQueries) -> None:
        self._sessions = sessions
        self._store = store
        self._leases = leases
        self._queries = queries

    async def pass_on(self, code: str) -> bool:
        """Whether another node has it now. If no newer one is running it stays, unreadable, until one is."""
        if code in self._leases.held and (node := await self._queries.newer_node()):
            with suppress(StorageError):
                await self._store.transfer(code, node)
                log.info("Session %s needs a later release, and is passed to a node that has one", code)
        return code not in self._leases.held

    async def run_forever(self) -> None:
        while True:
            await asyncio.sleep(self._leases.heartbeat_seconds)
            for code in self._sessions.directory.codes_needing_upgrade():
                if not await self.pass_on(code):
                    break
