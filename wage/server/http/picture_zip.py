"""A session's photos and its questions' pictures as a zip, streamed so that it is never all in memory."""

import io
import re
import zipfile
from collections import Counter
from collections.abc import AsyncIterator, Iterator

from typing_extensions import Buffer

from wage.server.session.session import Session
from wage.server.session.state.pictures import photo_file

_MAX_NAME_BYTES = 100
_NOT_IN_A_FILE_NAME = re.compile(r'[\\/:*?"<>|\x00-\x1f]')
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)\d)(\..*)?", re.IGNORECASE)


class _Pipe(io.RawIOBase):
    """It cannot seek, so `ZipFile` never goes back to bytes that have been sent."""

    def __init__(self) -> None:
        self._parts: list[bytes] = []

    def write(self, data: Buffer) -> int:
        self._parts.append(part := bytes(data))
        return len(part)

    def drain(self) -> bytes:
        parts, self._parts = self._parts, []
        return b"".join(parts)


async def picture_zip(session: Session) -> AsyncIterator[bytes]:
    pipe, uses = _Pipe(), Counter[str]()
    with zipfile.ZipFile(pipe, "w") as archive:
        for path, stored_name in list(_entries(session)):
            if data := await session.pictures.read(stored_name):
                uses[path.casefold()] += 1
                number = f" {count}" if (count := uses[path.casefold()]) > 1 else ""
                archive.writestr(f"{path}{number}.{stored_name.rpartition('.')[2]}", data)
                yield pipe.drain()
    yield pipe.drain()


def _entries(session: Session) -> Iterator[tuple[str, str]]:
    """Each file's path in the zip, less its suffix, and its name in the store."""
    for photo in session.photos.of_all_games():
        name = f"{_file_name(photo.zone_name)} ({photo.status})"
        yield f"game {photo.game_number}/{_file_name(photo.taker)}/{name}", photo_file(photo.id)
    for zone in session.views.host_setup()["venue"]["zones"]:
        if zone["challenge"] and "picture" in zone["challenge"]:
            yield f"clues/{_file_name(zone['name'])}", zone["challenge"]["picture"]


def _file_name(text: str) -> str:
    """A name that every system takes, and that stays in its folder."""
    short = text.encode(errors="replace")[:_MAX_NAME_BYTES].decode(errors="ignore")
    name = _NOT_IN_A_FILE_NAME.sub("_", short).strip(". ")
    return f"_{name}" if not name or _WINDOWS_DEVICE.fullmatch(name) else name
