"""A session's game and its notebook, kept in step with the journal in the store."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field

from wage.engine import Game
from wage.engine.inputs import Act, Input, Tick
from wage.engine.state.notices import Notice
from wage.journal import Commit, Recorder, StorageError, Store
from wage.refusal import Refusal, RefusalCode
from wage.server.common.watchdog import SAMPLE_SECONDS, GcPaused, Overrun, Watchdog
from wage.server.metrics import JOURNAL_ERRORS
from wage.server.protocol.refusals import storage_unavailable, too_demanding
from wage.server.settings import Settings
from wage.server.storage.checkpoints import Checkpoints
from wage.server.storage.durable_state import DurableRecord, DurableState
from wage.server.storage.record_index import RecordIndex
from wage.server.storage.records import ActionApplied, NoticesSent, Record
from wage.server.storage.recovery import RecoveredSession

log = logging.getLogger(__name__)

_ROUTINE = (Tick, Act)


@dataclass(frozen=True, slots=True)
class _Game:
    number: int
    recorder: Recorder
    began: float
    notes: list[DurableRecord] = field(default_factory=list)
    """What there is to remember once the next commit is stored."""

    def take(self) -> tuple[Commit, list[DurableRecord]]:
        notes = self.notes.copy()
        self.notes.clear()
        return self.recorder.take(), notes


class JournaledGame:
    """When a write fails both go back to what is stored, and no input is taken until writes work again.

    `on_storage` is called with the cause as that begins, and with None as it ends.
    """

    def __init__(
        self, code: str, store: Store, settings: Settings, on_storage: Callable[[str | None], None]
    ) -> None:
        self.writable = True
        self.notebook = RecordIndex()
        self.watch = Watchdog(settings.limits, lambda: sum(not one.is_bot for one in self.game.play.players))
        self._stored = DurableState(settings.limits)
        self._checkpoints = Checkpoints(code, store)
        self._is_committing = False
        self._owed: dict[tuple[type, str], Record] = {}
        self._code = code
        self._store = store
        self._clock = settings.clock
        self._on_storage = on_storage
        # The last is being played. One before it stays until its successor is stored, to fall back on.
        self._games: list[_Game] = []

    @property
    def recorder(self) -> Recorder:
        return self._games[-1].recorder

    @property
    def game(self) -> Game:
        return self._games[-1].recorder.timeline.game

    @property
    def game_number(self) -> int:
        return self._games[-1].number if self._games else 0

    @property
    def seq(self) -> int:
        return self.recorder.seq

    @property
    def at_ms(self) -> int:
        return round((self._clock() - self._games[-1].began) * 1000)

    def begin(self, recorder: Recorder, *notes: Record) -> None:
        """Make this the game being played. Its journal opens with the notebook, these notes written in."""
        self._games.append(_Game(self.game_number + 1, recorder, self._clock()))
        for note in notes:
            self.notebook.write(note)
        for note in self.notebook:
            recorder.note(note)
        self._games[-1].notes.extend(notes)
        self._checkpoints.start_over()

    def resume(self, rebuilt: RecoveredSession, now_ms: int) -> None:
        """Go on with a stored game. `at_ms` counts the time away, or whoever walked on would seem to jump."""
        opened, recorder, self._stored = rebuilt.opened, rebuilt.recorder, rebuilt.memory
        at_ms = max(self._stored.at_ms, now_ms - (opened.began_at or now_ms))
        self._games = [_Game(opened.game_number, recorder, self._clock() - at_ms / 1000)]
        self.notebook = self._stored.notebook.copy()

    def apply(self, *inputs: Input) -> None:
        """Apply all of the inputs, or raise a `Refusal` and change nothing."""
        if not self.writable:
            raise storage_unavailable()
        watch = self.watch.over(routine=isinstance(inputs[-1], _ROUTINE))
        with GcPaused():
            try:
                refusal = self.recorder.apply(inputs, self.at_ms, watch)
            except Overrun:
                refusal = too_demanding()
            except Exception:
                log.exception("Session %s: the game failed on %s", self._code, type(inputs[-1]).__name__)
                refusal = Refusal(RefusalCode.GAME_FAULT, "The game failed on that, and is as it was before.")
        if self.watch.spent > SAMPLE_SECONDS:
            self.recorder.bookmark()
        if refusal:
            try:
                raise refusal
            finally:
                del refusal  # Or it and this frame would hold each other, for a collection to find.

    def drain(self, cause: int | None) -> list[Notice]:
        """What the game has had to say. The journal needs none of it, since a replay says it again."""
        if notices := self.game.drain():
            self._games[-1].notes.append(NoticesSent.of(notices, cause))
        return notices

    def record(self, record: ActionApplied | NoticesSent) -> None:
        """Put something in the journal, and not in the notebook."""
        self.recorder.note(record)
        self._games[-1].notes.append(record)

    def note(self, note: Record) -> None:
        """Write in the notebook and the journal. It is stored or rolled back with the inputs round it."""
        if not self.writable:
            raise storage_unavailable()
        self.notebook.write(note)
        self.recorder.note(note)
        self._games[-1].notes.append(note)

    def insist(self, note: Record) -> None:
        """Write a note that no roll-back undoes. It is stored as soon as anything can be."""
        self._owed[type(note), note.key] = note
        (self.note if self.writable else self.notebook.write)(note)

    async def read(self) -> bytes:
        """As much of this game's journal as is stored."""
        return await self._store.read(self._code, self.game_number)

    async def commit(self) -> bool:
        """Store all that has happened. False if that failed, and the game was rolled back."""
        if not self.writable:
            await self._try_the_store()
            return True
        commits = [(game, *game.take()) for game in self._games if game.recorder.behind]
        at_ms, self._is_committing = self.at_ms, True
        checkpoint = self._checkpoints.take_if_due(self.recorder, at_ms) if commits else None
        try:
            for game, commit, notes in commits:
                await self._store.append(self._code, game.number, commit.data)
                game.recorder.confirm(commit)
                self._confirm(notes)
                del self._games[: self._games.index(game)]
        except StorageError as error:
            log.error("Session %s: cannot write the journal: %s", self._code, error)
            JOURNAL_ERRORS.inc()
            self.writable = False
            self._fall_back()
            self._on_storage(str(error))
            return False
        finally:
            self._is_committing = False
        self._stored.at_ms = at_ms
        if checkpoint:
            self._checkpoints.write(checkpoint, self._stored)
        return True

    async def close(self, *, for_good: bool) -> None:
        """Unless it is `for_good`, leave a checkpoint, so that coming back replays nothing."""
        await self._checkpoints.settled()
        recorder = self.recorder
        if not (for_good or self._is_committing or recorder.behind):
            self._checkpoints.write_if_behind(recorder, self._stored)
            await self._checkpoints.settled()

    def _confirm(self, notes: list[DurableRecord]) -> None:
        for note in notes:
            self._stored.take_in(note)
            if isinstance(note, Record) and self._owed.get((type(note), note.key)) is note:
                del self._owed[type(note), note.key]

    def _fall_back(self) -> None:
        del self._games[1:]
        self._games[0].recorder.abandon()
        self._games[0].notes.clear()
        self.notebook = self._stored.notebook.copy()
        for note in self._owed.values():
            self.notebook.write(note)

    async def _try_the_store(self) -> None:
        (game,) = self._games
        nothing = game.recorder.take()
        try:
            await self._store.append(self._code, game.number, nothing.data)
        except StorageError:
            return
        game.recorder.confirm(nothing)
        log.warning("Session %s: the journal can be written again", self._code)
        self.writable = True
        for note in self._owed.values():
            self.note(note)
        self._on_storage(None)
