"""Journals in Valkey or Redis. Each change names its lease, and is refused unless that is current."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from wage.cluster.leases import Lease, Leases
from wage.cluster.redis_client import Argument, RedisClient, Unanswered
from wage.journal import StorageError

COMMITS_PER_READ = 500
"""A journal is read in pages of this many commits, because the store does nothing else during a read."""

_CAUSES = {
    b"fenced": "its lease is no longer this node's",
    b"out of step": "the store has lost its latest writes, so it goes back to what the store has",
}


class SharedStore:
    """A `Store` of the sessions whose leases this node holds. Any other can only be read."""

    def __init__(self, redis_client: RedisClient, leases: Leases) -> None:
        self.on_uncertain_append: Callable[[str, str | None], None] = lambda code, cause: None
        """Called with the cause when it is unknown whether an append is stored, and with None once it is."""
        self.on_deleted: Callable[[], None] = lambda: None
        self.is_closing = False
        self._redis = redis_client
        self._leases = leases
        self._undeleted: list[Lease] = []

    async def sessions(self) -> list[str]:
        return sorted(self._leases.held)

    async def games(self, code: str) -> list[int]:
        return sorted(map(int, await self._redis.run("games", code)))

    async def written_at(self, code: str, game_number: int) -> float:
        if entry := await self._redis.run("last_entry", code, game_number):
            return int(entry.partition(b"-")[0]) / 1000
        raise StorageError("No such journal")

    async def claim(self, code: str) -> bool:
        return await self._leases.acquire(code, partial(self._redis.run, "claim", code, self._leases.node))

    async def take(self, code: str) -> bool:
        """Become the owner of a session that has none. It is to be read, and then reopened."""
        return await self._leases.acquire(code, partial(self._redis.run, "take", code, self._leases.node))

    async def transfer(self, code: str, node: str) -> None:
        """Make another node the owner of a session that is not in play here."""
        lease = self._lease(code)
        await self._redis.run("transfer", code, lease.text, node)
        await self._leases.fresh_membership()  # The new membership takes the lease from this node.

    async def append(self, code: str, game_number: int, data: bytes) -> None:
        lease = self._lease(code)
        if failure := self._leases.failure:
            raise StorageError(failure)
        offset = lease.sizes.get(game_number, 0)
        try:
            await self._change(lease, "append", game_number, offset, data)
        except Unanswered:
            await self._retry_until_stored(lease, "append", game_number, offset, data)
        lease.sizes[game_number] = offset + len(data)

    async def is_ours(self, code: str) -> bool:
        lease = self._leases.held.get(code)
        while lease and self._leases.may_have_lapsed:
            await self._leases.next_heartbeat()
        return lease is not None and self._leases.holds(lease)

    async def read(self, code: str, game_number: int) -> bytes:
        parts, after = [], b"0-0"
        while page := await self._redis.run("read", code, game_number, after, COMMITS_PER_READ):
            data, after = page
            parts.append(data)
        if not parts:
            raise StorageError("No such journal")
        return b"".join(parts)

    async def reopen(self, code: str, game_number: int, size: int) -> None:
        await self._change(lease := self._lease(code), "cut", game_number, size)
        lease.sizes = {game_number: size}

    async def release(self, code: str) -> None:
        """The lease is kept: an unloaded session needs an owner too, to load it and to delete it."""

    async def write_checkpoint(self, code: str, data: bytes) -> None:
        await self._change(self._lease(code), "write_checkpoint", data)

    async def read_checkpoint(self, code: str) -> bytes | None:
        checkpoint: bytes | None = await self._redis.run("read_checkpoint", code)
        return checkpoint

    async def write_cached(self, code: str, name: str, data: bytes) -> None:
        await self._change(self._lease(code), "write_cached", name, data)

    async def read_cached(self, code: str, name: str) -> bytes | None:
        data: bytes | None = await self._redis.run("read_cached", code, name)
        return data

    async def cached_sizes(self, code: str) -> dict[str, int]:
        return {name.decode(): size for name, size in await self._redis.run("cached_sizes", code)}

    async def delete_cached(self, code: str, name: str) -> None:
        await self._change(self._lease(code), "delete_cached", name)

    async def write_picture(self, code: str, name: str, data: bytes) -> None:
        await self._change(self._lease(code), "write_picture", name, data)

    async def read_picture(self, code: str, name: str) -> bytes | None:
        picture: bytes | None = await self._redis.run("read_picture", code, name)
        return picture

    async def picture_sizes(self, code: str) -> dict[str, int]:
        return {name.decode(): size for name, size in await self._redis.run("picture_sizes", code)}

    async def delete_picture(self, code: str, name: str) -> None:
        await self._change(self._lease(code), "delete_picture", name)
        self.on_deleted()

    async def delete(self, code: str) -> None:
        """If the store is unreachable this raises, and the session is deleted when it is back."""
        await self._delete(self._lease(code))

    async def sync(self) -> None:
        """What outlives a power cut is up to the store's own settings."""
        if failure := self._leases.failure:
            raise StorageError(failure)
        undeleted, self._undeleted = self._undeleted, []
        for lease in filter(self._leases.holds, undeleted):
            with suppress(StorageError):
                await self._delete(lease)

    async def close(self) -> None:
        with suppress(StorageError):
            await self.sync()

    def _lease(self, code: str) -> Lease:
        if lease := self._leases.held.get(code):
            return lease
        raise StorageError(_CAUSES[b"fenced"])

    async def _change(self, lease: Lease, operation: str, *arguments: Argument) -> None:
        outcome = await self._redis.run(operation, lease.code, lease.text, *arguments)
        if outcome != b"done":
            self._leases.lose(lease, _CAUSES[outcome])
        if not self._leases.holds(lease):
            raise StorageError(_CAUSES.get(outcome, _CAUSES[b"fenced"]))

    async def _retry_until_stored(self, lease: Lease, operation: str, *arguments: Argument) -> None:
        """It may be stored, so it cannot be reported as failed. Retry until it is, or the lease ends."""
        has_warned = False
        while True:
            try:
                await self._change(lease, operation, *arguments)
                break
            except StorageError as error:
                if self.is_closing:
                    self._leases.lose(lease, "this node is stopping while the store is away")
                if not self._leases.holds(lease):
                    raise
                if not has_warned:
                    self.on_uncertain_append(lease.code, str(error))
                has_warned = True
            await asyncio.sleep(self._leases.heartbeat_seconds / 2)
        if has_warned:
            self.on_uncertain_append(lease.code, None)

    async def _delete(self, lease: Lease) -> None:
        lease.is_ending = True
        try:
            outcome = await self._redis.run("delete", lease.code, lease.text)
        except StorageError:
            self._undeleted.append(lease)
            raise
        if self._leases.holds(lease):
            del self._leases.held[lease.code]
        self.on_deleted()
        if outcome != b"done":
            raise StorageError(_CAUSES[outcome])
