"""What a session does, and tells its GM, when its game or its store fails."""

import logging
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from wage.engine.inputs import Pause
from wage.engine.state.notices import Log
from wage.refusal import Refusal, RefusalCode
from wage.server.storage.records import NoticesSent

if TYPE_CHECKING:
    from wage.server.session.session import Session

log = logging.getLogger(__name__)


class FaultHandler:
    def __init__(self, session: "Session") -> None:
        self._session = session

    def pause_for_fault(self) -> None:
        if self._session.game.running:
            self._pause(
                RefusalCode.GAME_FAULT,
                "The game hit a fault and is paused at its last good second. "
                "Resume to try again, or end the game. The server's log has the details.",
            )

    def pause_for_overrun(self, cause: str) -> None:
        log.warning("Session %s: the game takes too long over %s", self._session.code, cause)
        self._pause(
            RefusalCode.TOO_DEMANDING,
            f"The game has been stopped, because it takes the server too long over {cause}. "
            "Remove some bots or items and resume, or end the game.",
        )

    def storage_changed(self, failure: str | None) -> None:
        """A write failed, and the game has gone back to what is stored; or with None, writes work again."""
        session = self._session
        if failure is None:
            session.outbox.post()  # for the notes that were insisted on meanwhile
        else:
            session.phones.fall_back()
            for viewer in session.audience:
                viewer.start_afresh()
        self._tell_of_storage(failure)

    def stall(self, cause: str | None) -> None:
        """Stop the clock while the store cannot say whether it has a commit. With None, it has."""
        self._session.outbox.stalled = cause is not None
        self._tell_of_storage(cause)

    def _pause(self, code: RefusalCode, message: str) -> None:
        session, world = self._session, self._session.game.world
        with suppress(Refusal):
            if session.game.running:
                session.submit(Pause())
            session.table.record(NoticesSent.of([Log(world.elapsed_ms, message)]))
            session.outbox.post(partial(session.audience.warn_gm, Refusal(code, message, tick=world.tick)))

    def _tell_of_storage(self, failure: str | None) -> None:
        audience = self._session.audience
        if failure is None:
            audience.tell([Log(self._session.game.world.elapsed_ms, "The server can save again.")], None)
        else:
            message = f"The server cannot save ({failure}). The game waits, and goes on as soon as it can."
            audience.warn_gm(Refusal(RefusalCode.STORAGE_UNAVAILABLE, message))
