"""A session's game and its server records, kept in step with the journal in the store."""

import logging
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from wage.engine import GM, Game
from wage.engine.game import Contents
from wage.engine.inputs import Act, Fix, Input, LateFix, Tick
from wage.engine.state.notices import Notice
from wage.engine.state.world import TICK_MS
from wage.i18n import tr
from wage.journal import Commit, Recorder, StorageError, Store
from wage.journal.recorder import RUNS_FROM_TICK
from wage.journal.records import MAX_RUN_TICKS
from wage.refusal import Refusal, RefusalCode
from wage.results.results_cache import KeptResults
from wage.results.tally import Tally
from wage.server.common.machine_speed import THIS_MACHINE
from wage.server.common.watchdog import SAMPLE_SECONDS, GcPaused, Overrun, Watchdog
from wage.server.metrics import JOURNAL_ERRORS
from wage.server.protocol.refusals import storage_unavailable, too_demanding
from wage.server.settings import Settings
from wage.server.storage.checkpoints import Checkpoints
from wage.server.storage.durable_state import DurableRecord, DurableState
from wage.server.storage.game_cache import GameCache
from wage.server.storage.record_index import RecordIndex, erasure_of, slot_of
from wage.server.storage.records import (
    ActionApplied,
    AdmissionMode,
    LibraryEntry,
    NoticesSent,
    Record,
    Schedule,
    SessionSettings,
)
from wage.server.storage.recovery import RecoveredSession

log = logging.getLogger(__name__)

_ROUTINE = (Tick, Act, LateFix)

MIN_SLEEP_SECONDS = 10
"""A smaller step of the calendar is taken for a correction of it."""


@dataclass(eq=False, slots=True)
class _Game:
    number: int
    recorder: Recorder
    began: float
    unconfirmed: list[DurableRecord] = field(default_factory=list)
    """The records to add to the durable state once the next commit is stored."""

    def take(self) -> tuple[Commit, list[DurableRecord]]:
        unconfirmed = self.unconfirmed.copy()
        self.unconfirmed.clear()
        return self.recorder.take(), unconfirmed


