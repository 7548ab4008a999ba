"""Making, renewing and withdrawing named hosts, for the server and for `wage hosts`."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Iterator
from typing import Any

from msgspec.structs import replace

from wage.i18n import tr
from wage.journal import StorageError
from wage.refusal import Refusal, RefusalCode
from wage.server.common.tokens import new_secret, token_hash_of
from wage.server.storage.hosts import Host, HostLimits, HostStore, decode_hosts, encode_hosts
from wage.typed_text import is_blank, is_longer, one_line, without_controls

log = logging.getLogger(__name__)

MAX_HOSTS = 1000
MAX_NAME_LENGTH = 80
MAX_ATTEMPTS = 20


class HostList:
    """A copy of the stored hosts. A change is stored before it counts, and raises `StorageError` if not."""

    def __init__(self, store: HostStore, now_ms: Callable[[], int]) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self._store = store
        self._now_ms = now_ms
        self._data = b""
        self._by_id: dict[str, Host] = {}
        self._by_key_hash: dict[bytes, Host] = {}
        self._changing = asyncio.Lock()
        self._is_failing = False

    def __iter__(self) -> Iterator[Host]:
        """Oldest first, without those that were erased."""
        return iter([host for host in self._by_id.values() if not host.erased])

    def get(self, id: str) -> Host | None:
        """It also finds one that was erased."""
        return self._by_id.get(id)

    def require(self, id: str) -> Host:
        if (host := self.get(id)) is None or host.erased:
            raise Refusal(RefusalCode.UNKNOWN_HOST, tr("This server has no host of that id."))
        return host

    def with_key(self, key: str) -> Host | None:
        return self._by_key_hash.get(token_hash_of(key))

    def erased_ids(self) -> list[str]:
        return [host.id for host in self._by_id.values() if host.erased]

    async def load(self) -> None:
        """Raises `StorageError`."""
        if (data := await self._store.read()) != self._data:
            hosts = decode_hosts(data, self._store.place)
            self._data, self._by_id = data, {host.id: host for host in hosts}
            self._by_key_hash = {host.key_hash: host for host in hosts if host.key_hash}
            self.on_change()

    async def refresh(self) -> None:
        """As `load`, but if the store fails the last copy stays in force, so that games can go on."""
        try:
            await self.load()
        except StorageError as error:
            if not self._is_failing:
                log.error("Cannot read the hosts, so they stay as they were: %s", error)
            self._is_failing = True
        else:
            self._is_failing = False

    async def add(self, name: str, limits: HostLimits) -> tuple[Host, str]:
        """The new host, and the key, which cannot be shown again."""
        key = new_secret()
        host = Host(secrets.token_hex(6), _checked_name(name), token_hash_of(key), self._now_ms(), limits)

        def if_there_is_room() -> Host:
            if len([*self]) >= MAX_HOSTS:
                message = tr(
                    "A server has at most {limit} hosts. Erase one that is withdrawn.", limit=MAX_HOSTS
                )
                raise Refusal(RefusalCode.TOO_MANY_HOSTS, message, limit=MAX_HOSTS)
            return host

        return await self._put(if_there_is_room), key

    async def renew(self, id: str) -> tuple[Host, str]:
        """Give a host a new key in place of the old one. A withdrawn host is let back in."""
        key = new_secret()
        fields: dict[str, Any] = {"key_hash": token_hash_of(key), "withdrawn_at": None}
        return await self._put(lambda: replace(self.require(id), **fields)), key

    async def update(self, id: str, name: str | None, limits: dict[str, int | None]) -> Host:
        """Change the name if there is one, and only the limits that are given."""

        def updated() -> Host:
            host = self.require(id)
            new_name = host.name if name is None else _checked_name(name)
            return replace(host, name=new_name, limits=replace(host.limits, **limits))

        return await self._put(updated)

    async def withdraw(self, id: str) -> Host:
        def withdrawn() -> Host:
            if (host := self.require(id)).key_hash is None:
                return host
            return replace(host, key_hash=None, withdrawn_at=self._now_ms(), withdrawals=host.withdrawals + 1)

        return await self._put(withdrawn)

    async def erase(self, id: str) -> None:
        """Withdraw a host, and delete their saved games and their name. After a failure, call it again."""
        await self.withdraw(id)
        await self._store.erase_library(id)

        def erased() -> Host:
            host = self.require(id)
            withdrawals = host.withdrawals + (host.key_hash is not None)  # A renewal may have come between.
            return replace(host, name="", key_hash=None, withdrawals=withdrawals, erased=True)

        await self._put(erased)

    async def _put(self, make: Callable[[], Host]) -> Host:
        """Store the host that `make` gives. It is called again if another process changed the list first."""
        async with self._changing:
            for _ in range(MAX_ATTEMPTS):
                await self.load()
                host = make()
                after = encode_hosts([*(self._by_id | {host.id: host}).values()])
                if await self._store.replace(self._data, after):
                    await self.refresh()
                    return host
        raise Refusal(RefusalCode.BUSY, tr("Someone else is changing the hosts. Try again in a moment."))


def _checked_name(typed: str) -> str:
    name = one_line(without_controls(one_line(typed)))
    if is_blank(name) or is_longer(name, MAX_NAME_LENGTH):
        message = tr("A host needs a name of 1 to {limit} characters.", limit=MAX_NAME_LENGTH)
        raise Refusal(RefusalCode.BAD_NAME, message, maxLength=MAX_NAME_LENGTH)
    return name
