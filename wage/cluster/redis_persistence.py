"""The store's own files: whether they keep what is written, and whether they forget what is deleted."""

import asyncio
import logging

from wage.cluster.redis_client import RedisClient
from wage.journal import StorageError

log = logging.getLogger(__name__)

SCRUB_SECONDS = 60


class RedisPersistence:
    def __init__(self, link: RedisClient) -> None:
        self._link = link
        self._is_due = asyncio.Event()

    async def warn_of_settings(self) -> None:
        try:
            info = await self._info()
        except StorageError:
            return  # Some services do not say.
        if info.get("aof_enabled") == "0":
            log.warning("The store has appendonly off, so its restart can lose games. Turn that on.")
        if info.get("maxmemory", "0") != "0" and info.get("maxmemory_policy", "").startswith("allkeys"):
            log.warning("The store may evict journals when it is full. Set maxmemory-policy to noeviction.")

    def note_deletion(self) -> None:
        self._is_due.set()

    async def keep_up(self) -> None:
        while True:
            await self._is_due.wait()
            await self.scrub()
            await asyncio.sleep(SCRUB_SECONDS)

    async def scrub(self) -> None:
        """A deleted session's names and routes stay in the store's files until those are written afresh."""
        if not self._is_due.is_set():
            return
        self._is_due.clear()
        try:
            if (await self._info()).get("aof_enabled") == "1":
                await self._link.command("BGREWRITEAOF")
        except StorageError as error:
            log.warning("Deleted sessions are still in the store's append-only file: %s", error)
            self._is_due.set()

    async def _info(self) -> dict[str, str]:
        lines = (await self._link.command("INFO")).decode(errors="replace").splitlines()
        return dict(line.split(":", 1) for line in lines if ":" in line)
