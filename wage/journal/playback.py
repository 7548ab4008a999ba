"""Replaying a journal, through the same `Game.apply` as live play."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Self

from msgspec import DecodeError

from wage.engine import Game
from wage.i18n import tr
from wage.journal.checkpoint import Checkpoint
from wage.journal.errors import Divergence, JournalError, NewerJournal
from wage.journal.reader import Journal, JournalReader, Source, bytes_of, steps_after
from wage.journal.recorder import Recorder
from wage.journal.records import Digest, Header, InputRecord, RawServerRecord, StepRecord, TickRun, UndoRecord
from wage.journal.timeline import Follower, StepStatus, Timeline
from wage.journal.undo import Revision
from wage.refusal import Refusal
from wage.ruleset import RulesetError
from wage.ruleset.loading.cache import shared_from


def replay(source: Source) -> Game:
    """The game as it stood at the end of a journal, given as a path or as its bytes.

    Raises `JournalError` if the journal cannot be read, or the replay is not the game that it recorded.
    """
    recovery = Recovery(bytes_of(source))
    for _ in recovery:
        recovery.game.drain()
    return recovery.game


def new_game(header: Header) -> Game:
    """The game that a header describes, before its first input."""
    try:
        game = Game(shared_from(header.ruleset), header.seed, header.options, semantics=header.semantics)
    except (RulesetError, Refusal) as error:
        raise JournalError(tr("The game in this journal cannot be made:\n{cause}", cause=error)) from None
    for name, version in game.extension_versions.items():
        if (needed := header.extensions.get(name, version)) != version:
            raise (NewerJournal if needed > version else JournalError)(
                tr(
                    "This game was played with version {needed} of the extension {extension}, and "
                    "version {installed} is installed. Install version {needed} to play it again.",
                    needed=needed,
                    extension=name,
                    installed=version,
                )
            )
    return game


class Recovery:
    """Replays a journal as it happened: each undo is made when it was recorded, and every hash is checked.

    Iterate to play it. Each step or server record is yielded once it is applied, and the game's notices
    can then be drained. None is yielded in between, so that the caller can let other work run.
    Quiet ticks may come as one `TickRun`. Raises `JournalError`.
    """

    def __init__(
        self,
        data: bytes,
        checkpoint: bytes | None = None,
        follow: Callable[[Header, Game], Follower] | None = None,
    ) -> None:
        """`follow` makes the timeline's follower."""
        self._data = data
        self._reader = JournalReader(data)
        self.header = self._reader.header
        game = new_game(self.header)
        self.timeline = Timeline(game, follow(self.header, game) if follow else None)
        self.server: bytes | None = None
        """The server's own state from the checkpoint, or None if no checkpoint could be used."""
        usable = checkpoint and Checkpoint.of(data, checkpoint)
        if usable and usable.extensions == self.game.extension_hashes:
            with suppress(DecodeError):
                self.timeline = self.timeline.restored(usable.bookmark)
                self._reader.skip_to(usable.size, self.seq)
                self.server = usable.server

    @property
    def game(self) -> Game:
        """After an undo this is another object."""
        return self.timeline.game

    @property
    def seq(self) -> int:
        return self.timeline.seq

    @property
    def sound_size(self) -> int:
        """How much of the journal has been read. At the end, what is beyond it is a torn tail."""
        return self._reader.offset

    def __iter__(self) -> Iterator[StepRecord | RawServerRecord | None]:
        for records in self._reader:
            for record in records:
                if isinstance(record, Digest):
                    if record.value != self.game.digest():
                        raise Divergence(record.tick, tr("the state has another hash"))
                    continue
                if isinstance(record, UndoRecord):
                    yield from self._revise(record)
                elif not isinstance(record, RawServerRecord):
                    self._feed(record)
                yield record
            yield None

    def recorder(self) -> Recorder:
        """A recorder that appends after the first `sound_size` bytes. Call this once the replay is over."""
        return Recorder.resuming(self.timeline, memoryview(self._data)[: self.sound_size])

    def _feed(self, entry: InputRecord) -> None:
        with _as_divergence(self.game, entry):
            if refusal := self.timeline.feed(entry):
                raise refusal

    def _revise(self, mask: UndoRecord) -> Iterator[None]:
        with _as_divergence(self.game, mask):
            revision = Revision(self.timeline, mask.seq, undone=mask.on)
            for step in steps_after(self._data, revision.seq):
                if step is not None:
                    revision.retrace(step)
                if revision.seq == self.seq:
                    break
                yield None
            self.timeline = revision.conclude(mask, self.timeline)


class CorrectedReplay:
    """Replays a journal without the inputs that are undone at its end. No hash is checked.

    Iterate to play it. Each input is yielded once it is processed, with its `seq` and its status.
    """

    def __init__(self, journal: Journal) -> None:
        steps = [record for record in journal.records if isinstance(record, StepRecord)]
        timeline = Timeline(new_game(journal.header))
        timeline.undone = undone_by(steps)
        self._begin(timeline, steps)

    @classmethod
    def onwards(cls, timeline: Timeline, steps: Iterable[StepRecord]) -> Self:
        """Go on from a timeline whose `undone` is as at the journal's end. `steps` is read lazily."""
        replay = cls.__new__(cls)
        replay._begin(timeline, steps)
        return replay

    def _begin(self, timeline: Timeline, steps: Iterable[StepRecord]) -> None:
        self._timeline, self._steps, self.game = timeline, steps, timeline.game

    def __iter__(self) -> Iterator[tuple[int, InputRecord, StepStatus]]:
        for whole in self._steps:
            for step in self._timeline.parts_of(whole) if isinstance(whole, TickRun) else (whole,):
                try:
                    status = self._timeline.retrace(step)
                except Exception as error:
                    raise _divergence(self.game, step, error) from error
                if not isinstance(step, UndoRecord):
                    yield self._timeline.seq, step, status


Retelling = CorrectedReplay  # Its name in release 0.1.0.


def undone_by(steps: Iterable[StepRecord]) -> frozenset[int]:
    """The steps that are undone after all of these."""
    latest = {step.seq: step.on for step in steps if isinstance(step, UndoRecord)}
    return frozenset(seq for seq, on in latest.items() if on)


@contextmanager
def _as_divergence(game: Game, step: StepRecord) -> Iterator[None]:
    try:
        yield
    except JournalError:
        raise
    except Exception as error:
        raise _divergence(game, step, error) from error


def _divergence(game: Game, step: StepRecord, error: Exception) -> Divergence:
    name = ("undo" if step.on else "redo") if isinstance(step, UndoRecord) else type(step.input).__name__
    if isinstance(error, Refusal):
        cause = tr("a recorded {input} is now refused ({code})", input=name, code=error.code)
    else:
        cause = tr("a recorded {input} now fails ({error})", input=name, error=repr(error))
    return Divergence(game.world.tick, cause)
