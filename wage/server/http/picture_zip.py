"""A session's photos and its questions' pictures as a zip, streamed so that it is never all in memory."""

import io
import re
import zipfile
from collections import Counter
from collections.abc import AsyncIterator, Iterator

from typing_extensions import Buffer

from wage.i18n import tr, translate, trc
from wage.server.session.session import Session
from wage.server.session.state.pictures import photo_file

_STATUSES = {
    "waiting": trc("a photo's verdict", "waiting"),
    "accepted": trc("a photo's verdict", "accepted"),
    "rejected": trc("a photo's verdict", "rejected"),
    "unneeded": trc("a photo's verdict", "unneeded"),
}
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


async def picture_zip(session: Session, language: str) -> AsyncIterator[bytes]:
    pipe, uses = _Pipe(), Counter[str]()
    with zipfile.ZipFile(pipe, "w") as archive:
        for path, stored_name in list(_entries(session, language)):
            if data := await session.pictures.read(stored_name):
                uses[path.casefold()] += 1
                number = f" {count}" if (count := uses[path.casefold()]) > 1 else ""
                archive.writestr(f"{path}{number}.{stored_name.rpartition('.')[2]}", data)
                yield pipe.drain()
    yield pipe.drain()


def _entries(session: Session, language: str) -> Iterator[tuple[str, str]]:
    """Each file's path in the zip, less its suffix, and its name in the store."""
    for photo in session.photos.of_all_games():
        folder = _file_name(translate(tr("game {number}", number=photo.game_number), language))
        status = _file_name(translate(_STATUSES.get(photo.status, photo.status), language))
        name = f"{_file_name(photo.zone_name)} ({status})"
        yield f"{folder}/{_file_name(photo.taker)}/{name}", photo_file(photo.id)
    folder = _file_name(translate(trc("a folder of pictures", "clues"), language))
    for zone in session.views.host_setup()["venue"]["zones"]:
        if zone["challenge"] and "picture" in zone["challenge"]:
            yield f"{folder}/{_file_name(zone['name'])}", zone["challenge"]["picture"]


def _file_name(text: str) -> str:
    """A name that every system takes, and that stays in its folder."""
    short = text.encode(errors="replace")[:_MAX_NAME_BYTES].decode(errors="ignore")
    name = _NOT_IN_A_FILE_NAME.sub("_", short).strip(". ")
    return f"_{name}" if not name or _WINDOWS_DEVICE.fullmatch(name) else name
