"""Replays as much of a journal as can be trusted, to build the game's history."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Literal, TypeVar

from msgspec import Struct, ValidationError, convert

from wage.engine import Game, inputs
from wage.i18n import trn
from wage.journal import CorrectedReplay, Damage, Divergence, Recovery
from wage.journal.playback import new_game, undone_by
from wage.journal.reader import JournalReader
from wage.journal.records import (
    Digest,
    Header,
    InputRecord,
    NamedInput,
    RawServerRecord,
    Record,
    StepRecord,
    UndoRecord,
    steps_in,
)
from wage.journal.salvage import stored_outcome
from wage.journal.timeline import Timeline
from wage.results.history import GameHistory
from wage.results.progress import PROGRESS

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
    outline = _Outline.of(data)
    recovery, flaw = Recovery(outline.sound), outline.flaw
    # If nothing was undone, the pass that verifies the journal can build the history too.
    history = None if outline.masks else begin(recovery.header, recovery.game)
    passes, steps = 2 if outline.masks else 1, max(1, outline.steps)
    try:
        for step in recovery:
            if history and isinstance(step, InputRecord):
                history.take(recovery.seq, step, "played")
            else:
                recovery.game.drain()
                PROGRESS.report(recovery.seq / steps / passes)
    except Divergence as error:
        if isinstance(error.__cause__, MemoryError):
            raise error.__cause__ from None  # It says nothing about the journal.
        flaw = Flaw("divergence", str(error), tick=error.tick)
        outline, history = _Outline.of(outline.sound, _count_verified(outline.records(), recovery.seq)), None
    if history is None:
        timeline = Timeline(new_game(recovery.header))
        timeline.undone = undone_by(outline.masks)
        history = begin(recovery.header, timeline.game)
        recorded = (record for record in outline.records() if isinstance(record, StepRecord))
        for seq, entry, fate in CorrectedReplay.onwards(timeline, recorded):
            history.take(seq, entry, fate)
            PROGRESS.report((1 + seq / steps) / 2)
    history.conclude()
    history.companions = outline.companions
    if flaw and flaw.kind != "torn":
        history.stored_outcome = stored_outcome(data)
    return history, flaw


def note_companions(record: RawServerRecord, companions: dict[str, list[str]]) -> None:
    """Who shared each phone, by player id. This is in server records, which an exported journal lacks."""
    if record.body.get("type") == "companions":
        with suppress(ValidationError):
            note = convert(record.body, _Companions)
            companions[note.player_id] = note.names


@dataclass(slots=True)
class _Outline:
    """What must be known of a journal before it is played. Its records are never all in memory."""

    sound: bytes
    """The journal, up to any damage."""
    max_records: int | None
    flaw: Flaw | None = None
    steps: int = 0
    masks: list[UndoRecord] = field(default_factory=list)
    companions: dict[str, list[str]] = field(default_factory=dict)

    @classmethod
    def of(cls, data: bytes, max_records: int | None = None) -> "_Outline":
        outline, reader = cls(data, max_records), JournalReader(data)
        try:
            for record in islice(chain.from_iterable(reader), max_records):
                outline.steps += steps_in(record)
                if isinstance(record, UndoRecord):
                    outline.masks.append(record)
                elif isinstance(record, RawServerRecord):
                    note_companions(record, outline.companions)
        except Damage as damage:
            outline.sound = data[: damage.offset]
            outline.flaw = Flaw("damage", str(damage), byte=damage.offset)
        else:
            if max_records is None and (torn := len(data) - (end := reader.offset)):
                message = trn(
                    "The journal stops in mid-write at byte {offset}. Its last {count} byte was left out.",
                    "The journal stops in mid-write at byte {offset}. Its last {count} bytes were left out.",
                    torn,
                    offset=end,
                )
                outline.flaw = Flaw("torn", message, byte=end)
        return outline

    def records(self) -> Iterator[Record]:
        return islice(chain.from_iterable(JournalReader(self.sound)), self.max_records)


def _count_verified(records: Iterator[Record], diverged_seq: int) -> int:
    """The records up to the last digest that matched, or else the start. Divergence is detected late."""
    seq = kept = 0
    for index, record in enumerate(records, start=1):
        seq += steps_in(record)
        if seq >= diverged_seq:
            break
        if isinstance(record, Digest) or (isinstance(record, NamedInput) and record.input == inputs.Start()):
            kept = index
    return kept
