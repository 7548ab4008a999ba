"""The store's persistence: warning of unsafe settings, and purging deleted sessions from its files."""

import asyncio
import logging

from wage.cluster.redis_client import RedisClient
from wage.journal import StorageError

log = logging.getLogger(__name__)

PURGE_SECONDS = 60


class RedisPersistence:
    def __init__(self, redis_client: RedisClient) -> None:
        self._redis = redis_client
        self._is_due = asyncio.Event()

    async def warn_of_settings(self) -> None:
        try:
            info = await self._info()
        except StorageError:
            return  # Some hosted services refuse INFO.
        if info.get("aof_enabled") == "0":
            log.warning("The store has appendonly off, so its restart can lose games. Turn that on.")
        if info.get("maxmemory", "0") != "0" and info.get("maxmemory_policy", "").startswith("allkeys"):
            log.warning("The store may evict journals when it is full. Set maxmemory-policy to noeviction.")

    def schedule_purge(self) -> None:
        self._is_due.set()

    async def run_forever(self) -> None:
        while True:
            await self._is_due.wait()
            await self.purge()
            await asyncio.sleep(PURGE_SECONDS)

    async def purge(self) -> None:
        """Rewrite the append-only file, which until then still holds a deleted session's names and tracks."""
        if not self._is_due.is_set():
            return
        self._is_due.clear()
        try:
            if (await self._info()).get("aof_enabled") == "1":
                await self._redis.command("BGREWRITEAOF")
        except StorageError as error:
            log.warning("Deleted sessions are still in the store's append-only file: %s", error)
            self._is_due.set()

    async def _info(self) -> dict[str, str]:
        lines = (await self._redis.command("INFO")).decode(errors="replace").splitlines()
        return dict(sender.split(":", 1) for sender in lines if ":" in sender)
