"""Writing files that only their owner can read, in ways that a crash or a full disk cannot corrupt."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Self

_APPEND_FLAGS = os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0)
_CREATE_FLAGS = _APPEND_FLAGS | os.O_CREAT | os.O_TRUNC


def write_atomically(path: Path, data: bytes, *, durably: bool) -> None:
    """Replace a file atomically. `durably` adds an fsync, without which a power cut may corrupt it."""
    temporary = path.with_name(f"{path.name}.new")
    try:
        with os.fdopen(os.open(temporary, _CREATE_FLAGS, 0o600), "wb") as file:
            file.write(data)
            if durably:
                file.flush()
                os.fsync(file.fileno())
        temporary.replace(path)
    except OSError:
        temporary.unlink(missing_ok=True)
        raise
    if durably:
        _sync_folders([path.parent])


class OpenJournal:
    """A journal file that is open for appending. An append adds all of its bytes or none."""

    def __init__(self, path: Path, game_number: int, descriptor: int, size: int) -> None:
        self.game_number = game_number
        self._size, self._synced_size = size, 0
        self._torn = False
        self._sync_error: OSError | None = None
        self._path = path
        self._descriptor = descriptor

    @classmethod
    def create(cls, path: Path, game_number: int, opening: bytes) -> Self:
        journal = cls(path, game_number, os.open(path, _CREATE_FLAGS, 0o600), size=0)
        try:
            journal.append(opening)
        except OSError:
            journal.close()
            path.unlink()
            raise
        return journal

    @classmethod
    def reopen(cls, path: Path, game_number: int, size: int) -> Self:
        if path.stat().st_size > size:
            os.truncate(path, size)
        return cls(path, game_number, os.open(path, _APPEND_FLAGS), size)

    @property
    def synced(self) -> bool:
        return self._synced_size == self._size

    def append(self, data: bytes) -> None:
        if self._sync_error:
            # The last fsync failed, so accept no more data until one succeeds.
            raise OSError(*self._sync_error.args)
        self._truncate_torn_write()
        try:
            written = 0
            while written < len(data):
                written += os.write(self._descriptor, data[written:])
        except OSError:
            self._torn = True
            with suppress(OSError):
                self._truncate_torn_write()
            raise
        self._size += len(data)

    def sync(self) -> None:
        size = self._size
        try:
            os.fsync(self._descriptor)
        except OSError as error:
            self._sync_error = error
            return
        if self._synced_size == 0:
            _sync_folders(self._path.parents[:2])
        self._synced_size, self._sync_error = size, None

    def close(self) -> None:
        with suppress(OSError):
            os.close(self._descriptor)

    def _truncate_torn_write(self) -> None:
        """Remove a partial write. A reader drops one at the end of a file, but not with data after it."""
        if self._torn:
            os.ftruncate(self._descriptor, self._size)
            self._torn = False


def _sync_folders(folders: Iterable[Path]) -> None:
    """Make new files' directory entries durable. Windows and some network disks cannot sync a folder."""
    for folder in folders:
        with suppress(OSError):
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)
