"""Holding each message back until the inputs that caused it are stored."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from weakref import WeakMethod

log = logging.getLogger(__name__)

Step = Callable[[], object]
Commit = Callable[[], Awaitable[bool]]


class Outbox:
    """One session's deliveries, made in order, each after a commit that began after it was posted.

    All that is posted in one turn of the event loop, or while a commit is under way, shares a commit.
    """

    def __init__(self, before_commit: Step, commit: Commit, limit: int) -> None:
        """The callbacks are methods of the session. They are held weakly, to avoid a reference cycle."""
        self.stalled = False
        """The store has yet to say whether it has the last commit."""
        self._commit = WeakMethod(commit)
        self._before_commit = WeakMethod(before_commit)
        self._limit = limit
        self._waiting: list[tuple[Step | None, Step | None]] = []
        self._task: asyncio.Task[None] | None = None

    @property
    def full(self) -> bool:
        """Whether to stop taking inputs until the store has caught up."""
        return self.stalled or len(self._waiting) >= self._limit

    def post(self, deliver: Step | None = None, *, otherwise: Step | None = None) -> None:
        """Call `deliver` once the game as it is now is stored, or `otherwise` if it had to be rolled back."""
        self._waiting.append((deliver, otherwise))
        if self._task is None and (before_commit := self._before_commit()) and (commit := self._commit()):
            self._task = asyncio.get_running_loop().create_task(self._drain(before_commit, commit))

    def post_regardless(self, deliver: Step) -> None:
        """For a message that is true whether or not the commit succeeds. It keeps its place if it can."""
        if self.full:
            deliver()
        else:
            self.post(deliver, otherwise=deliver)

    async def stored(self) -> bool:
        """Wait for all that is posted to be delivered. False if it was rolled back instead."""
        outcome: asyncio.Queue[bool] = asyncio.Queue(1)
        self.post(lambda: outcome.put_nowait(True), otherwise=lambda: outcome.put_nowait(False))
        return await outcome.get()

    async def _drain(self, before_commit: Step, commit: Commit) -> None:
        try:
            while self._waiting:
                _run(before_commit)
                batch, self._waiting = self._waiting, []
                if await commit():
                    for deliver, _ in batch:
                        _run(deliver)
                else:
                    # What was posted meanwhile was built on the same lost inputs.
                    lost, self._waiting = batch + self._waiting, []
                    for _, otherwise in lost:
                        _run(otherwise)
                if self._waiting:
                    # A store that answers at once would otherwise never yield to the event loop.
                    await asyncio.sleep(0)
        finally:
            self._task = None


def _run(step: Step | None) -> None:
    if step is None:
        return
    try:
        step()
    except Exception:
        log.exception("A delivery failed; the others go on")
