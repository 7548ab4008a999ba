"""What a journal can be made into: results, a replay to watch, and an anonymous copy."""

from wage.results.anonymize import NotAnonymous, anonymise
from wage.results.exports import File, Format, Order, Played, ResultsFormat, export
from wage.results.history import Story
from wage.results.playback import Flaw, tell
from wage.results.summary import Results, results_of

__all__ = [
    "File",
    "Flaw",
    "Format",
    "NotAnonymous",
    "Order",
    "Played",
    "Results",
    "ResultsFormat",
    "Story",
    "anonymise",
    "export",
    "results_of",
    "tell",
]
