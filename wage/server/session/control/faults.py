"""What a session does, and tells its host, when its game or its store fails."""

import logging
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from wage.engine.inputs import Pause
from wage.engine.state.notices import Log
from wage.i18n import joined, tr
from wage.refusal import Refusal, RefusalCode
from wage.server.session.control.input_runner import InputRunner
from wage.server.session.messaging.notifier import Notifier
from wage.server.session.state.seats import Seats
from wage.server.session.state.subscribers import Subscribers
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.outbox import Outbox
from wage.server.storage.records import NoticesSent

log = logging.getLogger(__name__)

_OVERRUNS = {
    "its rules or its bots": tr(
        "The game has been stopped, because it takes the server too long over its rules or its bots. "
        "Remove some bots or items and resume, or end the game."
    ),
    "what phones are shown": tr(
        "The game has been stopped, because it takes the server too long over what phones are shown. "
        "Remove some bots or items and resume, or end the game."
    ),
    "what consoles are shown": tr(
        "The game has been stopped, because it takes the server too long over what consoles are "
        "shown. Remove some bots or items and resume, or end the game."
    ),
}


@dataclass(eq=False)
class FaultHandler:
    _journal: JournaledGame
    _outbox: Outbox
    _runner: InputRunner
    _seats: Seats
    _subscribers: Subscribers
    _notifier: Notifier

    def pause_for_failed_tick(self, refusal: Refusal) -> None:
        if refusal.code == RefusalCode.GAME_FAULT:
            self.pause_for_fault()
        elif refusal.code == RefusalCode.TOO_DEMANDING:
            self.pause_for_overrun("its rules or its bots")

    def pause_for_fault(self) -> None:
        if self._journal.game.running:
            self._pause(
                RefusalCode.GAME_FAULT,
                tr(
                    "The game hit a fault and is paused at its last good second. "
                    "Resume to try again, or end the game. The server's log has the details."
                ),
            )

    def pause_for_overrun(self, cause: str) -> None:
        """`cause` is a key of `_OVERRUNS`."""
        log.warning("Session %s: the game takes too long over %s", self._journal.code, cause)
        self._pause(RefusalCode.TOO_DEMANDING, _OVERRUNS[cause])

    def storage_changed(self, failure: str | None) -> None:
        """A write failed, and the game has gone back to what is stored; or with None, writes work again."""
        if failure is None:
            self._outbox.post()  # to commit the records that were kept through the failure
        else:
            self._seats.roll_back()
            for subscriber in self._subscribers:
                subscriber.forget_sent()
        self._report_storage(failure)

    def stall(self, cause: str | None) -> None:
        """Stop the clock while the store cannot say whether it has a commit. With None, it has."""
        self._outbox.stalled = cause is not None
        self._report_storage(cause)

    def _pause(self, code: RefusalCode, message: str) -> None:
        world = self._journal.game.world
        with suppress(Refusal):
            if self._journal.missed_ticks > 1:  # Playing them first would meet the same fault.
                self._runner.submit_missed(Pause())
            elif self._journal.game.running:
                self._runner.submit(Pause())
            self._journal.append(NoticesSent.of([Log(world.elapsed_ms, message)]))
            self._outbox.post(partial(self._notifier.warn_host, Refusal(code, message, tick=world.tick)))

    def _report_storage(self, failure: str | None) -> None:
        if failure is None:
            self._notifier.log_now(tr("The server can save again."))
        else:
            meanwhile = tr("The game waits, and goes on as soon as it can.")
            if self._journal.game.has_late_play:
                meanwhile = tr("Runners' clocks go on, and what they do counts as soon as it can.")
            elif self._journal.game.keeps_real_time:
                meanwhile = tr("The clock runs on, but nobody can act until it can.")
            message = joined([tr("The server cannot save ({cause}).", cause=failure), meanwhile])
            self._notifier.warn_host(Refusal(RefusalCode.STORAGE_UNAVAILABLE, message))
