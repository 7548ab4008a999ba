"""Applying inputs to a session's game, and acting on what follows from them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from wage.engine import Game
from wage.engine.inputs import Act, Fix, Input, LateFix, Pause, Tick
from wage.engine.state.notices import Alert
from wage.engine.state.world import Result
from wage.i18n import tr
from wage.journal import Revision
from wage.refusal import Refusal, RefusalCode
from wage.server.session.control.local_time import clock_setting, ticks_without_setting
from wage.server.session.control.provisional import ProvisionalResults
from wage.server.session.control.standings import record_result
from wage.server.session.messaging.alerts import Alerts
from wage.server.session.messaging.notifier import Notifier
from wage.server.session.messaging.reconnect_wait import ReconnectWait
from wage.server.session.state.idle import IdleTimer
from wage.server.session.state.writer import RecordWriter
from wage.server.settings import Settings
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.outbox import Outbox

MAX_TICKS_AT_ONCE = 5
"""More missed ticks than this are played in slices."""


@dataclass(eq=False)
class InputRunner:
    _journal: JournaledGame
    _writer: RecordWriter
    _outbox: Outbox
    _notifier: Notifier
    _alerts: Alerts
    _reconnect_wait: ReconnectWait
    _provisional: ProvisionalResults
    _idle: IdleTimer
    _settings: Settings

    @property
    def is_far_behind(self) -> bool:
        """Whether no input can be taken until `CatchUp` has played the missed ticks."""
        return self._journal.missed_ticks > MAX_TICKS_AT_ONCE

    def tick(self) -> None:
        """Play the next second, or all of those that are due."""
        if not self._play_missed_ticks():
            self.submit(Tick())

    def submit_missed(self, *inputs: Input) -> None:
        """As `submit`, at the time when the next tick was due. Nobody is reported for being silent then."""
        self._writer.check_open()
        journal = self._journal
        setting = clock_setting(journal, inputs[-1], self._due_by_calendar())
        journal.apply(*setting, *inputs, at_ms=journal.game.next_tick_ms)
        self._follow_up(None, None, alerts_stale=False)

    def pass_missed_ticks(self, at_most: int) -> int:
        """Play missed ticks that are quiet at once, and return how many. Any other needs `submit_missed`."""
        self._writer.check_open()
        at_most = min(at_most, ticks_without_setting(self._journal, self._due_by_calendar()))
        if count := self._journal.pass_missed_ticks(at_most):
            self._outbox.post()  # Until a commit, each of them is held in memory for a roll-back.
        return count

    def submit_late(self, input: Act | LateFix, made_ms: int) -> int:
        """As `submit`, for an input that was made at that `at_ms`. This sets its age."""
        self._writer.check_open()
        self._play_missed_ticks()
        if self._provisional.are_closed:
            raise Refusal(
                RefusalCode.TOO_LATE, tr("The host has closed the results, so that does not count.")
            )
        journal = self._journal
        at_ms, result = journal.at_ms, journal.game.world.result
        journal.apply(replace(input, age_ms=max(0, at_ms - made_ms)), at_ms=at_ms)
        self._follow_up(journal.seq, result)
        return journal.seq

    def submit(self, *inputs: Input, verify: Callable[[Game], object] | None = None) -> int:
        """Apply all of the inputs and return the last one's `seq`, or raise a `Refusal` and change nothing.

        This starts no commit unless there are notices to deliver, so a plain fix waits for the next tick's.
        `verify` is as for `JournaledGame.apply`.
        """
        self._writer.check_open()
        self._play_missed_ticks()
        journal = self._journal
        result = journal.game.world.result
        setting = clock_setting(journal, inputs[-1], self._settings.now_ms())
        journal.apply(*setting, *inputs, verify=verify)
        seq = journal.seq
        self._follow_up(None if isinstance(inputs[-1], Tick) else seq, result)
        return seq

    def submit_fix(self, fix: Fix) -> None:
        """As `submit`, with less to do for the commonest input by far."""
        journal = self._journal
        if journal.game.fixes_run_rules or journal.game.keeps_real_time:
            self.submit(fix)
            return
        self._writer.check_open()
        if journal.apply_plain_fix(fix):
            self._follow_up(journal.seq, None)

    def revise(self, revision: Revision) -> None:
        """Make an undo or a redo, or raise a `Refusal`. A game that it reopens is left paused."""
        self._writer.check_open()
        journal = self._journal
        result = journal.game.world.result
        journal.recorder.revise(revision, journal.at_ms)
        self._follow_up(journal.seq, result)
        if result and journal.game.running:
            journal.apply(Pause())
            self._follow_up(journal.seq, None)

    def _due_by_calendar(self) -> int:
        """When the next tick was due, in milliseconds since 1970."""
        at_ms, due_ms = self._journal.at_ms, self._journal.game.next_tick_ms
        return self._settings.now_ms() - (0 if due_ms is None else at_ms - due_ms)

    def _play_missed_ticks(self) -> bool:
        """An input's time may not go back, so these come before any input of the present."""
        if (missed := self._journal.missed_ticks) < 2:
            return False
        if missed > MAX_TICKS_AT_ONCE:
            raise Refusal(
                RefusalCode.BUSY, tr("The server is catching up after a break. Try again in a moment.")
            )
        for _ in range(missed):
            if self._journal.game.running:
                self.submit_missed(Tick())
        return True

    def _follow_up(self, seq: int | None, result_before: Result | None, *, alerts_stale: bool = True) -> None:
        if notices := self._journal.drain(seq):
            self._outbox.post(partial(self._notifier.deliver, notices, seq))
        for notice in notices:
            if isinstance(notice, Alert) and (alerts_stale or notice.kind != "stale"):
                self._alerts.from_game(notice)
        game = self._journal.game
        if game.world.result != result_before:
            record_result(self._journal, self._settings.limits.games, self._provisional.out_of_contact())
            if result_before is None:
                self._idle.game_ended()
        if not game.running:
            self._reconnect_wait.cancel()
