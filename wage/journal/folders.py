"""Folders of pictures and of cached files, which only their owner can read."""

from contextlib import suppress
from pathlib import Path

from wage.journal.disk import write_atomically


class _Folder:
    """A folder in `parent`. Every method waits for the disk, and raises `OSError`."""

    _name: str
    _is_durable: bool

    def __init__(self, parent: Path) -> None:
        self._folder = parent / self._name

    def write(self, name: str, data: bytes) -> None:
        # Without `parents`, so that a deleted session's folder is not made again.
        self._folder.mkdir(mode=0o700, exist_ok=True)
        write_atomically(self._folder / name, data, durably=self._is_durable)

    def read(self, name: str) -> bytes | None:
        with suppress(FileNotFoundError):
            return (self._folder / name).read_bytes()
        return None

    def sizes(self) -> dict[str, int]:
        return {file.name: file.stat().st_size for file in self._folder.glob("*") if file.suffix != ".new"}

    def delete(self, name: str) -> None:
        (self._folder / name).unlink(missing_ok=True)


class PictureFolder(_Folder):
    _name, _is_durable = "pictures", True


class CacheFolder(_Folder):
    _name, _is_durable = "cache", False
