"""A game's journal: a header, then every input that it accepted. Replaying them gives the same game."""

from wage.journal.checkpoint import Checkpoint
from wage.journal.errors import Damage, Divergence, JournalError, NewerJournal, StorageError
from wage.journal.file_store import FileStore
from wage.journal.frames import FORMAT
from wage.journal.playback import CorrectedReplay, Recovery, Retelling, replay
from wage.journal.reader import Journal, export, notes, read_journal, server_records
from wage.journal.recorder import Commit, Recorder
from wage.journal.store import MemoryStore, Store
from wage.journal.undo import Revision

__all__ = [
    "FORMAT",
    "Checkpoint",
    "Commit",
    "CorrectedReplay",
    "Damage",
    "Divergence",
    "FileStore",
    "Journal",
    "JournalError",
    "MemoryStore",
    "NewerJournal",
    "Recorder",
    "Recovery",
    "Retelling",
    "Revision",
    "StorageError",
    "Store",
    "export",
    "notes",
    "read_journal",
    "replay",
    "server_records",
]
