"""From a journal's bytes to its header and records."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from msgspec import DecodeError, ValidationError, msgpack

from wage import semantics
from wage.i18n import tr
from wage.journal.errors import Damage, JournalError, NewerJournal
from wage.journal.frames import PREAMBLE, frame, frames, sampled_frames
from wage.journal.records import (
    Batch,
    Header,
    RawServerRecord,
    Record,
    StepRecord,
    TickRun,
    decode_record,
    is_private,
    steps_in,
    without_first,
)

Source = bytes | str | os.PathLike[str]

_batches = msgpack.Decoder(Batch)
_SEARCH_STRIDE = 64


@dataclass(frozen=True, slots=True)
class Journal:
    """The decoded contents of a journal."""

    header: Header
    records: list[Record]
    torn_bytes: int
    """How much was dropped from the end: a write that a crash cut short."""


class JournalReader:
    """Gives a journal's records a commit at a time, checking as it goes. Raises `JournalError`."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._seq = 0
        for start, end, payload in frames(data):
            with _decoding(start):
                self.header = _read_header(payload)
            self.offset = end
            """The end of the last commit that was given."""
            return
        raise Damage(len(PREAMBLE), tr("the header is cut short or spoilt"))

    def skip_to(self, offset: int, seq: int) -> None:
        """Go on from the end of a commit, whose last step was `seq`."""
        self.offset, self._seq = offset, seq

    def __iter__(self) -> Iterator[list[Record]]:
        for start, end, payload in frames(self._data, self.offset):
            with _decoding(start):
                batch = _batches.decode(payload)
                if batch.after != self._seq:
                    raise Damage(start, f"input {batch.after + 1} comes where input {self._seq + 1} should")
                records = _read_records(batch, self.header)
            self.skip_to(end, self._seq + sum(map(steps_in, records)))
            yield records


def read_journal(source: Source, *, runs: bool = False) -> Journal:
    """Read and check a journal, given as a path or as its bytes. Raises `JournalError`.

    Each tick is a record of its own, unless `runs` keeps each `TickRun` whole.
    """
    data = bytes_of(source)
    reader = JournalReader(data)
    records = [record for commit in reader for record in commit]
    if not runs:
        records = [
            one for whole in records for one in (whole.ticks() if isinstance(whole, TickRun) else [whole])
        ]
    return Journal(reader.header, records, torn_bytes=len(data) - reader.offset)


def steps_after(data: bytes, seq: int) -> Iterator[StepRecord | None]:
    """The steps that follow `seq`, in a journal known to be intact. Yields None as it looks for the first."""
    start = len(PREAMBLE)
    for offset, payload in islice(sampled_frames(data, _SEARCH_STRIDE), 1, None):
        if _batches.decode(payload).after > seq:
            break
        start = offset
        yield None
    for _, _, payload in islice(frames(data, start), start == len(PREAMBLE), None):
        batch = _batches.decode(payload)
        yield None
        yield from without_first(seq - batch.after, filter(None, map(decode_record, batch.records)))


def server_records(data: bytes) -> Iterator[RawServerRecord]:
    """A journal's server records, read without replaying its game. Raises `JournalError`."""
    return (
        record for commit in JournalReader(data) for record in commit if isinstance(record, RawServerRecord)
    )


notes = server_records  # Its name in release 0.1.0.


def export(data: bytes) -> bytes:
    """A copy of a journal without its server records, which hold secrets, so that it can be shared."""
    found = frames(data)
    parts = [PREAMBLE, frame(next((payload for _, _, payload in found), b""))]
    for start, _, payload in found:
        with _decoding(start):
            batch = _batches.decode(payload)
            if public := [raw for raw in batch.records if not is_private(raw)]:
                parts.append(frame(msgpack.encode(Batch(batch.after, public))))
    return b"".join(parts)


def bytes_of(source: Source) -> bytes:
    try:
        return source if isinstance(source, bytes) else Path(source).read_bytes()
    except OSError as error:
        raise JournalError(f"Cannot read {source!s}: {error.strerror}.") from None


@contextmanager
def _decoding(offset: int) -> Iterator[None]:
    try:
        yield
    except (DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Damage(offset, tr("a frame cannot be decoded ({cause})", cause=error)) from None


def _read_header(payload: bytes) -> Header:
    header = msgpack.decode(payload, type=Header)
    if header.semantics > semantics.SEMANTICS:
        raise NewerJournal(
            tr(
                "WAGE {version} played this game by engine semantics {semantics}, and this WAGE "
                "knows up to {newest}. Upgrade WAGE.",
                version=header.wage,
                semantics=header.semantics,
                newest=semantics.SEMANTICS,
            )
        )
    if header.semantics < 1:
        raise Damage(len(PREAMBLE), f"there is no semantics {header.semantics}")
    return header


def _read_records(batch: Batch, header: Header) -> list[Record]:
    try:
        return [record for raw in batch.records if (record := decode_record(raw)) is not None]
    except ValidationError as error:
        # The checksum is right, so this is not damage: a later release wrote the record.
        raise NewerJournal(
            tr(
                "WAGE {version} wrote a record after input {number} that this WAGE does not know "
                "({cause}). Upgrade WAGE.",
                version=header.wage,
                number=batch.after,
                cause=error,
            )
        ) from None
