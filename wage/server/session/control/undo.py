"""Working out an undo or a redo while the game goes on."""

import asyncio
import logging
import math
import time
from collections.abc import Iterator
from dataclasses import dataclass, field

from wage.i18n import tr
from wage.journal import Revision, StorageError
from wage.journal.keyframes import state_in
from wage.journal.reader import steps_after
from wage.journal.records import StepRecord
from wage.journal.timeline import Timeline
from wage.refusal import Refusal, RefusalCode
from wage.server.common.time_slicing import run_in_slices
from wage.server.storage.journaled_game import JournaledGame

log = logging.getLogger(__name__)

MAX_KEPT = 3  # Past this many revisions, the one least recently asked for starts afresh if it is asked again.
KEEP_MS = 5 * 60_000
_TRIES = 3


@dataclass(eq=False)
class _Job:
    """A revision, and its place in the journal."""

    timeline: Timeline
    revision: Revision
    first_seq: int
    asked_ms: int = 0
    has_begun: bool = False
    stored_steps: Iterator[StepRecord | None] | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class Revisions:
    """Keeps each revision for a while, so that a request goes on from where the last one stopped.

    That lets a long replay span many short requests, and lets an undo reuse the work of its preview.
    """

    def __init__(self, journal: JournaledGame) -> None:
        self._journal = journal
        self._jobs: dict[tuple[int, bool], _Job] = {}

    async def prepare(self, seq: int, *, undone: bool, seconds: float = math.inf) -> Revision | float:
        """A revision that has just caught up with the game. Use it before the next `await`.

        If that takes longer than `seconds`, the share of the work that is done.
        """
        journal, deadline = self._journal, time.monotonic() + seconds
        recorder = journal.recorder
        for _ in range(_TRIES):
            job = self._job(seq, undone)
            async with job.lock:
                has_worked = False
                # A co-host's undo, or a failed write, puts another timeline in this one's place.
                while recorder.timeline is job.timeline:
                    if journal.recorder is not recorder:
                        raise other_game()
                    if job.revision.seq == recorder.seq:
                        return job.revision
                    if has_worked and time.monotonic() >= deadline:
                        return (job.revision.seq - job.first_seq) / (recorder.seq - job.first_seq)
                    await self._advance(job, deadline)
                    has_worked = True
        raise Refusal(RefusalCode.BUSY, tr("The game kept changing while that was worked out. Try again."))

    def forget_unused(self) -> None:
        """Free the revisions that are out of date, or that nobody has asked for lately."""
        timeline, since_ms = self._journal.recorder.timeline, self._journal.at_ms - KEEP_MS
        self._jobs = {
            key: job
            for key, job in self._jobs.items()
            if job.timeline is timeline and job.asked_ms > since_ms
        }

    def _job(self, seq: int, undone: bool) -> _Job:
        self.forget_unused()
        if (job := self._jobs.pop((seq, undone), None)) is None:
            timeline = self._journal.recorder.timeline
            revision = Revision(timeline, seq, undone=undone)
            job = _Job(timeline, revision, revision.seq)
        job.asked_ms, self._jobs[seq, undone] = self._journal.at_ms, job
        if len(self._jobs) > MAX_KEPT:
            del self._jobs[next(iter(self._jobs))]
        return job

    async def _advance(self, job: _Job, deadline: float) -> None:
        recorder, revision = self._journal.recorder, job.revision
        if job.stored_steps is None and recorder.step_after(revision.seq) is None:
            data = await self._journal.read()
            if not job.has_begun:
                await self._start_from_keyframe(job, data)
                revision = job.revision
            job.stored_steps = steps_after(data, revision.seq)
            if recorder.step_after(revision.seq) is None:
                job.stored_steps = _at_least_one(job.stored_steps)
        job.has_begun = True
        steps = job.stored_steps or iter(lambda: recorder.step_after(revision.seq), None)
        try:
            await run_in_slices(_retracing(job, steps, deadline))
        except Exception as error:
            # The revision may have stopped in the middle of a step, so nobody may go on with it.
            job.revision = Revision(job.timeline, revision.target, undone=revision.undone)
            job.first_seq, job.stored_steps, job.has_begun = job.revision.seq, None, False
            if isinstance(error, Refusal | StorageError):
                raise
            log.exception("Session %s: the game failed while it was played again", self._journal.code)
            raise Refusal(
                RefusalCode.GAME_FAULT, tr("The game failed on that, and is as it was before.")
            ) from None

    async def _start_from_keyframe(self, job: _Job, journal: bytes) -> None:
        """If one is nearer to the target than any state in memory."""
        cache, old = self._journal.cache, job.revision
        keyframes = await cache.keyframes(self._journal.game_number, job.timeline.undone)
        nearer = [one for one in keyframes if old.seq < one.seq < old.target]
        if nearer and (start := state_in(await cache.read(nearer[-1]), journal, job.timeline.game)):
            job.revision = Revision(job.timeline, old.target, undone=old.undone, start=start)
            job.first_seq = start.seq


def other_game() -> Refusal:
    return Refusal(RefusalCode.OTHER_GAME, tr("The session has moved on to another game."))


def _at_least_one(steps: Iterator[StepRecord | None]) -> Iterator[StepRecord | None]:
    is_empty = True
    for step in steps:
        is_empty = is_empty and step is None
        yield step
    if is_empty:
        raise StorageError("The journal is shorter than the game")


def _retracing(job: _Job, steps: Iterator[StepRecord | None], deadline: float) -> Iterator[None]:
    for step in steps:
        if step is not None:
            job.revision.retrace(step)
            if time.monotonic() >= deadline:
                return
        yield
    job.stored_steps = None
