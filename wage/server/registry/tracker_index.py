"""Finding a tracker by its token, whichever session it is in."""

from weakref import WeakValueDictionary

from wage.server.common.tokens import token_hash_of
from wage.server.session.control.trackers import Report, Tracker


class TrackerIndex:
    def __init__(self) -> None:
        # Weak, so that an entry goes when its session drops the tracker, or is itself freed.
        self._by_hash: WeakValueDictionary[bytes, Tracker] = WeakValueDictionary()

    def add(self, *trackers: Tracker) -> None:
        self._by_hash.update({tracker.state.record.token_hash: tracker for tracker in trackers})

    def find(self, token: str) -> Tracker | None:
        tracker = self._by_hash.get(token_hash_of(token))
        return tracker if tracker and tracker.state.is_valid else None

    def receive(self, token: str, report: Report) -> None:
        """A report with an unknown token is ignored."""
        if tracker := self.find(token):
            tracker.receive(report)
