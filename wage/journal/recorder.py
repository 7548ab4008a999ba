"""A live game, and the record of it that has yet to reach a store."""

import time
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from typing import Self
from zlib import crc32

from msgspec import Raw, Struct, msgpack, to_builtins

from wage.engine import Game
from wage.engine.inputs import Input
from wage.journal.checkpoint import Checkpoint
from wage.journal.frames import PREAMBLE, frame
from wage.journal.records import Batch, Digest, Entry, Header, Mask, Note, Record, Step, TickMark, entry_for
from wage.journal.timeline import Timeline
from wage.journal.undo import Revision
from wage.refusal import Refusal
from wage.release import RELEASE

DIGEST_EVERY_TICKS = 60

# These bound the work of a roll-back, which holds up the event loop.
BOOKMARK_EVERY_TICKS = 10
BOOKMARK_EVERY_INPUTS = 1000


@dataclass(frozen=True, slots=True)
class Commit:
    """Bytes to append to the journal, which then holds every step up to `seq`, and has this size and sum."""

    data: bytes
    seq: int
    size: int
    checksum: int


class Recorder:
    """Feeds a new game and writes down what it accepts. It does no I/O.

    Its owner calls `take`, stores the bytes, and then calls `confirm` or `abandon`. The game may be fed in
    between. A roll-back or an undo replaces `game` with another object, so do not keep hold of it.
    """

    def __init__(self, game: Game) -> None:
        created_at = round(time.time() * 1000)
        options = dict(game.world.options)
        document, extensions = game.ruleset.document, game.extension_versions
        header = Header(RELEASE, game.semantics, created_at, game.seed, options, document, extensions)
        self._begin(Timeline(game), PREAMBLE + frame(msgpack.encode(header)), stored=b"")

    @classmethod
    def resuming(cls, timeline: Timeline, stored: bytes | memoryview) -> Self:
        """Go on with a journal that a store already has."""
        recorder = cls.__new__(cls)
        recorder._begin(timeline, b"", stored)
        return recorder

    def _begin(self, timeline: Timeline, opening: bytes, stored: bytes | memoryview) -> None:
        self.timeline = timeline
        self._opening = opening
        self._unwritten: list[Record] = []
        self._taken = self._confirmed = Commit(b"", timeline.seq, len(stored), crc32(stored))
        # The first bookmark is never ahead of the store, so a roll-back needs nothing from a store that
        # may just have failed. `_since` holds every step after it.
        self._bookmarks = [timeline.bookmark()]
        self._since: list[Step] = []

    @property
    def game(self) -> Game:
        return self.timeline.game

    @property
    def seq(self) -> int:
        return self.timeline.seq

    @property
    def stored(self) -> bool:
        """Whether the journal's header has reached the store."""
        return not self._opening

    @property
    def behind(self) -> bool:
        """Whether `take` has anything new to give."""
        return bool(self._unwritten or self._opening)

    def apply(
        self, inputs: Sequence[Input], at_ms: int, watch: AbstractContextManager[None] | None = None
    ) -> Refusal | None:
        """Apply all of the inputs or none. If the game raises, it is rolled back before the error goes on.

        `watch` may interrupt the game anywhere, but is left before any roll-back.
        """
        seq, written = self.seq, len(self._unwritten)
        refusal = None
        try:
            with watch or nullcontext():
                for input in inputs:
                    if refusal := self._record(entry_for(input, at_ms)):
                        break
        except Exception:
            self._roll_back(seq, written)
            raise
        if refusal and self.seq > seq:
            self._roll_back(seq, written)
        return refusal

    def bookmark(self) -> None:
        """Spare a roll-back from playing again what has been applied so far."""
        if self._bookmarks[-1].at.seq < self.seq:
            self._bookmarks.append(self.timeline.bookmark())

    def step_after(self, seq: int) -> Step | None:
        """The step that follows `seq`, if it is recent. Any older one is in the store."""
        index = seq - self._bookmarks[0].at.seq
        return self._since[index] if 0 <= index < len(self._since) else None

    def revise(self, revision: Revision, at_ms: int) -> None:
        """Make an undo or a redo that has caught up with the game, and write it down."""
        mask = Mask(at_ms, revision.target, revision.undone)
        self.timeline = revision.conclude(mask, self.timeline)
        self._since.append(mask)
        self._unwritten += [mask, self._digest()]
        self._bookmarks.append(self.timeline.bookmark())  # so that no roll-back has to replay a mask

    def note(self, note: Struct) -> None:
        """Add one of the server's own records. It is committed together with the inputs just before it."""
        self._unwritten.append(Note(to_builtins(note, builtin_types=(bytes,))))

    def take(self) -> Commit:
        """Everything since the last commit, as one frame."""
        batch = Batch(self._taken.seq, [Raw(msgpack.encode(record)) for record in self._unwritten])
        data, before = self._opening + frame(msgpack.encode(batch)), self._confirmed
        self._unwritten = []
        self._taken = Commit(data, self.seq, before.size + len(data), crc32(data, before.checksum))
        return self._taken

    def checkpoint(self) -> Checkpoint:
        """Call this straight after `take`. It is of use once that commit is stored."""
        assert not self._unwritten
        bookmark = replace(self.timeline.bookmark(), milestones=())
        size, checksum = self._taken.size, self._taken.checksum
        return Checkpoint(RELEASE, size, checksum, bookmark, extensions=self.game.extension_hashes)

    def confirm(self, commit: Commit) -> None:
        """The store has this commit."""
        self._opening = b""
        self._confirmed = commit
        while len(self._bookmarks) > 1 and self._bookmarks[1].at.seq <= commit.seq:
            passed = self._bookmarks.pop(0)
            del self._since[: self._bookmarks[0].at.seq - passed.at.seq]

    def abandon(self) -> None:
        """The store failed: go back to the last commit that it confirmed."""
        self._taken = self._confirmed
        self._roll_back(self._confirmed.seq, written=0)

    def _record(self, entry: Entry) -> Refusal | None:
        world = self.game.world
        result = world.result
        # The game gets what a reader will get, not what the caller gave: 1.0 for 1, say.
        if refusal := self.timeline.feed(entry):
            return refusal
        self._since.append(entry)
        self._unwritten.append(entry)
        if world.result is not result or (
            isinstance(entry, TickMark) and world.tick % DIGEST_EVERY_TICKS == 0
        ):
            self._unwritten.append(self._digest())
        last = self._bookmarks[-1].at
        if world.tick - last.tick >= BOOKMARK_EVERY_TICKS or self.seq - last.seq >= BOOKMARK_EVERY_INPUTS:
            self._bookmarks.append(self.timeline.bookmark())
        return None

    def _digest(self) -> Digest:
        return Digest(self.game.world.tick, self.game.digest(), self.game.outcome())

    def _roll_back(self, seq: int, written: int) -> None:
        del self._unwritten[written:]
        self._bookmarks = [bookmark for bookmark in self._bookmarks if bookmark.at.seq <= seq]
        first, last = self._bookmarks[0].at.seq, self._bookmarks[-1]
        del self._since[seq - first :]
        # A new game object, because one that raised may have been left half way through anything.
        self.timeline = self.timeline.at(last)
        for step in self._since[last.at.seq - first :]:
            self.timeline.retrace(step)
        self.game.drain()
