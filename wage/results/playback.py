"""Replays as much of a journal as can be trusted, to build the game's history."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Literal, TypeVar

from msgspec import Struct, ValidationError, convert

from wage.engine import Game, inputs
from wage.journal import CorrectedReplay, Damage, Divergence, Journal, JournalError, Recovery, read_journal
from wage.journal.records import (
    Digest,
    Header,
    InputRecord,
    NamedInput,
    RawServerRecord,
    Record,
    UndoRecord,
    steps_in,
)
from wage.journal.salvage import stored_outcome
from wage.results.history import GameHistory

S = TypeVar("S", bound=GameHistory)


class Flaw(Struct, omit_defaults=True):
    """Why only part of a journal, or none, could be replayed."""

    kind: Literal["damage", "divergence", "torn", "unplayable"]
    """`torn`: a crash cut the last write short, and nothing that was acknowledged is missing. `unplayable`:
    nothing could be replayed, so there are no distances, times or events."""
    message: str
    byte: int | None = None
    tick: int | None = None


class _Companions(Struct, rename="camel"):
    player_id: str
    names: list[str]


def read_history(data: bytes, begin: Callable[[Header, Game], S]) -> tuple[S, Flaw | None]:
    """Verify a journal, and return its game's history without the inputs that were undone.

    `begin` makes the empty history: pass `GameHistory` or a subclass. Raises `JournalError` only if no part
    of the game can be read.
    """
    journal, sound, flaw = _undamaged_part(data)
    recovery = Recovery(sound)
    # If nothing was undone, the pass that verifies the journal can build the history too.
    revised = any(isinstance(record, UndoRecord) for record in journal.records)
    history = None if revised else begin(journal.header, recovery.game)
    try:
        for step in recovery:
            if history and isinstance(step, InputRecord):
                history.take(recovery.seq, step, "played")
            else:
                recovery.game.drain()
    except Divergence as error:
        if isinstance(error.__cause__, MemoryError):
            raise error.__cause__ from None  # It says nothing about the journal.
        flaw = Flaw("divergence", str(error), tick=error.tick)
        journal, history = replace(journal, records=_verified_records(journal.records, recovery.seq)), None
    if history is None:
        corrected = CorrectedReplay(journal)
        history = begin(journal.header, corrected.game)
        for seq, entry, fate in corrected:
            history.take(seq, entry, fate)
    history.conclude()
    history.companions = _companions(journal.records)
    if flaw and flaw.kind != "torn":
        history.stored_outcome = stored_outcome(data)
    return history, flaw


def _undamaged_part(data: bytes) -> tuple[Journal, bytes, Flaw | None]:
    try:
        journal = read_journal(data, runs=True)
    except Damage as damage:
        sound = data[: damage.offset]
        try:
            return read_journal(sound, runs=True), sound, Flaw("damage", str(damage), byte=damage.offset)
        except JournalError:
            raise damage from None
    if not journal.torn_bytes:
        return journal, data, None
    end = len(data) - journal.torn_bytes
    message = (
        f"The journal stops in mid-write at byte {end}. Its last {journal.torn_bytes} bytes were left out."
    )
    return journal, data, Flaw("torn", message, byte=end)


def _verified_records(records: list[Record], diverged_seq: int) -> list[Record]:
    """The records up to the last digest that matched, or else the start. Divergence is detected late."""
    seq = kept = 0
    for index, record in enumerate(records, start=1):
        seq += steps_in(record)
        if seq >= diverged_seq:
            break
        if isinstance(record, Digest) or (isinstance(record, NamedInput) and record.input == inputs.Start()):
            kept = index
    return records[:kept]


def _companions(records: list[Record]) -> dict[str, list[str]]:
    """Who shared each phone, by player id. This is in server records, which an exported journal lacks."""
    found = {}
    for record in records:
        if isinstance(record, RawServerRecord) and record.body.get("type") == "companions":
            with suppress(ValidationError):
                note = convert(record.body, _Companions)
                found[note.player_id] = note.names
    return found
