"""Exports of replays and results, each made in a worker process so that no game waits for one."""

import asyncio
import gzip
import logging
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from subprocess import PIPE, Popen, TimeoutExpired

from wage.i18n import tr
from wage.i18n.storing import pack, unpack
from wage.journal import JournalError
from wage.journal.frames import sampled_frames
from wage.refusal import Refusal, RefusalCode
from wage.results import ExportRequest, File, RecordedGame
from wage.results.exports import export_without_replay
from wage.results.progress import Progress
from wage.results.results_cache import Tallied
from wage.results.worker import PROGRESS_VARIABLE, ExportDone, ExportFailure, gzipped, run_export
from wage.ruleset import extensions
from wage.server.protocol.refusals import server_stopping
from wage.server.settings import MIB, Limits

log = logging.getLogger(__name__)

# So that no game is too long, each share of a journal adds the time limit again, and a part of the memory's.
_SHARES_PER_MEMORY_LIMIT = 16
_JOURNAL_BYTES_PER_SHARE = 4 * MIB
_COMMITS_PER_SHARE = 3600


class ExportRunner:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._slots_taken = 0
        self._worker_slots = asyncio.Semaphore(limits.exports)

    @contextmanager
    def queue_slot(self) -> Iterator[None]:
        """Hold a place in the queue, or raise a `Refusal`. Take it before reading a journal into memory."""
        if self._slots_taken >= self._limits.exports + self._limits.waiting_exports:
            message = tr("The server is busy with other replays and results. Try again in a moment.")
            raise Refusal(RefusalCode.BUSY, message, limit=self._limits.waiting_exports)
        self._slots_taken += 1
        try:
            yield
        finally:
            self._slots_taken -= 1

    async def make(self, request: ExportRequest, progress: Progress | None = None) -> File:
        """The file, gzipped. Raises a `Refusal`."""
        try:
            return await self._make(request, progress)
        except Refusal as refusal:
            return await self.without_replay(request, refusal)

    async def tally(self, request: ExportRequest, progress: Progress | None) -> list[Tallied]:
        """For a request in the format `tally`. Raises a `Refusal`."""
        packed = (await self._make(request, progress)).content
        made: list[Tallied] = await asyncio.to_thread(lambda: unpack(gzip.decompress(packed), list[Tallied]))
        return made

    async def without_replay(self, request: ExportRequest, refusal: Refusal) -> File:
        """The stored outcomes, if the replay was too demanding. Otherwise raises `refusal`."""
        if refusal.code == RefusalCode.TOO_DEMANDING and (
            file := await asyncio.to_thread(export_without_replay, request, refusal.translatable_message)
        ):
            return await asyncio.to_thread(gzipped, file)
        raise refusal

    async def _make(self, request: ExportRequest, progress: Progress | None) -> File:
        outcome: ExportDone | ExportFailure
        is_copy = request.format == "journal" and not request.anonymous and not request.several
        if is_copy or not any(game.journal or not game.results for game in request.games):
            outcome = await asyncio.to_thread(run_export, request)  # No rule runs.
        else:
            async with self._worker_slots:
                shares = await asyncio.to_thread(sum, map(_shares_of, request.games))
                answer = await self._run_worker(pack(request), shares, progress)
            outcome = unpack(answer, ExportDone | ExportFailure)
        if isinstance(outcome, ExportFailure):
            raise Refusal(outcome.code, outcome.message)
        return outcome.file

    async def _run_worker(self, request: bytes, shares: int, progress: Progress | None) -> bytes:
        seconds = self._limits.export_seconds * (1 + shares)
        memory_bytes = round(self._limits.export_memory_bytes * (1 + shares / _SHARES_PER_MEMORY_LIMIT))
        # -P keeps the working folder off the import path. numpy would reserve memory for a thread a core.
        command = [sys.executable, "-P", "-m", "wage.results.worker", str(seconds), str(memory_bytes)]
        command += map(str, extensions.trusted())
        environment = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
        environment[PROGRESS_VARIABLE] = str(progress.file) if progress else ""
        worker = await asyncio.to_thread(
            Popen, command, stdin=PIPE, stdout=PIPE, stderr=PIPE, env=environment
        )
        try:
            answer, stderr = await asyncio.to_thread(_communicate, worker, request, seconds)
        except TimeoutExpired:
            message = tr(
                "This journal takes longer than the limit of {seconds:g} seconds to replay. "
                "Use `wage replay`.",
                seconds=seconds,
            )
            raise Refusal(RefusalCode.TOO_DEMANDING, message, limit=seconds) from None
        finally:
            worker.kill()  # It is still running only if the server is stopping, or nobody waits for it.
        if -worker.returncode in (signal.SIGINT, signal.SIGTERM):
            raise server_stopping()  # Ctrl-C and systemd signal the workers along with the server.
        if worker.returncode:
            # A C extension that runs out of memory crashes, rather than raise `MemoryError`.
            last_line = stderr.decode(errors="replace").strip().rpartition("\n")[2]
            last_line = last_line.partition(":")[0]  # An exception's message may quote a position.
            log.warning("A replay's process ended with status %d: %.200r", worker.returncode, last_line)
            message = tr(
                "The replay stopped. It may need more than the limit of {limit} MiB of memory. "
                "Use `wage replay`.",
                limit=memory_bytes // MIB,
            )
            raise Refusal(RefusalCode.TOO_DEMANDING, message, limit=memory_bytes)
        return answer


def _shares_of(game: RecordedGame) -> int:
    """Ticks take few bytes, so a session's journal is measured in commits too. An upload could pad those."""
    shares = len(game.journal) // _JOURNAL_BYTES_PER_SHARE
    if game.number:
        with suppress(JournalError):
            for _ in islice(sampled_frames(game.journal, _COMMITS_PER_SHARE), 1, None):
                shares += 1
    return shares


def _communicate(worker: "Popen[bytes]", request: bytes, seconds: float) -> tuple[bytes, bytes]:
    with worker:
        try:
            return worker.communicate(request, seconds)
        finally:
            worker.kill()
