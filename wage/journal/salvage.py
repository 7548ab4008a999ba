"""What can still be read from a journal that cannot be replayed. Nothing here runs a game's rules."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec import DecodeError, Raw, msgpack

from wage.engine.outcome import Outcome
from wage.journal.frames import PREAMBLE, frame, intact_payloads
from wage.journal.records import Batch, Digest, Header, RawServerRecord, Record, decode_record

_UNDECODABLE = (DecodeError, UnicodeDecodeError, RecursionError)


def stored_outcome(data: bytes) -> Outcome | None:
    """How the game came out, as written when it ended or was last corrected. None if it is not over."""
    for payload in reversed([*intact_payloads(data)]):
        for record in reversed([*_records(payload)]):
            if isinstance(record, Digest):
                return record.outcome
    return None


def stored_header(data: bytes) -> Header | None:
    with suppress(*_UNDECODABLE):
        return msgpack.decode(next(intact_payloads(data), b""), type=Header)
    return None


def stored_server_records(data: bytes) -> Iterator[RawServerRecord]:
    """The server records in intact frames. They may be stale: a damaged frame may have held later ones."""
    return (
        one
        for payload in intact_payloads(data)
        for one in _records(payload)
        if isinstance(one, RawServerRecord)
    )


def without_damaged_frames(data: bytes) -> bytes:
    """A copy with only the intact frames. Reading it reports each gap as a frame out of place."""
    return PREAMBLE + b"".join(map(frame, intact_payloads(data)))


def _records(payload: bytes) -> Iterator[Record]:
    """The records of a frame that this release can decode."""
    raws: list[Raw] = []
    with suppress(*_UNDECODABLE):
        raws = msgpack.decode(payload, type=Batch).records
    for raw in raws:
        with suppress(*_UNDECODABLE):
            if record := decode_record(raw):
                yield record
