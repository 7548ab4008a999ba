"""Keeping the sessions that this node runs the same as those whose leases it holds."""

import asyncio
import logging
from contextlib import suppress

from wage.cluster.leases import Leases
from wage.cluster.store import SharedStore
from wage.journal import StorageError
from wage.refusal import Refusal
from wage.server.registry.sessions import Sessions

log = logging.getLogger(__name__)


class Ownership:
    def __init__(self, sessions: Sessions, store: SharedStore, leases: Leases) -> None:
        self._sessions = sessions
        self._store = store
        self._leases = leases
        leases.on_lost = sessions.drop
        store.on_uncertain_append = self._stall

    @property
    def is_settled(self) -> bool:
        """Whether every session has an owner, and those that are this node's have been read."""
        membership = self._leases.membership
        return not self._sessions.directory.pending_codes() and all(map(membership.owner, membership.leases))

    async def has(self, code: str) -> bool:
        return await self._store.is_ours(code)

    async def adopt(self, code: str) -> bool:
        """Take a session that has no owner. It is loaded on the first request, or else by `run_forever`."""
        # A rebuild that began under an earlier lease must not finish under this one, with an old journal.
        await self._sessions.wait_until_settled(code)
        with suppress(StorageError):
            if not self._store.is_closing and await self._store.take(code):
                log.info("Session %s is taken over by this node", code)
                self._sessions.mark_pending(code)
        return code in self._leases.held

    async def run_forever(self) -> None:
        leases, sessions = self._leases, self._sessions
        while True:
            for code in list(leases.membership.leases):
                # This includes a lease of this node's whose grant's reply was lost, or that it has dropped.
                if (
                    code not in leases.held
                    and leases.membership.assigned_node(code) == leases.node
                    and not leases.failure
                ):
                    await self.adopt(code)
            for code in sessions.directory.pending_codes():
                if code not in leases.held:
                    sessions.drop(code)
                elif not leases.failure:
                    with suppress(Refusal):  # It has been logged, or has gone.
                        await sessions.open(code)
            await asyncio.sleep(leases.heartbeat_seconds / 2)

    def _stall(self, code: str, cause: str | None) -> None:
        with suppress(Refusal):  # It is not in memory.
            self._sessions.find(code).faults.stall(cause)
