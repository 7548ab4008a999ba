"""A session's picture files: questions' pictures, overlays and players' photos. They are deleted with it."""

import asyncio

from wage.i18n import tr, trn
from wage.journal import Store
from wage.refusal import Refusal, RefusalCode
from wage.server.session.state.writer import RecordWriter
from wage.server.settings import MIB, Limits
from wage.server.storage.saved_rulesets import SavedRulesets

_PHOTO_PREFIX = "photo-"


def photo_file(photo_id: str) -> str:
    """No question's picture has such a name, so the route for those cannot give a photo."""
    return f"{_PHOTO_PREFIX}{photo_id}.jpg"


class SessionPictures:
    def __init__(self, code: str, store: Store, writer: RecordWriter, limits: Limits) -> None:
        self.host_limit_bytes: int | None = None
        """What the operator allows the session's named host, of pictures and photos together."""
        self._code = code
        self._store = store
        self._writer = writer
        self._limits = limits
        self._sizes: dict[str, int] | None = None
        self._changing = asyncio.Lock()

    async def sizes(self) -> dict[str, int]:
        """Of each stored file, by its name."""
        if self._sizes is None:
            stored = await self._store.picture_sizes(self._code)
            self._sizes = stored if self._sizes is None else self._sizes
        return self._sizes

    async def read(self, name: str) -> bytes | None:
        return await self._store.read_picture(self._code, name) if name in await self.sizes() else None

    async def copy_to_library(self, names: list[str], rulesets: SavedRulesets) -> None:
        for name in names:
            if data := await self.read(name):
                await rulesets.write_picture(name, data)

    async def check_room(self, *, for_photo: bool, size: int = 0) -> None:
        """Raises a `Refusal` unless one more fits. Photos and the host's pictures have a limit each."""
        limits, stored = self._limits, await self.sizes()
        sizes = [size for name, size in stored.items() if name.startswith(_PHOTO_PREFIX) == for_photo]
        count, total = limits.pictures, limits.stored_picture_bytes
        if for_photo:
            count, total = limits.photos, limits.stored_photo_bytes
        if len(sizes) >= count:
            message = (
                trn(
                    "This session has reached its limit of {count:,} photo.",
                    "This session has reached its limit of {count:,} photos.",
                    count,
                )
                if for_photo
                else trn(
                    "This session has reached its limit of {count:,} picture.",
                    "This session has reached its limit of {count:,} pictures.",
                    count,
                )
            )
            raise Refusal(RefusalCode.TOO_MANY_PICTURES, message, limit=count)
        if sum(sizes) + size > total:
            message = (
                tr("This session has reached its limit of {size:g} MiB of photos.", size=total / MIB)
                if for_photo
                else tr("This session has reached its limit of {size:g} MiB of pictures.", size=total / MIB)
            )
            raise Refusal(RefusalCode.TOO_MANY_PICTURES, message, limit=total)
        if (allowed := self.host_limit_bytes) is not None and sum(stored.values()) + size > allowed:
            message = tr(
                "This session has reached its host's limit of {limit:g} MiB of pictures and photos.",
                limit=allowed / MIB,
            )
            raise Refusal(RefusalCode.TOO_MANY_PICTURES, message, limit=allowed)

    async def write(self, name: str, data: bytes) -> bool:
        """Store a file durably. False if it was there already. Raises a `Refusal` or a `StorageError`."""
        async with self._changing:
            if name in (sizes := await self.sizes()):
                return False
            await self.check_room(for_photo=name.startswith(_PHOTO_PREFIX), size=len(data))
            self._writer.check_open()
            await self._store.write_picture(self._code, name, data)
            sizes[name] = len(data)
            return True

    async def delete(self, name: str) -> None:
        async with self._changing:
            if name in (sizes := await self.sizes()):
                await self._store.delete_picture(self._code, name)
                del sizes[name]

    async def wait_for_changes(self) -> None:
        """Before the session is deleted, so that no write can come after that."""
        async with self._changing:
            pass
