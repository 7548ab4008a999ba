"""Exports that outlast a request, so that a client can show their progress and no proxy times out."""

import asyncio
import os
import tempfile
from collections.abc import Callable, Coroutine, Hashable
from dataclasses import dataclass
from pathlib import Path

from wage.results import File
from wage.results.progress import Progress

ABANDONED_SECONDS = 20


@dataclass(slots=True)
class _Job:
    task: asyncio.Task[File]
    progress: Progress
    expiry: asyncio.TimerHandle | None = None


class ExportJobs:
    """A job ends when its file is collected, or when nobody has asked for it for `ABANDONED_SECONDS`."""

    def __init__(self) -> None:
        self._jobs: dict[Hashable, _Job] = {}

    async def poll(
        self, key: Hashable, make: Callable[[Progress], Coroutine[None, None, File]], seconds: float
    ) -> File | float:
        """Start the job or go on waiting for it. After `seconds`, returns the share that is done."""
        if (job := self._jobs.get(key)) is None:
            descriptor, name = tempfile.mkstemp(prefix="wage-progress-")
            os.close(descriptor)
            progress = Progress(Path(name))
            job = self._jobs[key] = _Job(asyncio.create_task(make(progress)), progress)
            job.task.add_done_callback(lambda _: Path(name).unlink(missing_ok=True))
        if job.expiry:
            job.expiry.cancel()
        job.expiry = asyncio.get_running_loop().call_later(seconds + ABANDONED_SECONDS, self._end, key, job)
        await asyncio.wait([job.task], timeout=seconds)
        if not job.task.done():
            return job.progress.read()
        self._end(key, job)
        return job.task.result()

    def _end(self, key: Hashable, job: _Job) -> None:
        if self._jobs.get(key) is job:
            del self._jobs[key]
        if job.expiry:
            job.expiry.cancel()
        job.task.cancel()  # It also stops a failure that nobody collected from being logged.
