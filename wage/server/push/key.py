"""The key that signs this server's pushes. A browser's subscription works with that one key only."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from pathlib import Path

from wage.journal import StorageError
from wage.journal.disk import write_atomically

log = logging.getLogger(__name__)

KeyStore = Callable[[bytes], Awaitable[bytes]]
"""Given a new private key, returns the one to use: the stored one, or else that one, which it stores.

Raises `StorageError`.
"""


class KeyFile:
    """A `KeyStore` for a server that runs alone. Without a path, the key lasts as long as the process."""

    def __init__(self, path: Path | None) -> None:
        self._path = path

    async def __call__(self, new_key: bytes) -> bytes:
        return await asyncio.to_thread(_read_or_write, self._path, new_key) if self._path else new_key


def _read_or_write(path: Path, new_key: bytes) -> bytes:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        pass
    except OSError as error:
        raise StorageError(f"{path.name} cannot be read: {error.strerror}") from None
    try:
        write_atomically(path, new_key, durably=True)
    except OSError as error:  # An SOS must reach a host on a full disk too.
        log.warning("Cannot write %s, so this key lasts until the server stops: %s", path, error.strerror)
    return new_key
