"""When a session's checkpoint is written. Recovery replays only what the journal holds after it."""

import asyncio
from contextlib import suppress

from wage.journal import Checkpoint, Recorder, StorageError, Store
from wage.server.storage.durable_state import DurableState

# A checkpoint is written at most every `GAP_MS`, and only once there are this many ticks or inputs to replay.
GAP_MS = 10_000
MIN_TICKS = 30
MIN_INPUTS = 100


class Checkpoints:
    """Writes checkpoints in the background. No commit waits for one, and one that fails is skipped."""

    def __init__(self, code: str, store: Store) -> None:
        self._code = code
        self._store = store
        self._writing: asyncio.Task[None] | None = None
        self.reset()

    def reset(self) -> None:
        self._seq = self._tick = self._quiet_ticks = self._at_ms = 0
        self._undone: frozenset[int] = frozenset()

    def take_if_due(self, recorder: Recorder, at_ms: int) -> Checkpoint | None:
        if self._writing and not self._writing.done():
            return None
        quiet = recorder.quiet_ticks - self._quiet_ticks
        inputs, ticks = recorder.seq - self._seq - quiet, recorder.game.world.tick - self._tick - quiet
        is_worth_it = inputs >= MIN_INPUTS or ticks >= MIN_TICKS
        # An undo gets a checkpoint at once, because replaying it can mean replaying the whole game.
        if (is_worth_it and at_ms - self._at_ms >= GAP_MS) or recorder.timeline.undone != self._undone:
            self._at_ms = at_ms
            return self._take(recorder)
        return None

    def write(self, checkpoint: Checkpoint, state: DurableState) -> None:
        self._writing = asyncio.create_task(self._write(checkpoint.to_bytes(state.pack())))

    def write_if_behind(self, recorder: Recorder, state: DurableState) -> None:
        if recorder.seq != self._seq:
            self.write(self._take(recorder), state)

    async def wait_for_write(self) -> None:
        if self._writing:
            await self._writing

    def _take(self, recorder: Recorder) -> Checkpoint:
        self._seq, self._tick, self._undone = recorder.seq, recorder.game.world.tick, recorder.timeline.undone
        self._quiet_ticks = recorder.quiet_ticks
        return recorder.checkpoint()

    async def _write(self, data: bytes) -> None:
        with suppress(StorageError):
            await self._store.write_checkpoint(self._code, data)
