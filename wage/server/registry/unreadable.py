"""A stored session that cannot be rebuilt. Its files stay until its host deletes them."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from msgspec import ValidationError, convert

from wage.i18n import joined, tr
from wage.journal import JournalError, NewerJournal, StorageError, Store
from wage.journal.salvage import stored_header, stored_server_records
from wage.refusal import Refusal, RefusalCode
from wage.release import RELEASE
from wage.server.common.tokens import matches
from wage.server.protocol.http_models import SessionCard
from wage.server.storage.records import SessionOpened


@dataclass(frozen=True, slots=True)
class Unreadable:
    cause: str
    needs_upgrade: bool
    name: str = ""
    """Of its latest game."""
    latest_game: int = 0
    gm_token_hash: bytes | None = None
    """Co-hosts' tokens are not honoured, since the journal may have lost a record about them."""
    host_id: str = ""
    host_withdrawals: int = 0

    @classmethod
    async def of(cls, store: Store, code: str, error: Exception) -> Self:
        """Reads what it can from the latest journal. `error` is why it could not be rebuilt."""
        latest_game, data = 0, b""
        with suppress(StorageError):
            latest_game = max(await store.games(code), default=0)
            data = await store.read(code, latest_game)
        header, needs_upgrade = stored_header(data), isinstance(error, NewerJournal)
        # An exception's message may quote a position, so only a `JournalError`'s is passed on.
        cause = str(error)
        if not isinstance(error, JournalError):
            cause = tr(
                "Rebuilding it failed with {error}. The server's log has the details.",
                error=type(error).__name__,
            )
        if header and header.wage != RELEASE and not needs_upgrade:
            versions = tr("It was begun by WAGE {old}, and this is WAGE {new}.", old=header.wage, new=RELEASE)
            cause = joined([cause, versions])
        name = str(header.ruleset.get("name", "")) if header else ""
        if (opened := _opened(data)) is None:
            return cls(cause, needs_upgrade, name, latest_game)
        access = opened.gm_token_hash, opened.host_id, opened.host_withdrawals
        return cls(cause, needs_upgrade, name, latest_game, *access)

    def is_gm(self, token: str, host_withdrawals: int) -> bool:
        """`host_withdrawals` is the present count of the session's named host."""
        if self.gm_token_hash is None or host_withdrawals > self.host_withdrawals:
            return False
        return matches(token, self.gm_token_hash)

    def summary(self, code: str) -> SessionCard:
        return SessionCard(
            code=code,
            name=self.name,
            status="stopped",
            paused=False,
            players=0,
            people=0,
            alerts=0,
            sos=0,
            keep_until=None,
            unreadable=self.cause,
            host_id=self.host_id or None,
        )

    def refusal(self) -> Refusal:
        return Refusal(
            RefusalCode.SESSION_UNREADABLE,
            tr(
                "The server cannot bring this session back, and has kept its files. "
                "{cause} To play now, the host can start a new session.",
                cause=self.cause,
            ),
            games=self.latest_game,
        )


def _opened(data: bytes) -> SessionOpened | None:
    for note in stored_server_records(data):
        if note.body.get("type") == "opened":
            with suppress(ValidationError):
                return convert(note.body, SessionOpened)
    return None
