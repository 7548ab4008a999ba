"""Applying inputs to a live game, and buffering their records until a store has them."""

import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from typing import Self
from zlib import crc32

from msgspec import Raw, Struct, msgpack, to_builtins

from wage.engine import Game
from wage.engine.inputs import Fix, Input
from wage.engine.state.world import TICK_MS
from wage.i18n import in_english
from wage.i18n.storing import PartsCollector
from wage.journal.checkpoint import Checkpoint
from wage.journal.frames import PREAMBLE, frame
from wage.journal.records import (
    MAX_RUN_TICKS,
    TEXT_PARTS,
    Batch,
    Digest,
    Header,
    InputRecord,
    RawServerRecord,
    Record,
    StepRecord,
    TickMark,
    TickRun,
    UndoRecord,
    entry_for,
    short_fix,
)
from wage.journal.timeline import Timeline
from wage.journal.undo import Revision
from wage.refusal import Refusal
from wage.release import RELEASE

DIGEST_EVERY_TICKS = 60

# Once a game is this old, its quiet ticks are stored in runs, and a minute of them can wait for a commit.
_encode = msgpack.Encoder(enc_hook=in_english).encode

RUNS_FROM_TICK = 3600
MAX_WAITING_TICKS = 60
_MAX_DRIFT_MS = 200  # A quiet tick that is this near to a second after the last is timed exactly so.

# These bound the work of a roll-back, which blocks the event loop.
SAVE_TIMELINE_EVERY_TICKS = 10
SAVE_TIMELINE_EVERY_INPUTS = 1000


@dataclass(frozen=True, slots=True)
class Commit:
    """Bytes to append to the journal, which then holds every step up to `seq`, with this size and CRC."""

    data: bytes
    seq: int
    size: int
    checksum: int


