"""Playing the ticks that a real-time game missed while its server was down, asleep or unable to save."""

from collections.abc import Iterator
from dataclasses import dataclass

from wage.engine import inputs
from wage.engine.state.world import TICK_MS
from wage.i18n import tr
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
        """Yields after each tick or quiet run. If the store fails it stops early, and is called again."""
        if not self._runner.is_far_behind:
            return
        runner, journal = self._runner, self._journal
        stale_after, played = journal.game.stale_ms // TICK_MS, 0
        silenced: list[str] = []
        try:
            while journal.missed_ticks:
                before_stale = stale_after - played if played <= stale_after else journal.missed_ticks
                if quiet := runner.pass_missed_ticks(before_stale):
                    played += quiet
                    yield
                    continue
                if played == stale_after and journal.game.takes_positions:
                    silenced = [one.id for one in journal.game.players if not one.is_bot and not one.stale]
                    runner.submit_missed(*(inputs.Presence(id, stale=True) for id in silenced), inputs.Tick())
                else:
                    runner.submit_missed(inputs.Tick())
                played += 1
                yield
            if not journal.game.expects_silence:
                self._expect_phones(silenced)
        except Refusal as refusal:
            self._faults.pause_for_failed_tick(refusal)
            return
        away = _duration(played)
        self._notifier.log(
            tr(
                "The server was away for {duration}. "
                "The clock ran on, and what phones did meanwhile counts as they report it.",
                duration=away,
            )
            if journal.game.has_late_play
            else tr("The server was away for {duration}. The clock ran on.", duration=away)
        )

    def _expect_phones(self, silenced: list[str]) -> None:
        """Each phone gets a whole `staleMs` to come back, so only those that do not raise an alert."""
        for seat in self._seats.in_game():
            if seat.player_id in silenced:
                seat.heard_at = self._settings.clock()
                self._runner.submit(inputs.Presence(seat.player_id, stale=False))


def _duration(seconds: int) -> str:
    minutes, hours = seconds // 60, seconds // 3600
    if hours >= 48:
        return tr("{days}d {hours}h", days=hours // 24, hours=hours % 24)
    if hours:
        return tr("{hours}h {minutes}m", hours=hours, minutes=minutes % 60)
    return f"{minutes}:{seconds % 60:02}"
