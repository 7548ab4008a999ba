"""Saved games, kept in the store. Each node copies them to a folder, which is where a library reads."""

import asyncio
import hashlib
import re
from collections.abc import AsyncIterator, Callable, Iterable, Mapping
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from msgspec import json

from wage.cluster.leases import Leases
from wage.cluster.redis_client import Argument, RedisClient
from wage.i18n import tr
from wage.journal import StorageError
from wage.journal.disk import write_atomically
from wage.refusal import Refusal, RefusalCode
from wage.ruleset import Library, Ruleset
from wage.server.settings import Limits
from wage.server.storage.saved_rulesets import SavedRulesets

_SAFE_ID = re.compile(r"[a-z0-9_-]{1,64}")
_Listing = tuple[str, dict[str, str], dict[str, str]]


class SharedRulesets(SavedRulesets):
    def __init__(
        self,
        library: Library,
        folder: Path,
        limits: Limits,
        host_id: str,
        redis_client: RedisClient,
        leases: Leases,
    ) -> None:
        super().__init__(library, folder, limits, host_id)
        self._copies = folder
        self._redis = redis_client
        self._leases = leases
        self._edition: str | None = None
        self._lock = asyncio.Lock()
        self._changes, self._max_waiting = 0, limits.waiting_checks

    async def refresh(self) -> None:
        """Update the folder from the store. While that is unreachable, the old copies are used."""
        # The heartbeat carries only the edition of the server key's library. For another, the store is asked.
        may_differ = self.host_id or (await self._leases.fresh_membership()).rulesets_edition != self._edition
        if may_differ and not self._leases.failure:
            async with self._lock:
                with suppress(StorageError):
                    await self._copy()

    async def save(
        self,
        id: str,
        write: Callable[[], str],
        *,
        replace: bool,
        if_revision: str | None = None,
        private: bool | None = None,
        picture_sizes: Mapping[str, int] | None = None,
    ) -> Ruleset:
        async with self._changing(id):
            return await super().save(
                id,
                write,
                replace=replace,
                if_revision=if_revision,
                private=private,
                picture_sizes=picture_sizes,
            )

    async def delete(self, id: str) -> None:
        async with self._changing(id):
            await super().delete(id)

    async def read_picture(self, name: str) -> bytes | None:
        picture: bytes | None = await self._run("ruleset_picture", name)
        return picture

    async def write_picture(self, name: str, data: bytes) -> None:
        await self._run("put_ruleset_picture", name, data)

    async def _picture_sizes(self) -> dict[str, int]:
        return {name.decode(): size for name, size in await self._run("ruleset_picture_sizes")}

    async def _run(self, operation: str, *arguments: Argument) -> Any:
        return await self._redis.run(operation, self.host_id, *arguments)

    @asynccontextmanager
    async def _changing(self, id: str) -> AsyncIterator[None]:
        """The block checks a change and makes it in the folder. It is stored only if no other came first."""
        if self._changes > self._max_waiting:
            raise _busy()
        self._changes += 1
        try:
            async with self._lock:
                edition, before = await self._copy(), await asyncio.to_thread(self._text, id)
                was_private, self._edition = self._has_marker(id), None
                yield
                after, is_stored = await asyncio.to_thread(self._text, id), False
                try:
                    text = () if after is None else (after, int(self._has_marker(id)))
                    is_stored = await self._run("put_ruleset", edition, id, *text)
                finally:
                    if not is_stored:
                        await asyncio.to_thread(self._write, id, before)
                        await asyncio.to_thread(self._mark_all, [id], was_private)
                if not is_stored:
                    raise _busy()
                with suppress(StorageError):  # The next change deletes whatever this one leaves.
                    edition, used = await self._copy(), await asyncio.to_thread(self._used_pictures)
                    await self._run("keep_ruleset_pictures", edition, " ".join(used))
        finally:
            self._changes -= 1

    async def _copy(self) -> str:
        edition, sums, private = json.decode(await self._run("rulesets"), type=_Listing)
        if edition != self._edition:
            copied = await asyncio.to_thread(self._sums)
            # Markers are added before the games change and removed after, so no private game is ever listed.
            await asyncio.to_thread(self._mark_all, private.keys(), True)
            for id in filter(_SAFE_ID.fullmatch, sums.keys() | copied.keys()):
                if sums.get(id) != copied.get(id):
                    await asyncio.to_thread(self._write, id, await self._run("ruleset", id))
            await asyncio.to_thread(self._mark_all, (sums.keys() | copied.keys()) - private.keys(), False)
            self._edition = edition
        return edition

    def _has_marker(self, id: str) -> bool:
        return bool(_SAFE_ID.fullmatch(id)) and self._private_marker(id).exists()

    def _mark_all(self, ids: Iterable[str], is_private: bool) -> None:
        for id in filter(_SAFE_ID.fullmatch, ids):
            self._mark_private(id, is_private)

    def _sums(self) -> dict[str, str]:
        files = self._copies.glob("*.yaml")
        return {
            file.stem: hashlib.sha1(file.read_bytes(), usedforsecurity=False).hexdigest() for file in files
        }

    def _text(self, id: str) -> bytes | None:
        file = self._copies / f"{id}.yaml"
        return file.read_bytes() if _SAFE_ID.fullmatch(id) and file.exists() else None

    def _write(self, id: str, text: bytes | None) -> None:
        try:
            self._copies.mkdir(mode=0o700, parents=True, exist_ok=True)
            if text is None:
                (self._copies / f"{id}.yaml").unlink(missing_ok=True)
            else:
                write_atomically(self._copies / f"{id}.yaml", text, durably=False)
        except OSError as error:
            raise StorageError(error.strerror or str(error)) from error


def _busy() -> Refusal:
    return Refusal(RefusalCode.BUSY, tr("Another game is being saved. Try again in a moment."))
