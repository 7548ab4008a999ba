"""A journal's bytes: a signature, a format version, then checksummed frames."""

import struct
from collections.abc import Iterator
from itertools import islice
from zlib import crc32

from wage.i18n import tr
from wage.journal.errors import Damage, JournalError, NewerJournal

FORMAT = 1

# As in PNG, the signature has bytes that a transfer in text mode would change, so that one is detected.
_SIGNATURE = b"\x89WAGE\r\n\x1a"
_WORD = struct.Struct("<I")
_LENGTH_AND_SUM = struct.Struct("<II")
_HEAD_SIZE = _LENGTH_AND_SUM.size + _WORD.size

# After a damaged frame head, the next is searched for byte by byte. The search gives up after this many.
_MAX_SEARCH_BYTES = 256 * 1024

PREAMBLE = _SIGNATURE + _WORD.pack(FORMAT)


def frame(payload: bytes) -> bytes:
    head = _LENGTH_AND_SUM.pack(len(payload), crc32(payload))
    # The head has a checksum of its own, or a damaged length could look like a torn tail
    # (a last write that a crash cut short), and the rest of the game would be dropped silently.
    return head + _WORD.pack(crc32(head)) + payload


def frames(data: bytes, start: int = len(PREAMBLE)) -> Iterator[tuple[int, int, bytes]]:
    """Each whole frame's start, end and payload. Stops at a torn tail; raises `Damage` for anything worse."""
    _check_preamble(data)
    while (body := start + _HEAD_SIZE) <= len(data):
        head = data[start : start + _LENGTH_AND_SUM.size]
        if data[start + len(head) : body] != _WORD.pack(crc32(head)):
            return _expect_nothing_after(data, start, body)
        length, checksum = _LENGTH_AND_SUM.unpack(head)
        end = body + length
        payload = data[body:end]
        if len(payload) < length or crc32(payload) != checksum:
            return _expect_nothing_after(data, start, end)
        yield start, end, payload
        start = end
    return None


def sampled_frames(data: bytes, stride: int) -> Iterator[tuple[int, bytes]]:
    """The start and the payload of every `stride`th frame. The frames between are not checked."""
    start, passed = len(PREAMBLE), 0
    while start + _HEAD_SIZE <= len(data):
        if passed % stride == 0:
            yield from ((start, payload) for _, _, payload in islice(frames(data, start), 1))
        start += _HEAD_SIZE + _WORD.unpack_from(data, start)[0]
        passed += 1


def intact_payloads(data: bytes) -> Iterator[bytes]:
    """The payload of each frame whose checksums hold, on either side of any damage."""
    start, searched = len(PREAMBLE), 0
    while data.startswith(PREAMBLE) and start < len(data) and searched < _MAX_SEARCH_BYTES:
        head, body = data[start : start + _LENGTH_AND_SUM.size], start + _HEAD_SIZE
        if data[start + len(head) : body] != _WORD.pack(crc32(head)):
            start, searched = start + 1, searched + 1
            continue
        length, checksum = _LENGTH_AND_SUM.unpack(head)
        start = body + length
        if crc32(payload := data[body:start]) == checksum:
            yield payload


def _check_preamble(data: bytes) -> None:
    if not data.startswith(_SIGNATURE) or len(data) < len(PREAMBLE):
        if data[:8].lstrip(b"\xef\xbb\xbf\xbd\xc2\x89").startswith(b"WAGE"):
            raise JournalError(
                tr("This journal was cut short, or changed by being saved as text. Copy it again.")
            )
        if data.startswith(b"PK\3\4"):
            raise JournalError(tr("This is a zip file. Unpack it, and open one of the journals inside."))
        raise JournalError(tr("This is not a WAGE journal.") if data else tr("The file is empty."))
    (version,) = _WORD.unpack_from(data, len(_SIGNATURE))
    if version > FORMAT:
        raise NewerJournal(
            tr(
                "This journal is in format {format}, and this WAGE reads up to format {newest}. "
                "Upgrade WAGE.",
                format=version,
                newest=FORMAT,
            )
        )
    if version < 1:
        raise Damage(len(_SIGNATURE), "there is no format 0")


def _expect_nothing_after(data: bytes, start: int, end: int) -> None:
    # A power cut can leave a file at its new length with zeros where its last writes should be.
    if data[end:].strip(b"\0"):
        raise Damage(start, tr("a checksum is wrong"))
