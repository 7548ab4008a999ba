"""Whether a session can take a change just now, and writing its records when it can."""

from dataclasses import dataclass

from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.server.protocol.refusals import storage_unavailable
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.outbox import Outbox
from wage.server.storage.records import Record


@dataclass(eq=False)
class RecordWriter:
    """Every change begins with `check_open`, `write` or `write_urgently`.

    The rest of that change writes to the journal directly, so that it cannot be refused half way.
    """

    _journal: JournaledGame
    _outbox: Outbox
    closed: bool = False
    dropped: bool = False
    """Another node has taken the session over."""

    @property
    def is_open(self) -> bool:
        return not (self.closed or self._outbox.full) and self._journal.writable

    def check_open(self) -> None:
        """Raises a `Refusal` if the session has closed, or its store has failed or is far behind."""
        self._check_not_closed()
        if self._outbox.full or not self._journal.writable:
            raise storage_unavailable()

    def write(self, *records: Record) -> None:
        """Write all of these, or raise a `Refusal`."""
        self.check_open()
        for record in records:
            self._journal.write(record)

    def write_urgently(self, *records: Record) -> None:
        """For what safety depends on. These hold even on a full disk, and are stored once they can be."""
        self._check_not_closed()
        for record in records:
            self._journal.write_despite_failure(record)

    def _check_not_closed(self) -> None:
        if self.dropped:
            raise storage_unavailable()
        if self.closed:
            raise Refusal(RefusalCode.UNKNOWN_SESSION, tr("This session has closed."))
