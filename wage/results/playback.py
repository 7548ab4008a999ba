"""Following as much of a journal as can be trusted."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Literal, TypeVar

from msgspec import Struct, ValidationError, convert

from wage.engine import Game, inputs
from wage.journal import Damage, Divergence, Journal, JournalError, Recovery, Retelling, read_journal
from wage.journal.records import Digest, Entry, Header, Mask, NamedInput, Note, Record, Step
from wage.journal.salvage import stored_outcome
from wage.results.history import Story

S = TypeVar("S", bound=Story)


class Flaw(Struct, omit_defaults=True):
    """Why less than the whole file was followed."""

    kind: Literal["damage", "divergence", "torn", "unplayable"]
    message: str
    byte: int | None = None
    tick: int | None = None


class _Companions(Struct, rename="camel"):
    player_id: str
    names: list[str]


def tell(data: bytes, begin: Callable[[Header, Game], S]) -> tuple[S, Flaw | None]:
    """Verify a journal, and give the story of its game as it stands, with what was undone left out.

    Raises `JournalError` only if there is no game to tell of.
    """
    journal, sound, flaw = _sound_part(data)
    recovery = Recovery(sound)
    # With nothing undone, the game as it happened is the game as it stands, and one pass does for both.
    revised = any(isinstance(record, Mask) for record in journal.records)
    story = None if revised else begin(journal.header, recovery.game)
    try:
        for step in recovery:
            if story and isinstance(step, Entry):
                story.take(recovery.seq, step, "played")
            else:
                recovery.game.drain()
    except Divergence as error:
        if isinstance(error.__cause__, MemoryError):
            raise error.__cause__ from None  # It says nothing about the journal.
        flaw = Flaw("divergence", str(error), tick=error.tick)
        journal, story = replace(journal, records=_vouched_for(journal.records, recovery.seq)), None
    if story is None:
        retelling = Retelling(journal)
        story = begin(journal.header, retelling.game)
        for told in retelling:
            story.take(*told)
    story.companions = _companions(journal.records)
    if flaw and flaw.kind != "torn":
        story.stored_outcome = stored_outcome(data)
    return story, flaw


def _sound_part(data: bytes) -> tuple[Journal, bytes, Flaw | None]:
    try:
        journal = read_journal(data)
    except Damage as damage:
        sound = data[: damage.offset]
        try:
            return read_journal(sound), sound, Flaw("damage", str(damage), byte=damage.offset)
        except JournalError:
            raise damage from None
    if not journal.torn_bytes:
        return journal, data, None
    end = len(data) - journal.torn_bytes
    message = (
        f"The journal stops in mid-write at byte {end}. Its last {journal.torn_bytes} bytes were left out."
    )
    return journal, data, Flaw("torn", message, byte=end)


def _vouched_for(records: list[Record], diverged_seq: int) -> list[Record]:
    """Up to the last hash that held, or else the start. A replay goes wrong some time before it shows."""
    seq = kept = 0
    for index, record in enumerate(records, start=1):
        seq += isinstance(record, Step)
        if seq >= diverged_seq:
            break
        if isinstance(record, Digest) or (isinstance(record, NamedInput) and record.input == inputs.Start()):
            kept = index
    return records[:kept]


def _companions(records: list[Record]) -> dict[str, list[str]]:
    """Who shared each phone. It is among the server's own records, which an exported journal is without."""
    found = {}
    for record in records:
        if isinstance(record, Note) and record.body.get("type") == "companions":
            with suppress(ValidationError):
                note = convert(record.body, _Companions)
                found[note.player_id] = note.names
    return found
