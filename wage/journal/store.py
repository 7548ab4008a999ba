"""Where journals are kept."""

import time
from typing import Protocol, runtime_checkable

from wage.journal.errors import StorageError


class Store(Protocol):
    """Holds journals by session code and game number. Any method may raise `StorageError`."""

    async def sessions(self) -> list[str]:
        """The code of every session that is stored."""

    async def games(self, code: str) -> list[int]:
        """The numbers of a session's journals, in order. Empty if there is no such session."""

    async def written_at(self, code: str, game_number: int) -> float:
        """When a journal last changed, in seconds since 1970."""

    async def claim(self, code: str) -> bool:
        """Reserve a code for a new session. False if the code is taken."""

    async def append(self, code: str, game_number: int, data: bytes) -> None:
        """Add all of `data` or none. Once this returns, the data outlives the process.

        A session has one append under way at a time, and never returns to a game once a later one is stored.
        """

    async def is_ours(self, code: str) -> bool:
        """False once another server may be running the session, which only a shared store can report."""

    async def read(self, code: str, game_number: int) -> bytes:
        """A whole journal."""

    async def reopen(self, code: str, game_number: int, size: int) -> None:
        """Cut a stored journal to `size` bytes, and have appends go on from there."""

    async def release(self, code: str) -> None:
        """Nothing more is appended to this session until it is reopened."""

    async def write_checkpoint(self, code: str, data: bytes) -> None:
        """Replace the session's one checkpoint. It is a cache, so a power cut may lose or corrupt it."""

    async def read_checkpoint(self, code: str) -> bytes | None:
        """None if there is none that can be read."""

    async def write_picture(self, code: str, name: str, data: bytes) -> None:
        """Keep a file beside a session's journals. Once this returns, it outlives the process."""

    async def read_picture(self, code: str, name: str) -> bytes | None:
        """None if there is no such picture."""

    async def picture_sizes(self, code: str) -> dict[str, int]:
        """The size of each of a session's pictures, by name."""

    async def delete_picture(self, code: str, name: str) -> None:
        """Remove a picture, if it is there."""

    async def delete(self, code: str) -> None:
        """Remove a session's journals, checkpoint, cached files and pictures, and free its code."""

    async def sync(self) -> None:
        """Make what was appended outlive a power cut. Called every second."""

    async def close(self) -> None:
        """Sync, and close its files or connections."""


@runtime_checkable
class CacheStore(Protocol):
    """A `Store` that also holds named files which can be made again from a session's journals.

    A power cut may lose or corrupt one. With a store that lacks these methods, the server replays more.
    """

    async def write_cached(self, code: str, name: str, data: bytes) -> None: ...

    async def read_cached(self, code: str, name: str) -> bytes | None: ...

    async def cached_sizes(self, code: str) -> dict[str, int]: ...

    async def delete_cached(self, code: str, name: str) -> None: ...


class MemoryStore:
    """A `Store` that keeps journals in memory only."""

    def __init__(self) -> None:
        self._sessions: dict[str, dict[int, bytearray]] = {}
        self._written_at: dict[str, float] = {}
        self._checkpoints: dict[str, bytes] = {}
        self._pictures: dict[str, dict[str, bytes]] = {}
        self._cached: dict[str, dict[str, bytes]] = {}

    async def sessions(self) -> list[str]:
        return sorted(self._sessions)

    async def games(self, code: str) -> list[int]:
        return sorted(self._sessions.get(code, ()))

    async def written_at(self, code: str, game_number: int) -> float:
        self._journal(code, game_number)
        return self._written_at[code]

    async def claim(self, code: str) -> bool:
        if code in self._sessions:
            return False
        self._sessions[code] = {}
        return True

    async def append(self, code: str, game_number: int, data: bytes) -> None:
        self._sessions[code].setdefault(game_number, bytearray()).extend(data)
        self._written_at[code] = time.time()

    async def is_ours(self, code: str) -> bool:
        return True

    async def read(self, code: str, game_number: int) -> bytes:
        return bytes(self._journal(code, game_number))

    async def reopen(self, code: str, game_number: int, size: int) -> None:
        del self._journal(code, game_number)[size:]

    async def release(self, code: str) -> None:
        pass

    async def write_checkpoint(self, code: str, data: bytes) -> None:
        self._checkpoints[code] = data

    async def read_checkpoint(self, code: str) -> bytes | None:
        return self._checkpoints.get(code)

    async def write_cached(self, code: str, name: str, data: bytes) -> None:
        if code in self._sessions:
            self._cached.setdefault(code, {})[name] = data

    async def read_cached(self, code: str, name: str) -> bytes | None:
        return self._cached.get(code, {}).get(name)

    async def cached_sizes(self, code: str) -> dict[str, int]:
        return {name: len(data) for name, data in self._cached.get(code, {}).items()}

    async def delete_cached(self, code: str, name: str) -> None:
        self._cached.get(code, {}).pop(name, None)

    async def write_picture(self, code: str, name: str, data: bytes) -> None:
        self._pictures.setdefault(code, {})[name] = data

    async def read_picture(self, code: str, name: str) -> bytes | None:
        return self._pictures.get(code, {}).get(name)

    async def picture_sizes(self, code: str) -> dict[str, int]:
        return {name: len(data) for name, data in self._pictures.get(code, {}).items()}

    async def delete_picture(self, code: str, name: str) -> None:
        self._pictures.get(code, {}).pop(name, None)

    async def delete(self, code: str) -> None:
        for kept in (self._sessions, self._written_at, self._checkpoints, self._cached, self._pictures):
            kept.pop(code, None)

    async def sync(self) -> None:
        pass

    async def close(self) -> None:
        pass

    def _journal(self, code: str, game_number: int) -> bytearray:
        try:
            return self._sessions[code][game_number]
        except KeyError:
            raise StorageError("No such journal") from None
