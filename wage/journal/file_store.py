"""Journals as files that only their owner can read: `<folder>/<CODE>/<game number>.wagej`."""

import asyncio
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from wage.journal.disk import OpenJournal, write_atomically
from wage.journal.errors import StorageError
from wage.journal.folders import CacheFolder, PictureFolder

SUFFIX = ".wagej"
CHECKPOINT_FILE = "checkpoint"

_CODE = re.compile("[A-Z]{4}")
_JOURNAL = re.compile(f"([1-9][0-9]*){re.escape(SUFFIX)}")


class FileStore:
    """A `Store` on the local disk.

    An append is a plain write on the event loop, which the page cache takes in microseconds. Whatever
    waits for the disk itself runs in a thread.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        # Files stay open, so that a server that has run out of descriptors can still record its games.
        self._current: dict[str, OpenJournal] = {}
        self._finished: list[OpenJournal] = []
        # Stops a file from being closed while a thread may be syncing it.
        self._closing = asyncio.Lock()

    async def sessions(self) -> list[str]:
        names = await _names_in(self._folder)
        return sorted(name for name in names if _CODE.fullmatch(name) and (self._folder / name).is_dir())

    async def games(self, code: str) -> list[int]:
        names = await _names_in(self._folder / code) if _CODE.fullmatch(code) else []
        return sorted(int(journal[1]) for name in names if (journal := _JOURNAL.fullmatch(name)))

    async def written_at(self, code: str, game_number: int) -> float:
        with as_storage_error():
            return (await asyncio.to_thread(self._path(code, game_number).stat)).st_mtime

    async def claim(self, code: str) -> bool:
        with as_storage_error():
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            try:
                (self._folder / code).mkdir(mode=0o700)
            except FileExistsError:
                return False
        return True

    async def append(self, code: str, game_number: int, data: bytes) -> None:
        current = self._current.get(code)
        with as_storage_error():
            if current and current.game_number == game_number:
                current.append(data)
                return
            self._current[code] = OpenJournal.create(self._path(code, game_number), game_number, data)
        if current:
            self._finished.append(current)

    async def is_ours(self, code: str) -> bool:
        return True

    async def read(self, code: str, game_number: int) -> bytes:
        with as_storage_error():
            return await asyncio.to_thread(self._path(code, game_number).read_bytes)

    async def reopen(self, code: str, game_number: int, size: int) -> None:
        await self.release(code)
        with as_storage_error():
            self._current[code] = OpenJournal.reopen(self._path(code, game_number), game_number, size)

    async def release(self, code: str) -> None:
        if current := self._current.pop(code, None):
            self._finished.append(current)

    async def write_checkpoint(self, code: str, data: bytes) -> None:
        with as_storage_error():
            await asyncio.to_thread(
                write_atomically, self._folder / code / CHECKPOINT_FILE, data, durably=False
            )

    async def read_checkpoint(self, code: str) -> bytes | None:
        try:
            return await asyncio.to_thread((self._folder / code / CHECKPOINT_FILE).read_bytes)
        except OSError:
            return None

    async def write_cached(self, code: str, name: str, data: bytes) -> None:
        with as_storage_error():
            await asyncio.to_thread(CacheFolder(self._folder / code).write, name, data)

    async def read_cached(self, code: str, name: str) -> bytes | None:
        with as_storage_error():
            return await asyncio.to_thread(CacheFolder(self._folder / code).read, name)

    async def cached_sizes(self, code: str) -> dict[str, int]:
        with as_storage_error():
            return await asyncio.to_thread(CacheFolder(self._folder / code).sizes)

    async def delete_cached(self, code: str, name: str) -> None:
        with as_storage_error():
            await asyncio.to_thread(CacheFolder(self._folder / code).delete, name)

    async def write_picture(self, code: str, name: str, data: bytes) -> None:
        with as_storage_error():
            await asyncio.to_thread(PictureFolder(self._folder / code).write, name, data)

    async def read_picture(self, code: str, name: str) -> bytes | None:
        with as_storage_error():
            return await asyncio.to_thread(PictureFolder(self._folder / code).read, name)

    async def picture_sizes(self, code: str) -> dict[str, int]:
        with as_storage_error():
            return await asyncio.to_thread(PictureFolder(self._folder / code).sizes)

    async def delete_picture(self, code: str, name: str) -> None:
        with as_storage_error():
            await asyncio.to_thread(PictureFolder(self._folder / code).delete, name)

    async def delete(self, code: str) -> None:
        await self.release(code)
        await self.sync()
        with as_storage_error(), suppress(FileNotFoundError):
            await asyncio.to_thread(shutil.rmtree, self._folder / code)

    async def sync(self) -> None:
        async with self._closing:
            finished, self._finished = self._finished, []
            unsynced = [file for file in self._current.values() if not file.synced]
            if unsynced or finished:
                await asyncio.to_thread(_sync_and_close, unsynced, finished)

    async def close(self) -> None:
        self._finished += self._current.values()
        self._current.clear()
        await self.sync()

    def _path(self, code: str, game_number: int) -> Path:
        return self._folder / code / f"{game_number}{SUFFIX}"


async def _names_in(folder: Path) -> list[str]:
    with as_storage_error(), suppress(FileNotFoundError):
        return await asyncio.to_thread(os.listdir, folder)
    return []


def _sync_and_close(unsynced: list[OpenJournal], finished: list[OpenJournal]) -> None:
    for file in (*unsynced, *finished):
        file.sync()
    for file in finished:
        file.close()


@contextmanager
def as_storage_error() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(error.strerror or str(error)) from error
