"""The file that speeds up recovery. It is only a cache: one that does not match its journal is ignored."""

from typing import Self
from zlib import crc32

from msgspec import DecodeError, Struct, msgpack, structs

from wage.journal.timeline import SavedTimeline
from wage.release import CODE_HASH, RELEASE

_PREFIX_BYTES = len(CODE_HASH) + 4


class Checkpoint(Struct, frozen=True, array_like=True):
    """The game as it was when its journal had `size` bytes, with this checksum."""

    release: str
    size: int
    checksum: int
    bookmark: SavedTimeline
    """The saved timeline to resume from."""
    server: bytes = b""
    """The server's own state at that moment, which this package does not interpret."""
    extensions: dict[str, bytes] = {}
    """A hash of the code of each of the game's extensions."""

    def to_bytes(self, server: bytes) -> bytes:
        """Encode the checkpoint together with the server's own state."""
        packed = msgpack.encode(structs.replace(self, server=server))
        return _prefix(packed) + packed

    @classmethod
    def of(cls, journal: bytes, data: bytes) -> Self | None:
        """Decode a checkpoint. None if it is corrupt, other code wrote it, or it does not match `journal`."""
        packed = data[_PREFIX_BYTES:]
        if data[:_PREFIX_BYTES] != _prefix(packed):
            return None
        try:
            checkpoint = msgpack.decode(packed, type=cls)
        except DecodeError:
            return None
        before = memoryview(journal)[: checkpoint.size]
        fits = len(before) == checkpoint.size and crc32(before) == checkpoint.checksum
        return checkpoint if fits and checkpoint.release == RELEASE else None


def _prefix(packed: bytes) -> bytes:
    """A hash of WAGE's source, and a checksum.

    Another version of the code might decode the same bytes without an error, but give them another meaning.
    """
    return CODE_HASH + crc32(packed).to_bytes(4, "little")
