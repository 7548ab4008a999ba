"""Slow work, kept off the event loop."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode

T = TypeVar("T")


class JobQueue:
    """Does one job at a time, in a thread. With `max_waiting` jobs queued, another is refused at once."""

    def __init__(self, max_waiting: int) -> None:
        self._max_waiting = max_waiting
        self._jobs = 0
        self._lock = asyncio.Lock()

    async def run(self, job: Callable[[], T]) -> T:
        if self._jobs > self._max_waiting:
            message = tr("The server is busy with other files. Try again in a moment.")
            raise Refusal(RefusalCode.BUSY, message, limit=self._max_waiting)
        self._jobs += 1
        try:
            async with self._lock:
                return await asyncio.to_thread(job)
        finally:
            self._jobs -= 1
