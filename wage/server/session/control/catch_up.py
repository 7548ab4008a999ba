"""Playing the ticks that a game with late play missed while its server was down, asleep or unable to save."""

from collections.abc import Iterator
from dataclasses import dataclass

from wage.engine import inputs
from wage.engine.state.world import TICK_MS
from wage.refusal import Refusal
from wage.server.session.control.faults import FaultHandler
from wage.server.session.control.input_runner import InputRunner
from wage.server.session.messaging.notifier import Notifier
from wage.server.session.state.seats import Seats
from wage.server.settings import Settings
from wage.server.storage.journaled_game import JournaledGame


@dataclass(eq=False)
class CatchUp:
    """To the game, the gap is a dead spot that every phone was in."""

    _journal: JournaledGame
    _runner: InputRunner
    _seats: Seats
    _faults: FaultHandler
    _notifier: Notifier
    _settings: Settings

    def steps(self) -> Iterator[None]:
        """Yields after each tick. It stops early if the store fails, and is then called again later."""
        if not self._runner.is_far_behind:
            return
        runner, journal = self._runner, self._journal
        stale_after, played = journal.game.stale_ms // TICK_MS, 0
        silenced: list[str] = []
        try:
            while journal.missed_ticks:
                if played == stale_after:
                    silenced = [one.id for one in journal.game.players if not one.is_bot and not one.stale]
                    runner.submit_missed(*(inputs.Presence(id, stale=True) for id in silenced), inputs.Tick())
                else:
                    runner.submit_missed(inputs.Tick())
                played += 1
                yield
            self._expect_phones(silenced)
        except Refusal as refusal:
            self._faults.pause_for_failed_tick(refusal)
            return
        self._notifier.log(
            f"The server was away for {played // 60}:{played % 60:02}. The clock ran on, "
            "and what phones did meanwhile counts as they report it."
        )

    def _expect_phones(self, silenced: list[str]) -> None:
        """Each phone gets a whole `staleMs` to come back, so only those that do not raise an alert."""
        for seat in self._seats.in_game():
            if seat.player_id in silenced:
                seat.heard_at = self._settings.clock()
                self._runner.submit(inputs.Presence(seat.player_id, stale=False))
