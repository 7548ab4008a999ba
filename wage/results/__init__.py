"""What a journal can be made into: results, a replay to watch, and an anonymous copy."""

from wage.results.anonymize import NotAnonymous, anonymise
from wage.results.exports import (
    ExportRequest,
    File,
    Format,
    Order,
    Played,
    RecordedGame,
    ResultsFormat,
    export,
)
from wage.results.history import GameHistory
from wage.results.models import Results
from wage.results.playback import Flaw, read_history
from wage.results.summary import results_of

# The names that these were released under.
Story = GameHistory
tell = read_history

__all__ = [
    "ExportRequest",
    "File",
    "Flaw",
    "Format",
    "GameHistory",
    "NotAnonymous",
    "Order",
    "Played",
    "RecordedGame",
    "Results",
    "ResultsFormat",
    "Story",
    "anonymise",
    "export",
    "read_history",
    "results_of",
    "tell",
]
