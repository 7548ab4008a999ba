"""Applying inputs to a session's game, and acting on what follows from them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from wage.engine import Game
from wage.engine.inputs import Input, Pause, Tick
from wage.engine.state.notices import Alert
from wage.engine.state.world import Result
from wage.journal import Revision
from wage.server.session.control.standings import record_result
from wage.server.session.messaging.alerts import Alerts
from wage.server.session.messaging.notifier import Notifier
from wage.server.session.messaging.reconnect_wait import ReconnectWait
from wage.server.session.state.writer import RecordWriter
from wage.server.settings import Limits
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.outbox import Outbox


@dataclass(eq=False)
class InputRunner:
    _journal: JournaledGame
    _writer: RecordWriter
    _outbox: Outbox
    _notifier: Notifier
    _alerts: Alerts
    _reconnect_wait: ReconnectWait
    _limits: Limits

    def submit(self, *inputs: Input, verify: Callable[[Game], object] | None = None) -> int:
        """Apply all of the inputs and return the last one's `seq`, or raise a `Refusal` and change nothing.

        This starts no commit unless there are notices to deliver, so a plain fix waits for the next tick's.
        `verify` is as for `JournaledGame.apply`.
        """
        self._writer.check_open()
        journal = self._journal
        result = journal.game.world.result
        journal.apply(*inputs, verify=verify)
        seq = journal.seq
        self._follow_up(None if isinstance(inputs[-1], Tick) else seq, result)
        return seq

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

    def _follow_up(self, seq: int | None, result_before: Result | None) -> None:
        if notices := self._journal.drain(seq):
            self._outbox.post(partial(self._notifier.deliver, notices, seq))
        for notice in notices:
            if isinstance(notice, Alert):
                self._alerts.from_game(notice)
        game = self._journal.game
        if game.world.result != result_before:
            record_result(self._journal, self._limits.games)
        if not game.running:
            self._reconnect_wait.cancel()
