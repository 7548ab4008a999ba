"""After a restart a running game waits for its phones, so that nobody is caught while cut off."""

import math
from typing import TYPE_CHECKING

from wage.engine.state.notices import Event, Log
from wage.server.protocol.sender import Message

if TYPE_CHECKING:
    from wage.server.session.session import Session


class ReconnectWait:
    def __init__(self, session: "Session") -> None:
        self._session = session
        self._awaited: list[str] = []
        self._told: set[str] = set()
        self._until = 0.0

    def begin(self) -> None:
        """Nobody waits for a phone that had already gone silent, or for someone who is sitting out."""
        session = self._session
        if session.game.running:
            self._awaited = [p.id for p in session.people() if p.standing == "playing" and not p.stale]
            self._until = session.settings.clock() + session.settings.limits.reunion_seconds
        if self._awaited:
            self._log("The server restarted. The clock is stopped until half the phones are back.")

    def call_off(self) -> None:
        """A GM who pauses the game has taken over, and will say when it goes on."""
        self._awaited = []

    def holds_the_clock(self) -> bool:
        if self._awaited and self.progress() is None:
            self._log(f"The game goes on, with {self._back} of {len(self._awaited)} phones back.")
            self._awaited = []
        self._explain()
        return bool(self._awaited)

    def progress(self) -> Message | None:
        needed, left = math.ceil(len(self._awaited) / 2), self._until - self._session.settings.clock()
        if self._back >= needed or left <= 0:
            return None
        return {"back": self._back, "needed": needed, "secondsLeft": math.ceil(left)}

    @property
    def _back(self) -> int:
        return sum(map(self._is_back, self._awaited))

    def _is_back(self, player_id: str) -> bool:
        seat = self._session.phones.seats.get(player_id)
        is_tracked = seat is not None and seat.tracker is not None and seat.tracker.status == "heard"
        return is_tracked or self._session.audience.is_online(player_id)

    def _explain(self) -> None:
        """To someone who is back, a clock that stands still looks like a broken phone."""
        if untold := [id for id in self._awaited if id not in self._told and self._is_back(id)]:
            self._told.update(untold)
            text = "The server restarted. The clock is stopped for a moment, while other phones come back."
            self._session.tell(*(Event(id, {"type": "toast", "text": text}) for id in untold))

    def _log(self, text: str) -> None:
        self._session.tell(Log(self._session.game.world.elapsed_ms, text))
