"""From what a store holds of a session to its game and its durable state."""

import logging
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from msgspec import ValidationError, convert

from wage.i18n import tr
from wage.i18n.storing import with_parts
from wage.journal import JournalError, NewerJournal, Recorder, Recovery, Store
from wage.journal.frames import PREAMBLE, frames
from wage.journal.records import TEXT_PARTS, RawServerRecord, TickMark
from wage.results.results_cache import new_tally
from wage.server.common.time_slicing import run_in_slices
from wage.server.settings import Limits
from wage.server.storage.durable_state import DurableRecord, DurableState
from wage.server.storage.records import (
    ActionApplied,
    AnyRecord,
    LastActive,
    NoticesSent,
    Seated,
    SessionOpened,
)

log = logging.getLogger(__name__)

_Record = AnyRecord | ActionApplied | NoticesSent
OnProgress = Callable[[float], None]
"""Is given the share of the journal that has been played."""


@dataclass(frozen=True, slots=True)
class RecoveredSession:
    opened: SessionOpened
    recorder: Recorder
    state: DurableState
    size: int
    """Of the journal, less any torn tail."""


async def recover_session(
    store: Store, code: str, limits: Limits, on_progress: OnProgress = lambda share: None
) -> RecoveredSession | None:
    """A session as of its last commit, or None if it has none. Raises `JournalError` or `StorageError`.

    It changes nothing in the store.
    """
    for number in reversed(await store.games(code)):
        data = await store.read(code, number)
        if _has_a_commit(data):
            recovered = await _replay(code, data, await store.read_checkpoint(code), limits, on_progress)
            if (recovered.opened.code, recovered.opened.game_number) != (code, number):
                raise JournalError(
                    tr(
                        "This is game {number} of {code}.",
                        number=recovered.opened.game_number,
                        code=recovered.opened.code,
                    )
                )
            if recovered.state.records.get(LastActive) is None:  # An earlier release wrote it.
                recovered.state.add(LastActive(round(await store.written_at(code, number) * 1000)))
            return recovered
    return None


def _has_a_commit(data: bytes) -> bool:
    """A crash may tear a journal's very first write. Then nobody was told of that game."""
    return not PREAMBLE.startswith(data.rstrip(b"\0")) and len(list(islice(frames(data), 2))) == 2


async def _replay(
    code: str, data: bytes, checkpoint: bytes | None, limits: Limits, on_progress: OnProgress
) -> RecoveredSession:
    if checkpoint:
        try:
            return await _Replay(data, checkpoint, limits, on_progress).finish()
        except NewerJournal:
            raise
        except Exception as error:
            log.warning("Session %s: reading the whole journal, after this failed: %r", code, error)
    return await _Replay(data, None, limits, on_progress).finish()


class _Replay:
    _recovery: Recovery
    _state: DurableState

    def __init__(
        self, data: bytes, checkpoint: bytes | None, limits: Limits, on_progress: OnProgress
    ) -> None:
        self._on_progress = on_progress
        self._steps = self._read(data, checkpoint, limits)

    async def finish(self) -> RecoveredSession:
        await run_in_slices(self._steps)
        if (opened := self._state.records.get(SessionOpened)) is None:
            raise JournalError(tr("This journal is an export, which lacks the server's own records."))
        for seated in self._state.records.all(Seated):
            if seated.player_id not in self._recovery.game.world.players:
                raise JournalError(
                    tr(
                        "This journal has a seat for {player}, who is not in its game.",
                        player=seated.player_id,
                    )
                )
        return RecoveredSession(opened, self._recovery.recorder(), self._state, self._recovery.sound_size)

    def _read(self, data: bytes, checkpoint: bytes | None, limits: Limits) -> Iterator[None]:
        recovery = self._recovery = Recovery(data, checkpoint, new_tally)
        yield
        state = self._state = (
            DurableState.unpack(recovery.server, limits) if recovery.server else DurableState(limits)
        )
        for record in recovery:
            if isinstance(record, RawServerRecord):
                state.add(self._decoded(record.body))
            elif record is None:
                self._on_progress(recovery.sound_size / len(data))
            else:
                state.at_ms = max(state.at_ms, record.at_ms)
                notices = recovery.game.drain(translatable=True)
                # Notices from the game's setup were stored as a record when it opened, so are skipped here.
                if notices and state.records.get(SessionOpened):
                    state.add(NoticesSent.of(notices, None if isinstance(record, TickMark) else recovery.seq))
            yield

    def _decoded(self, body: dict[str, Any]) -> DurableRecord:
        try:
            record: DurableRecord = convert(body, _Record)
        except ValidationError as error:
            # An unknown record might revoke access, so recovery fails.
            version = self._recovery.header.wage
            raise NewerJournal(
                tr(
                    "WAGE {version} wrote a server's record that this WAGE does not know ({cause}). "
                    "Upgrade WAGE.",
                    version=version,
                    cause=error,
                )
            ) from None
        return with_parts(record, body.get(TEXT_PARTS))
