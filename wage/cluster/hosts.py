"""The named hosts, kept in the store."""

import asyncio

from wage.cluster.leases import Leases
from wage.cluster.redis_client import RedisClient
from wage.journal import StorageError


class SharedHostStore:
    """A `HostStore`. A node gives its `leases`, whose heartbeat tells it whether the hosts have changed."""

    place = "wage:hosts in the cluster's store"

    def __init__(self, redis_client: RedisClient, leases: Leases | None = None) -> None:
        self._redis = redis_client
        self._leases = leases
        self._edition: str | None = None
        self._data: bytes = b""
        self._reading = asyncio.Lock()  # Or a slow reply could bring back a host that was just withdrawn.

    async def read(self) -> bytes:
        if leases := self._leases:
            membership = await leases.fresh_membership()
            if leases.failure:
                raise StorageError(leases.failure)
            if membership.hosts_edition == self._edition:
                return self._data
        async with self._reading:
            reply: list[bytes] = await self._redis.run("hosts")
            edition, self._data = reply
            self._edition = edition.decode()
            return self._data

    async def replace(self, before: bytes, after: bytes) -> bool:
        return bool(await self._redis.run("put_hosts", before, after))

    async def erase_library(self, host_id: str) -> None:
        await self._redis.run("erase_rulesets", host_id)
