"""Commands to the store. None is retried automatically, since it may have been carried out."""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from importlib.resources import files
from typing import Any

from redis.asyncio import Connection, ConnectionPool, SSLConnection
from redis.exceptions import BusyLoadingError, NoScriptError, RedisError, ResponseError

from wage.cluster.address import StoreAddress
from wage.journal import StorageError

Argument = str | bytes | int

SILENT = "the store does not answer"
HUNG_UP = "the store hung up"

_SCRIPT = files(__package__).joinpath("store.lua").read_bytes()
_SCRIPT_SUM = hashlib.sha1(_SCRIPT, usedforsecurity=False).hexdigest()


class Unanswered(StorageError):
    """The command was sent, and no reply came. After any other `StorageError`, it was not carried out."""


class RedisClient:
    def __init__(self, address: StoreAddress, timeout_seconds: float, connections: int) -> None:
        self._password = address.password
        self._timeout_seconds = timeout_seconds
        self._slots = asyncio.Semaphore(connections)
        options: dict[str, Any] = {
            "host": address.host,
            "port": address.port,
            "db": address.database,
            "username": address.username,
            "password": address.password,
            "protocol": 2,
            "socket_timeout": None,
            **address.tls_files,
        }
        self._pool = ConnectionPool(SSLConnection if address.tls else Connection, connections, **options)

    async def run(self, operation: str, *arguments: Argument) -> Any:
        """One of the operations in `store.lua`."""
        try:
            return await self.command("EVALSHA", _SCRIPT_SUM, 0, operation, *arguments)
        except StorageError as error:
            if not isinstance(error.__cause__, NoScriptError):
                raise
        return await self.command("EVAL", _SCRIPT, 0, operation, *arguments)

    async def command(self, *words: Argument) -> Any:
        async with self._connection() as connection:
            try:
                async with asyncio.timeout(self._timeout_seconds):
                    await connection.send_command(*words)
                    return await connection.read_response()
            except (ResponseError, BusyLoadingError) as error:
                raise StorageError(self._cause_of(error)) from error
            except (RedisError, OSError) as error:
                raise Unanswered(self._cause_of(error)) from None

    async def close(self) -> None:
        await self._pool.disconnect()

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[Any]:
        pool: Any = self._pool
        try:
            async with asyncio.timeout(self._timeout_seconds):
                await self._slots.acquire()
                try:
                    connection = await pool.get_connection()
                except BaseException:
                    self._slots.release()
                    raise
        except (RedisError, OSError) as error:
            raise StorageError(self._cause_of(error)) from None
        try:
            yield connection
        finally:
            await pool.release(connection)
            self._slots.release()

    def _cause_of(self, error: Exception) -> str:
        if isinstance(error, TimeoutError):
            return SILENT
        if any(isinstance(one, ConnectionResetError) for one in _chain(error)):
            return HUNG_UP
        if any(isinstance(one, ConnectionRefusedError) for one in _chain(error)):
            return "the store refuses connections"
        # A server that does not know a command quotes its arguments.
        message = str(error).partition(", with args")[0].partition(" script: ")[0].rstrip(".")
        return message.replace(self._password, "[hidden]") if self._password else message


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__
