"""What the server knows of a session that is in the store and not in memory."""

from dataclasses import dataclass
from typing import Self

from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.server.protocol.http_models import SessionCard
from wage.server.registry.summary import summary_of
from wage.server.registry.unreadable import Unreadable
from wage.server.session.session import Session
from wage.server.storage.records import TrackerToken


@dataclass(frozen=True, slots=True)
class Pending:
    """A session that is yet to be loaded, or whose loading failed because the store did."""

    cause: str = tr("it is being rebuilt")

    def refusal(self) -> Refusal:
        return Refusal(
            RefusalCode.STORAGE_UNAVAILABLE,
            tr("This session is not back yet ({cause}). Try again.", cause=self.cause),
        )


@dataclass(frozen=True, slots=True)
class Sleeping:
    """An idle session that is kept. It is loaded again when a request needs it, or at `due_at`."""

    summary: SessionCard
    opened_at: int
    tracker_hashes: frozenset[bytes]
    secret_hashes: frozenset[bytes]
    due_at: float
    """When it is to start its game or be deleted, in seconds since 1970."""

    @classmethod
    def of(cls, session: Session) -> Self:
        hashes = frozenset(tracked.token_hash for tracked in session.records.all(TrackerToken))
        due_at = (session.journal.schedule.pending_start or session.idle.kept_until or 0) / 1000
        return cls(
            summary_of(session), session.opened_at, hashes, session.credentials.secret_hashes(), due_at
        )

    def refusal(self) -> Refusal:
        return Pending().refusal()


Unloaded = Pending | Sleeping | Unreadable
