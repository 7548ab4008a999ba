"""When a player's tracker app and their page were last heard, which decides whose fixes are used."""

import math
from dataclasses import dataclass

from wage.server.protocol.messages import Position
from wage.server.protocol.views import TrackerStatus
from wage.server.session.state.writer import RecordWriter
from wage.server.settings import Settings
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.records import TrackerToken


@dataclass(eq=False)
class TrackerState:
    """Times are by the server's clock."""

    record: TrackerToken
    _journal: JournaledGame
    _writer: RecordWriter
    _settings: Settings
    heard_at: float = -math.inf
    mistimed_at: float = -math.inf
    """When the app last posted a fix whose time was far from the server's."""
    page_at: float = -math.inf
    """When the page last sent an accurate fix."""

    @property
    def is_valid(self) -> bool:
        """Whether its token still moves the player."""
        current = self._journal.records.get(TrackerToken, self.record.key)
        return not self._writer.closed and current == self.record

    @property
    def status(self) -> TrackerStatus | None:
        """None until the app has posted."""
        if self.heard_at == self.mistimed_at == -math.inf or not self.is_valid:
            return None
        stale_before = self._settings.clock() - self._journal.game.stale_ms / 1000
        if self.heard_at > stale_before:
            return "heard"
        return "mistimed" if self.mistimed_at > stale_before else "silent"

    def accept_page_fix(self, fix: Position) -> bool:
        """Whether to use it. An inaccurate one, as just after unlocking, does not displace a live tracker."""
        if (fix.accuracy_meters or 0) > self._journal.game.spec.gps.max_accuracy_meters:
            return self.status != "heard"
        self.page_at = self._settings.clock()
        return True