class Recorder:
    """Applies inputs to a new game and records those that it accepts. It does no I/O.

    Its owner calls `take`, stores the bytes, and then calls `confirm` or `abandon`. Inputs may be applied in
    between. A roll-back or an undo replaces `game` with another object, so keep no reference to it.
    """

    created_at: int
    """From the header. Only the recorder of a new journal has it."""

    def __init__(self, game: Game) -> None:
        created_at = round(time.time() * 1000)
        options = dict(game.world.options)
        document, extensions = game.ruleset.document, game.extension_versions
        header = Header(RELEASE, game.semantics, created_at, game.seed, options, document, extensions)
        self.created_at = created_at
        self._begin(Timeline(game), PREAMBLE + frame(_encode(header)), stored=b"")

    @classmethod
    def resuming(cls, timeline: Timeline, stored: bytes | memoryview) -> Self:
        """Continue a journal that a store already has."""
        recorder = cls.__new__(cls)
        recorder._begin(timeline, b"", stored)
        return recorder

    def _begin(self, timeline: Timeline, header_bytes: bytes, stored: bytes | memoryview) -> None:
        self.timeline = timeline
        self._header_bytes = header_bytes
        self._unwritten: list[Record] = []
        self._taken = self._confirmed = Commit(b"", timeline.seq, len(stored), crc32(stored))
        # The first saved timeline is never ahead of the store, so a roll-back needs nothing from a store
        # that may just have failed. `_recent_steps` holds every step after it.
        self._saved_timelines = [timeline.save()]
        self._recent_steps: list[StepRecord] = []
        self._is_digest_due = False
        self.quiet_ticks = 0
        """How many ticks it has stored in runs. They cost a replay next to nothing."""

    @property
    def game(self) -> Game:
        return self.timeline.game

    @property
    def seq(self) -> int:
        return self.timeline.seq

    @property
    def stored(self) -> bool:
        """Whether the journal's header has reached the store."""
        return not self._header_bytes

    @property
    def behind(self) -> bool:
        """Whether `take` has anything new to give."""
        return bool(self._unwritten or self._header_bytes)

    @property
    def can_wait(self) -> bool:
        """Whether all that `take` would give is a few quiet ticks. A crash would only set the clock back."""
        waiting = self._unwritten
        return (
            self.stored
            and 0 < len(waiting) < MAX_WAITING_TICKS
            and all(type(one) is TickRun for one in waiting)
        )

    def apply(
        self,
        inputs: Sequence[Input],
        at_ms: int,
        watch: AbstractContextManager[None] | None = None,
        verify: Callable[[Game], object] | None = None,
    ) -> Refusal | None:
        """Apply all of the inputs or none. If the game raises, it is rolled back and the error re-raised.

        `watch` is a watchdog that may interrupt the game anywhere. It is exited before any roll-back.
        `verify` is called under it once the inputs are applied, and may raise to have them rolled back.
        """
        seq, written = self.seq, len(self._unwritten)
        refusal = None
        try:
            with watch or nullcontext():
                for input in inputs:
                    if refusal := self._record(entry_for(input, at_ms)):
                        break
                if verify and not refusal:
                    verify(self.game)
        except Exception:
            self._roll_back(seq, written)
            raise
        if refusal and self.seq > seq:
            self._roll_back(seq, written)
        return refusal

    def apply_fix(self, fix: Fix, at_ms: int) -> Refusal | None:
        """As `apply`, for one fix in a game whose fixes run no rules, so that it cannot end the game."""
        timeline, entry = self.timeline, short_fix(fix, at_ms)
        try:
            if refusal := timeline.game.apply(entry.input, at_ms):
                return refusal
        except Exception:
            self._roll_back(timeline.seq, len(self._unwritten))
            raise
        timeline.seq += 1
        self._recent_steps.append(entry)
        self._unwritten.append(entry)
        if timeline.seq - self._saved_timelines[-1].at.seq >= SAVE_TIMELINE_EVERY_INPUTS:
            self._saved_timelines.append(timeline.save())
        return None

    def pass_quiet_ticks(self, count: int, at_ms: int) -> None:
        """Apply and record ticks that are known to be quiet. They are a second apart, the last at `at_ms`."""
        run = TickRun(at_ms, count)
        self.timeline.feed(run)
        self._recent_steps += [TickRun(at_ms - before * TICK_MS, 1) for before in reversed(range(count))]
        self._unwritten.append(run)
        self.quiet_ticks += count
        self._is_digest_due = True
        self.save_timeline()

    def save_timeline(self) -> None:
        """Save the timeline in memory, so that a roll-back need not replay what was applied so far."""
        if self._saved_timelines[-1].at.seq < self.seq:
            self._saved_timelines.append(self.timeline.save())

    bookmark = save_timeline  # Its name in release 0.1.0.

    def step_after(self, seq: int) -> StepRecord | None:
        """The step that follows `seq`, if it is recent. Any older one is in the store."""
        index = seq - self._saved_timelines[0].at.seq
        return self._recent_steps[index] if 0 <= index < len(self._recent_steps) else None

    def revise(self, revision: Revision, at_ms: int) -> None:
        """Apply and record an undo or a redo, once `revision` has caught up with the game."""
        mask = UndoRecord(at_ms, revision.target, revision.undone)
        self.timeline = revision.conclude(mask, self.timeline)
        self._recent_steps.append(mask)
        self._unwritten += [mask, self._digest()]
        self._saved_timelines.append(self.timeline.save())  # so that no roll-back has to replay an undo

    def add_server_record(self, record: Struct) -> None:
        """Add a server record. It is committed together with the inputs just before it."""
        collector = PartsCollector()
        body = to_builtins(record, builtin_types=(bytes,), enc_hook=collector)
        if collector.parts:
            body[TEXT_PARTS] = collector.parts
        self._unwritten.append(RawServerRecord(body))

    def note(self, note: Struct) -> None:
        """The name of `add_server_record` in release 0.1.0."""
        self.add_server_record(note)

    def take(self) -> Commit:
        """Everything since the last commit, as one frame."""
        batch = Batch(
            self._taken.seq, [Raw(_encode(record)) for record in _with_runs_joined(self._unwritten)]
        )
        data, before = self._header_bytes + frame(_encode(batch)), self._confirmed
        self._unwritten = []
        self._taken = Commit(data, self.seq, before.size + len(data), crc32(data, before.checksum))
        return self._taken

    @property
    def confirmed(self) -> Commit:
        """The last commit that the store has."""
        return self._confirmed

    def checkpoint(self) -> Checkpoint:
        """A checkpoint of the game. Call this straight after `take`; it is valid once that is stored."""
        assert not self._unwritten
        saved = replace(self.timeline.save(), milestones=())
        size, checksum = self._taken.size, self._taken.checksum
        return Checkpoint(RELEASE, size, checksum, saved, extensions=self.game.extension_hashes)

    def confirm(self, commit: Commit) -> None:
        """Report that the store has this commit, so that no roll-back returns to before it."""
        self._header_bytes = b""
        self._confirmed = commit
        while len(self._saved_timelines) > 1 and self._saved_timelines[1].at.seq <= commit.seq:
            passed = self._saved_timelines.pop(0)
            del self._recent_steps[: self._saved_timelines[0].at.seq - passed.at.seq]

    def abandon(self) -> None:
        """The store failed: go back to the last commit that it confirmed."""
        self._taken = self._confirmed
        self._roll_back(self._confirmed.seq, written=0)

    def _record(self, entry: InputRecord) -> Refusal | None:
        world = self.game.world
        if isinstance(entry, TickMark) and world.tick >= RUNS_FROM_TICK and self.game.quiet_ticks():
            self._record_quiet_tick(entry.at_ms)
            return None
        result = world.result
        # The game is given the input as a replay will decode it, not as the caller gave it: 1.0 for 1, say.
        if refusal := self.timeline.feed(entry):
            return refusal
        self._recent_steps.append(entry)
        self._unwritten.append(entry)
        if world.result is not result or (
            isinstance(entry, TickMark) and (world.tick % DIGEST_EVERY_TICKS == 0 or self._is_digest_due)
        ):
            self._is_digest_due = False
            self._unwritten.append(self._digest())
        last = self._saved_timelines[-1].at
        if (
            world.tick - last.tick >= SAVE_TIMELINE_EVERY_TICKS
            or self.seq - last.seq >= SAVE_TIMELINE_EVERY_INPUTS
        ):
            self._saved_timelines.append(self.timeline.save())
        return None

    def _record_quiet_tick(self, at_ms: int) -> None:
        world = self.game.world
        on_time = world.at_ms + TICK_MS
        if self._unwritten and type(self._unwritten[-1]) is TickRun and abs(at_ms - on_time) <= _MAX_DRIFT_MS:
            at_ms = on_time
        entry = TickRun(max(at_ms, world.at_ms), 1)
        self.timeline.feed(entry)
        self._recent_steps.append(entry)
        self._unwritten.append(entry)
        self.quiet_ticks += 1
        self._is_digest_due |= world.tick % DIGEST_EVERY_TICKS == 0
        if self.seq - self._saved_timelines[-1].at.seq >= SAVE_TIMELINE_EVERY_INPUTS:
            self._saved_timelines.append(self.timeline.save())

    def _digest(self) -> Digest:
        return Digest(self.game.world.tick, self.game.digest(), self.game.outcome())

    def _roll_back(self, seq: int, written: int) -> None:
        del self._unwritten[written:]
        self._saved_timelines = [saved for saved in self._saved_timelines if saved.at.seq <= seq]
        first, last = self._saved_timelines[0].at.seq, self._saved_timelines[-1]
        del self._recent_steps[seq - first :]
        # A new game object, because one that raised may have been left in an inconsistent state.
        self.timeline = self.timeline.restored(last)
        for step in self._recent_steps[last.at.seq - first :]:
            self.timeline.retrace(step)
        self.game.drain()


def _with_runs_joined(records: list[Record]) -> list[Record]:
    joined: list[Record] = []
    for record in records:
        if (
            isinstance(record, TickRun)
            and joined
            and isinstance(run := joined[-1], TickRun)
            and record.at_ms == run.at_ms + TICK_MS
            and run.count < MAX_RUN_TICKS
        ):
            joined[-1] = TickRun(record.at_ms, run.count + 1)
        else:
            joined.append(record)
    return joined
