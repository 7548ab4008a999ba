"""Exports of replays and results, each made in a worker process so that no game waits for one."""

import asyncio
import logging
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from subprocess import PIPE, Popen, TimeoutExpired

from msgspec import msgpack

from wage.refusal import Refusal, RefusalCode
from wage.results import ExportRequest, File
from wage.results.exports import export_without_replay
from wage.results.worker import ExportDone, ExportFailure, gzipped, run_export
from wage.ruleset import extensions
from wage.server.protocol.refusals import server_stopping
from wage.server.settings import MIB, Limits

log = logging.getLogger(__name__)


class ExportRunner:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._slots_taken = 0
        self._worker_slots = asyncio.Semaphore(limits.exports)

    @contextmanager
    def queue_slot(self) -> Iterator[None]:
        """Hold a place in the queue, or raise a `Refusal`. Take it before reading a journal into memory."""
        if self._slots_taken >= self._limits.exports + self._limits.waiting_exports:
            message = "The server is busy with other replays and results. Try again in a moment."
            raise Refusal(RefusalCode.BUSY, message, limit=self._limits.waiting_exports)
        self._slots_taken += 1
        try:
            yield
        finally:
            self._slots_taken -= 1

    async def make(self, request: ExportRequest) -> File:
        """The file, gzipped. Raises a `Refusal`."""
        try:
            return await self._make(request)
        except Refusal as refusal:
            if refusal.code == RefusalCode.TOO_DEMANDING and (
                file := await asyncio.to_thread(export_without_replay, request, refusal.message)
            ):
                return await asyncio.to_thread(gzipped, file)
            raise

    async def _make(self, request: ExportRequest) -> File:
        outcome: ExportDone | ExportFailure
        if request.format == "journal" and not request.anonymous and not request.several:
            outcome = await asyncio.to_thread(run_export, request)  # It is only copied, and no rule runs.
        else:
            async with self._worker_slots:
                answer = await self._run_worker(msgpack.encode(request))
            outcome = msgpack.decode(answer, type=ExportDone | ExportFailure)
        if isinstance(outcome, ExportFailure):
            raise Refusal(outcome.code, outcome.message)
        return outcome.file

    async def _run_worker(self, request: bytes) -> bytes:
        seconds, memory_bytes = self._limits.export_seconds, self._limits.export_memory_bytes
        # -P keeps the working folder off the import path. numpy would reserve memory for a thread a core.
        command = [sys.executable, "-P", "-m", "wage.results.worker", str(seconds), str(memory_bytes)]
        command += map(str, extensions.trusted())
        environment = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
        worker = await asyncio.to_thread(
            Popen, command, stdin=PIPE, stdout=PIPE, stderr=PIPE, env=environment
        )
        try:
            answer, stderr = await asyncio.to_thread(_communicate, worker, request, seconds)
        except TimeoutExpired:
            message = f"This journal takes longer than the limit of {seconds:g} seconds to replay."
            raise Refusal(RefusalCode.TOO_DEMANDING, f"{message} Use `wage replay`.", limit=seconds) from None
        finally:
            worker.kill()  # It is still running only if the server is stopping.
        if -worker.returncode in (signal.SIGINT, signal.SIGTERM):
            raise server_stopping()  # Ctrl-C and systemd signal the workers along with the server.
        if worker.returncode:
            # A C extension that runs out of memory crashes, rather than raise `MemoryError`.
            last_line = stderr.decode(errors="replace").strip().rpartition("\n")[2]
            last_line = last_line.partition(":")[0]  # An exception's message may quote a position.
            log.warning("A replay's process ended with status %d: %.200r", worker.returncode, last_line)
            message = (
                f"The replay stopped. It may need more than the limit of {memory_bytes // MIB} MiB of memory."
            )
            raise Refusal(RefusalCode.TOO_DEMANDING, f"{message} Use `wage replay`.", limit=memory_bytes)
        return answer


def _communicate(worker: "Popen[bytes]", request: bytes, seconds: float) -> tuple[bytes, bytes]:
    with worker:
        try:
            return worker.communicate(request, seconds)
        finally:
            worker.kill()
