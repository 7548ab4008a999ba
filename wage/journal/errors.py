"""What can be wrong with a journal, or with the place where it is kept."""

from wage.i18n import tr
from wage.i18n.errors import TranslatableError


class JournalError(TranslatableError):
    """A journal cannot be read or replayed. The message says why."""


class NewerJournal(JournalError):
    """A later release of WAGE wrote the journal."""


class Damage(JournalError):
    """The journal is corrupt before its end. Everything up to byte `offset` is intact."""

    def __init__(self, offset: int, cause: str) -> None:
        super().__init__(tr("The journal is damaged at byte {offset}: {cause}.", offset=offset, cause=cause))
        self.offset = offset


class Divergence(JournalError):
    """The replay is not the game that was recorded. `tick` is where the difference was detected."""

    def __init__(self, tick: int, cause: str) -> None:
        super().__init__(
            tr("The replay differs from the recorded game at tick {tick}: {cause}.", tick=tick, cause=cause)
        )
        self.tick = tick


class StorageError(TranslatableError):
    """A store could not do what was asked. The message is the cause, such as "No space left on device"."""