class JournaledGame:
    """When a write fails, both roll back to what is stored, and no input is taken until writes work again."""

    def __init__(self, code: str, store: Store, settings: Settings) -> None:
        self.writable = True
        self.failure: str | None = None
        """Why it is not writable."""
        self.failures = 0
        """How many times it has rolled back to what is stored."""
        self.records = RecordIndex()
        self._stored = DurableState(settings.limits)
        self._checkpoints = Checkpoints(code, store)
        self.cache = GameCache(code, store)
        self._is_committing = False
        self._may_wait = True
        self._must_store: dict[tuple[str, str], Record] = {}
        self._must_append: deque[NoticesSent] = deque(maxlen=settings.limits.events)
        self.code = code
        self._store = store
        self._clock, self._calendar = settings.clock, settings.calendar
        self._calendar_lead = self._calendar() - self._clock()
        self._slept = 0.0
        self._max_missed_ticks = settings.limits.outage_seconds * 1000 / TICK_MS
        # The last is being played. An earlier one stays until its successor is stored, to roll back to.
        self._games: list[_Game] = []
        people, contents = partial(_count_people, self._games), partial(_contents, self._games)
        self.watchdog = Watchdog(
            settings.limits, people, contents, settings.slowdown or THIS_MACHINE.slowdown
        )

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
    def game_name(self) -> str:
        """The ruleset's name, or the one that the host has since saved this game under."""
        entry = self.records.get(LibraryEntry)
        return entry.name if entry else self.game.spec.name

    @property
    def seq(self) -> int:
        return self.recorder.seq

    @property
    def at_ms(self) -> int:
        if self.game.keeps_real_time:
            self.notice_sleep()
        return round((self._clock() - self._games[-1].began) * 1000)

    @property
    def missed_ticks(self) -> int:
        """How many ticks are due in a game that keeps real time.

        After too long an outage none is made up, unless the game expects silence: its players have played on.
        """
        if (due_ms := self.game.next_tick_ms) is None:
            return 0
        missed = (self.at_ms - due_ms) // TICK_MS + 1
        return max(0, missed) if missed <= self._max_missed_ticks or self.game.expects_silence else 0

    @property
    def session_settings(self) -> SessionSettings:
        return self.records.get(SessionSettings) or SessionSettings()

    @property
    def schedule(self) -> Schedule:
        return self.records.get(Schedule) or Schedule()

    @property
    def admission_mode(self) -> AdmissionMode:
        """As the host has set it. By default it is open, or during a game as its ruleset says."""
        under_way = self.game.world.status in ("running", "paused")
        return self.session_settings.admission or (self.game.spec.latecomers if under_way else "open")

    def begin(self, recorder: Recorder, *records: Record) -> None:
        """Make this the game being played. Its journal opens with every current record, these included."""
        recorder.timeline.follower = Tally(recorder.game, recorder.created_at)
        self._games.append(_Game(self.game_number + 1, recorder, self._clock()))
        for record in records:
            self.records.write(record)
        for record in self.records:
            recorder.add_server_record(record)
        self._games[-1].unconfirmed.extend(records)
        self._checkpoints.reset()

    def resume(self, recovered: RecoveredSession, now_ms: int) -> None:
        """Go on with a stored game. `at_ms` includes the outage, or moving players would seem to jump."""
        opened, recorder, self._stored = recovered.opened, recovered.recorder, recovered.state
        at_ms = max(self._stored.at_ms, now_ms - (opened.began_at or now_ms))
        self._games[:] = [_Game(opened.game_number, recorder, self._clock() - at_ms / 1000)]
        self.records = self._stored.records.copy()
        self.cache.keep_new_keyframes(opened.game_number, recorder)

    def notice_sleep(self) -> float:
        """Add any time for which the machine has slept to `at_ms`, or moving players would seem to jump.

        The clock may stand still in a sleep, and the calendar does not. Returns all the seconds added so far.
        """
        before, self._calendar_lead = self._calendar_lead, self._calendar() - self._clock()
        if (seconds := self._calendar_lead - before) > MIN_SLEEP_SECONDS:
            self._games[-1].began -= seconds
            self._slept += seconds
        return self._slept

    def apply(
        self, *inputs: Input, verify: Callable[[Game], object] | None = None, at_ms: int | None = None
    ) -> None:
        """Apply all of the inputs, or raise a `Refusal` and change nothing.

        `verify` is then called with the game. If it fails or takes too long, the inputs are refused too.
        `at_ms` is by default now.
        """
        if not self.writable:
            raise storage_unavailable()
        watch = self.watchdog.watching(routine=isinstance(inputs[-1], _ROUTINE))
        with GcPaused():
            try:
                refusal = self.recorder.apply(inputs, self.at_ms if at_ms is None else at_ms, watch, verify)
            except Overrun:
                refusal = too_demanding()
            except Exception:
                log.exception("Session %s: the game failed on %s", self.code, type(inputs[-1]).__name__)
                refusal = _game_fault()
        if self.watchdog.spent > SAMPLE_SECONDS:
            self.recorder.save_timeline()
        if refusal:
            try:
                raise refusal
            finally:
                del refusal  # Otherwise it and this stack frame form a reference cycle.

    def apply_plain_fix(self, fix: Fix) -> bool:
        """As `apply`, for a fix that runs none of the ruleset's code, and so needs no watchdog.

        Returns whether it has made any notice.
        """
        current = self._games[-1]
        try:
            refusal = current.recorder.apply_fix(fix, round((self._clock() - current.began) * 1000))
        except Exception:
            log.exception("Session %s: the game failed on Fix", self.code)
            refusal = _game_fault()
        if refusal:
            try:
                raise refusal
            finally:
                del refusal
        return bool(current.recorder.timeline.game.notices)

    def pass_missed_ticks(self, at_most: int) -> int:
        """Play as many of the missed ticks as are quiet, all at once, and return how many that is."""
        game, count = self.game, 0
        if (due_ms := game.next_tick_ms) is None or game.world.tick < RUNS_FROM_TICK:
            return 0
        # Finding them plays a tick on a copy. If that fails, the real tick meets the fault and reports it.
        with GcPaused(), suppress(Exception), self.watchdog.watching(routine=True):
            count = min(game.quiet_ticks(), self.missed_ticks, at_most, MAX_RUN_TICKS)
        if count < 2:
            return 0
        self.recorder.pass_quiet_ticks(count, due_ms + (count - 1) * TICK_MS)
        return count

    def drain(self, seq: int | None) -> list[Notice]:
        """The game's notices. They are not journaled, since a replay makes them again."""
        if notices := self.game.drain(translatable=True):
            self._games[-1].unconfirmed.append(NoticesSent.of(notices, seq))
        return notices

    def append(self, record: ActionApplied | NoticesSent) -> None:
        """Write a record that has no key, and so is not in the index."""
        self.recorder.add_server_record(record)
        self._games[-1].unconfirmed.append(record)

    def write(self, record: Record) -> None:
        """Write to the index and the journal. It is stored or rolled back with the inputs round it."""
        if not self.writable:
            raise storage_unavailable()
        self.records.write(record)
        self.recorder.add_server_record(record)
        self._games[-1].unconfirmed.append(record)

    def write_despite_failure(self, record: Record) -> None:
        """Write a record that no roll-back undoes. It is stored as soon as the store works again."""
        self._must_store[slot_of(record)] = record
        (self.write if self.writable else self.records.write)(record)

    def append_despite_failure(self, record: NoticesSent) -> None:
        """As `write_despite_failure`, for notices."""
        self._must_append.append(record)
        if self.writable:
            self.append(record)

    def erase(self, kind: type[Record], key: str = "") -> None:
        if record := self.records.get(kind, key):
            self.write(erasure_of(record))

    def results(self) -> KeptResults | None:
        """This game's results so far, or None if only a replay can give them."""
        return self._results_of(self._games[-1]) if len(self._games) == 1 else None

    async def read(self) -> bytes:
        """As much of this game's journal as is stored."""
        return await self._store.read(self.code, self.game_number)

    def stop_waiting(self) -> None:
        """From now on every commit stores even quiet ticks, as a session that is closing must."""
        self._may_wait = False

    async def commit(self) -> bool:
        """Store all that has happened. False if that failed, and the game was rolled back."""
        if not self.writable:
            await self._probe_store()
            return True
        if self._may_wait and len(self._games) == 1 and self.recorder.can_wait:
            return True
        commits = [(game, *game.take()) for game in self._games if game.recorder.behind]
        at_ms, self._is_committing = self.at_ms, True
        checkpoint = self._checkpoints.take_if_due(self.recorder, at_ms) if commits else None
        try:
            for game, commit, unconfirmed in commits:
                await self._store.append(self.code, game.number, commit.data)
                game.recorder.confirm(commit)
                if game is not self._games[0]:
                    self._keep_results(self._games[0])
                self.cache.keep_new_keyframes(game.number, game.recorder)
                self._confirm(unconfirmed)
                del self._games[: self._games.index(game)]
        except StorageError as error:
            log.error("Session %s: cannot write the journal: %s", self.code, error)
            JOURNAL_ERRORS.inc()
            self.writable, self.failure = False, str(error)
            self._roll_back()
            return False
        finally:
            self._is_committing = False
        self._stored.at_ms = at_ms
        if checkpoint:
            self._checkpoints.write(checkpoint, self._stored)
        return True

    async def close(self, *, for_good: bool) -> None:
        """Unless the session ends `for_good`, leave a checkpoint, so that loading it replays nothing."""
        await self.cache.wait_for_writes()
        await self._checkpoints.wait_for_write()
        recorder = self.recorder
        if not (for_good or self._is_committing or recorder.behind):
            self._checkpoints.write_if_behind(recorder, self._stored)
            await self._checkpoints.wait_for_write()

    def _results_of(self, game: _Game) -> KeptResults | None:
        """For the game that the durable state is about."""
        timeline = game.recorder.timeline
        try:
            with GcPaused(), self.watchdog.watching(routine=False, view=True):
                # The view runs the ruleset's expressions, and is then cached.
                timeline.game.view(GM, translatable=True)
            return KeptResults.of(timeline, self._stored.companions, game.number)
        except Overrun:
            return None
        except Exception:
            log.exception("Session %s: the game failed while its results were made", self.code)
            return None

    def _keep_results(self, game: _Game) -> None:
        if kept := self._results_of(game):
            self.cache.keep_results(game.number, kept, game.recorder.confirmed)

    def _confirm(self, unconfirmed: list[DurableRecord]) -> None:
        for record in unconfirmed:
            self._stored.add(record)
            if isinstance(record, Record) and self._must_store.get(slot_of(record)) is record:
                del self._must_store[slot_of(record)]
            elif self._must_append and self._must_append[0] is record:
                self._must_append.popleft()

    def _roll_back(self) -> None:
        self.failures += 1
        del self._games[1:]
        self._games[0].recorder.abandon()
        self._games[0].unconfirmed.clear()
        self.records = self._stored.records.copy()
        for record in self._must_store.values():
            self.records.write(record)

    async def _probe_store(self) -> None:
        (game,) = self._games
        nothing = game.recorder.take()
        try:
            await self._store.append(self.code, game.number, nothing.data)
        except StorageError:
            return
        game.recorder.confirm(nothing)
        log.warning("Session %s: the journal can be written again", self.code)
        self.writable, self.failure = True, None
        for record in self._must_store.values():
            self.write(record)
        for notices in self._must_append:
            self.append(notices)


def _game_fault() -> Refusal:
    return Refusal(RefusalCode.GAME_FAULT, tr("The game failed on that, and is as it was before."))


def _contents(games: list[_Game]) -> Contents:
    return games[-1].recorder.game.contents


def _count_people(games: list[_Game]) -> int:
    return sum(not player.is_bot for player in games[-1].recorder.game.players)
