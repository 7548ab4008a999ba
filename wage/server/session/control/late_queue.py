"""The work that late inputs make, done in order and in slices, so that no game's tick waits for it."""

import asyncio
import logging
from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass, field

from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.server.common.time_slicing import run_in_slices
from wage.server.session.control.catch_up import CatchUp
from wage.server.session.control.input_runner import InputRunner
from wage.server.session.state.writer import RecordWriter
from wage.server.settings import Limits

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class _Job:
    player_id: str
    size: int
    steps: Iterator[None]


@dataclass(eq=False)
class LateQueue:
    """One session's. Missed ticks go first, and all of it waits while the store cannot be written."""

    _writer: RecordWriter
    _runner: InputRunner
    _catch_up: CatchUp
    _limits: Limits
    _jobs: deque[_Job] = field(default_factory=deque)
    _sizes: Counter[str] = field(default_factory=Counter)
    _task: asyncio.Task[None] | None = None

    def is_clear_for(self, player_id: str) -> bool:
        """Whether an input of theirs can be applied at once, and overtakes nothing."""
        return not self._sizes[player_id] and self._writer.is_open and not self._runner.is_far_behind

    def add(self, player_id: str, steps: Iterator[None], size: int = 1) -> None:
        """`steps` does a little work between yields. `size` is how many fixes and actions it holds."""
        if self._sizes[player_id] + size > (limit := self._limits.waiting_late_entries):
            message = tr("The server has too much of yours still to work through. Try again in a moment.")
            raise Refusal(RefusalCode.BUSY, message, limit=limit)
        self._sizes[player_id] += size
        self._jobs.append(_Job(player_id, size, steps))
        self.start()

    def start(self) -> None:
        """Begin on whatever there is to do."""
        if self._task is None and self._writer.is_open and (self._jobs or self._runner.is_far_behind):
            self._task = asyncio.get_running_loop().create_task(run_in_slices(self._steps()))

    async def caught_up(self) -> None:
        """Wait until the missed ticks have been played, or cannot be."""
        self.start()
        while self._task and self._runner.is_far_behind:
            await run_in_slices(())  # which waits for that task's next slice

    async def drained(self) -> None:
        """Wait until all that can be done now has been."""
        self.start()
        while self._task:
            await asyncio.wait([self._task])

    def clear(self) -> None:
        self._jobs.clear()

    def _steps(self) -> Iterator[None]:
        try:
            while self._writer.is_open:
                if self._runner.is_far_behind:
                    yield from self._catch_up.steps()
                    if self._runner.is_far_behind:
                        return
                elif self._jobs:
                    self._step(self._jobs[0])
                    yield
                else:
                    return
        finally:
            self._task = None

    def _step(self, job: _Job) -> None:
        try:
            for _ in job.steps:
                return
        except Exception:
            log.exception("A late input could not be handled")
        self._sizes[job.player_id] -= job.size
        self._jobs.popleft()
