"""The named hosts, as one JSON document, and where that is stored."""

import asyncio
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Protocol

from filelock import FileLock
from msgspec import DecodeError, Meta, Struct, field, json

from wage.journal import StorageError
from wage.journal.disk import write_atomically
from wage.journal.file_store import as_storage_error
from wage.text_encoding import decode_text

HOSTS_FILE = "hosts.json"
LOCK_SECONDS = 5


class HostLimits(Struct, frozen=True, rename="camel", omit_defaults=True):
    """What the operator has set for one host. None leaves a limit to the server's `Limits`."""

    sessions: int | None = None
    players: int | None = None
    picture_bytes: int | None = None
    saved_games: int | None = None
    saved_bytes: int | None = None


class Host(Struct, frozen=True, rename="camel"):
    """A field may be added with a default, but never renamed or removed. Times are in ms since 1970."""

    id: Annotated[str, Meta(pattern=r"^[0-9a-f]{12}\Z")]
    name: str
    key_hash: bytes | None
    """None while the host is withdrawn."""
    created_at: int
    limits: HostLimits = field(default_factory=HostLimits)
    withdrawn_at: int | None = None
    withdrawals: int = 0
    """A session compares this with its own count, so that it learns of a withdrawal however late it loads."""
    erased: bool = False
    """The name and the saved games are gone. The entry stays, for the sessions that have yet to load."""


class _Document(Struct):
    hosts: list[Host]


def encode_hosts(hosts: list[Host]) -> bytes:
    return json.format(json.encode(_Document(hosts))) + b"\n"


def decode_hosts(data: bytes, place: str) -> list[Host]:
    """Raises `StorageError`, which names `place`."""
    try:
        return json.decode(decode_text(data).text, type=_Document).hosts if data else []
    except (DecodeError, UnicodeError, RecursionError) as error:
        raise StorageError(f"{place} is damaged ({error}). Restore it from a backup") from None


class HostStore(Protocol):
    """Holds the document, which is empty until a host is made. Every method raises `StorageError`."""

    @property
    def place(self) -> str:
        """Where the document is, for an error message."""

    async def read(self) -> bytes: ...

    async def replace(self, before: bytes, after: bytes) -> bool:
        """Compare and swap: false if the document is no longer `before`."""

    async def erase_library(self, host_id: str) -> None:
        """Delete a host's saved games and their pictures."""


class MemoryHostStore:
    """For a server that writes nothing, where hosts have no saved games either."""

    place = "memory"

    def __init__(self) -> None:
        self._data = b""

    async def read(self) -> bytes:
        return self._data

    async def replace(self, before: bytes, after: bytes) -> bool:
        if is_current := self._data == before:
            self._data = after
        return is_current

    async def erase_library(self, host_id: str) -> None:
        pass


class FileHostStore:
    """The server and `wage hosts` may both change the file, so each change holds a file lock."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._file = folder / HOSTS_FILE
        self.place = str(self._file)

    async def read(self) -> bytes:
        # Not in a thread: the file is small, and a credential check must not queue behind slow jobs.
        with as_storage_error():
            return self._read()

    async def replace(self, before: bytes, after: bytes) -> bool:
        with as_storage_error():
            return await asyncio.to_thread(self._replace, before, after)

    async def erase_library(self, host_id: str) -> None:
        await remove_folder(self._folder / host_id)

    def _read(self) -> bytes:
        try:
            return self._file.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return b""

    def _replace(self, before: bytes, after: bytes) -> bool:
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(self._folder / "lock", LOCK_SECONDS, mode=0o600):
            if is_current := self._read() == before:
                write_atomically(self._file, after, durably=True)
        return is_current


async def remove_folder(folder: Path) -> None:
    """Raises `StorageError`, but not for a folder that is already gone."""
    with as_storage_error(), suppress(FileNotFoundError):
        await asyncio.to_thread(shutil.rmtree, folder)
