"""What a journal's frames hold. Released journals depend on every tag, name and position here."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any

from msgspec import Meta, Raw, Struct, ValidationError, msgpack

from wage.engine.inputs import Fix, Input, Tick
from wage.engine.outcome import Outcome
from wage.engine.state.world import TICK_MS
from wage.i18n import in_english

FIRST_PRIVATE_KIND = 64
"""Kinds from here up never change a game. A replay skips them, known or not, and an export omits them."""
MAX_RUN_TICKS = 3600
"""So that a few bytes of a journal cannot stand for hours of work."""


class Header(Struct, frozen=True, rename="camel"):
    """The first frame: all that is needed to make the game again."""

    wage: str
    semantics: int
    created_at: int
    seed: int
    options: dict[str, Any]
    ruleset: dict[str, Any]
    extensions: dict[str, int] = {}


class Batch(Struct, frozen=True, array_like=True):
    """Every later frame: the records of one commit, which are kept or lost together.

    Inputs and undos are steps, and a step's `seq` is its place among them, from 1. No other record has one,
    so an export keeps the numbering. `after` is the last `seq` before this batch, and reveals a lost frame.
    """

    after: int
    records: list[Raw]


class _Record(Struct, frozen=True, array_like=True):
    pass


class TickMark(_Record, frozen=True, tag=0):
    at_ms: int

    @property
    def input(self) -> Tick:
        return Tick()


class TickRun(TickMark, frozen=True, tag=5):
    """`count` quiet ticks, each a step, exactly a second apart. `at_ms` is the last one's."""

    count: Annotated[int, Meta(ge=1, le=MAX_RUN_TICKS)]

    def ticks(self) -> list[TickMark]:
        return [TickMark(self.at_ms - before * TICK_MS) for before in reversed(range(self.count))]

    def first(self, count: int) -> "TickRun":
        return TickRun(self.at_ms - (self.count - count) * TICK_MS, count)

    def after(self, count: int) -> "TickRun":
        return TickRun(self.at_ms, self.count - count)


class ShortFix(_Record, frozen=True, tag=1):
    """A fix in whole centimetres and degrees, which is all of it that the engine uses."""

    at_ms: int
    player_id: str
    x: int
    y: int
    accuracy: int
    heading: int | None
    age_ms: int = 0

    @property
    def input(self) -> Fix:
        heading = None if self.heading is None else float(self.heading)
        return Fix(self.player_id, self.x / 100, self.y / 100, self.accuracy / 100, heading, self.age_ms)


class NamedInput(_Record, frozen=True, tag=2):
    """Any other input, by tag and field name."""

    at_ms: int
    input: Input


class Digest(_Record, frozen=True, tag=3):
    """The hash of the game's state after the input before this record."""

    tick: int
    value: bytes
    outcome: Outcome | None = None
    """Set if the game has ended. The last digest's outcome is shown when the journal cannot be replayed."""


class UndoRecord(_Record, frozen=True, tag=4):
    """An undo of input `seq`: from here on, the game is as if it had never come. With `on` false, a redo."""

    at_ms: int
    seq: int
    on: bool


class RawServerRecord(_Record, frozen=True, tag=FIRST_PRIVATE_KIND):
    """A server record: something that the server must remember, and that does not affect the game."""

    body: dict[str, Any]


TEXT_PARTS = "textParts"
"""The key of a server record's body under which the parts of its translatable texts are, if it has any."""


InputRecord = TickMark | TickRun | ShortFix | NamedInput
StepRecord = InputRecord | UndoRecord
Record = StepRecord | Digest | RawServerRecord


class _AnyRecord(_Record, frozen=True):
    kind: int


_known: msgpack.Decoder[Record] = msgpack.Decoder(Record)
_named = msgpack.Decoder(NamedInput)
_any = msgpack.Decoder(_AnyRecord)


def entry_for(input: Input, at_ms: int) -> InputRecord:
    """The record of an input. Its `input` is exactly what a reader will get back."""
    match input:
        case Tick():
            return TickMark(at_ms)
        case Fix():
            return short_fix(input, at_ms)
        case _:
            return _named.decode(msgpack.encode(NamedInput(at_ms, input), enc_hook=in_english))


def short_fix(fix: Fix, at_ms: int) -> ShortFix:
    x, y, degrees = (
        round(fix.x * 100),
        round(fix.y * 100),
        None if fix.heading is None else round(fix.heading),
    )
    return ShortFix(at_ms, fix.player_id, x, y, round(fix.accuracy * 100), degrees, fix.age_ms)


def steps_in(record: Record) -> int:
    """How many values of `seq` a record takes."""
    return record.count if isinstance(record, TickRun) else isinstance(record, StepRecord)


def without_first(count: int, records: Iterable[Record]) -> Iterator[StepRecord]:
    """The steps among some records, less the first `count`."""
    for record in records:
        if isinstance(record, StepRecord):
            if count <= 0:
                yield record
            elif isinstance(record, TickRun) and count < record.count:
                yield record.after(count)
            count -= steps_in(record)


def decode_record(raw: Raw) -> Record | None:
    """The record, or None for a private kind that this release does not know."""
    try:
        return _known.decode(raw)
    except ValidationError:
        if is_private(raw):
            return None
        raise


def is_private(raw: Raw) -> bool:
    return _any.decode(raw).kind >= FIRST_PRIVATE_KIND
