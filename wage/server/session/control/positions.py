"""Turning phones' positions, and their silence, into the game's inputs."""

from contextlib import suppress
from dataclasses import dataclass

from wage.engine import inputs
from wage.geo import Frame
from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.server.protocol.messages import Position
from wage.server.session.control.input_runner import InputRunner
from wage.server.session.state.idle import IdleTimer
from wage.server.session.state.seats import Seat, Seats
from wage.server.settings import Settings
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.records import Recalled


@dataclass(eq=False)
class Positions:
    _journal: JournaledGame
    _runner: InputRunner
    _seats: Seats
    _idle: IdleTimer
    _settings: Settings

    def are_taken_from(self, seat: Seat) -> bool:
        """After the game's end or a player's own finish, no position is taken, except during a recall."""
        if not self._journal.game.takes_positions:
            return False
        is_over = self._journal.game.world.status == "ended" or self._has_finished(seat)
        return not is_over or self._journal.records.get(Recalled) is not None

    def check_wanted(self) -> None:
        """Raises a `Refusal` in a game that asks for no positions."""
        if not self._journal.game.takes_positions:
            raise Refusal(RefusalCode.NO_POSITIONS, tr("This game does not use positions."))

    def mark_heard(self, seat: Seat) -> None:
        """The phone has sent something, so its player is not stale."""
        seat.heard_at = self._settings.clock()
        player = self._journal.game.player(seat.player_id)
        if player and player.stale:
            with suppress(Refusal):  # Its next message tries again.
                self._runner.submit(inputs.Presence(seat.player_id, stale=False))

    def mark_page_heard(self, seat: Seat) -> None:
        """While its GPS is stopped a page does not count, or chatting would hold a zone from anywhere."""
        if not seat.gps_stopped:
            self.mark_heard(seat)

    def mark_silent_phones_stale(self) -> None:
        game = self._journal.game
        if not game.takes_positions:
            return
        stale_before = self._settings.clock() - game.stale_ms / 1000
        for seat in [seat for seat in self._seats.values() if seat.heard_at <= stale_before]:
            if (player := game.player(seat.player_id)) and not (player.stale or player.finished):
                self._runner.submit(inputs.Presence(seat.player_id, stale=True))

    def from_page(self, seat: Seat, position: Position, age_ms: int) -> None:
        seat.gps_stopped = False
        if seat.tracker is None or seat.tracker.accept_page_fix(position):
            self.locate(seat, position, age_ms, counts_as_activity=True)
        else:
            self.mark_heard(seat)

    def locate(self, seat: Seat, position: Position, age_ms: int = 0, *, counts_as_activity: bool) -> None:
        game = self._journal.game
        is_recalled = self._journal.records.get(Recalled) is not None
        player = game.world.players.get(seat.player_id)
        is_over = game.world.status == "ended" or (player and player.finished)
        if (is_over and not is_recalled) or not game.takes_positions:
            self.mark_heard(seat)
            return
        seat.heard_at = self._settings.clock()
        seat.locate(position, seat.heard_at - age_ms / 1000, host_only=is_recalled)
        if seat.has_walked() and counts_as_activity:
            self._idle.mark_active()
        if is_recalled:
            self.mark_heard(seat)
        elif (frame := game.frame) is None:
            self._runner.submit(inputs.Anchor(position.lat, position.lng))
            self.resubmit_all()
        else:
            self._runner.submit_fix(_fix(frame, seat.player_id, position, age_ms))

    def locate_late(self, seat: Seat, position: Position, made_ms: int, doubt_ms: int = 0) -> None:
        """A fix from that `at_ms`. Even one that does not count may tell the host where they are."""
        journal, taken = self._journal, self.are_taken_from(seat)
        if journal.game.takes_positions and (frame := journal.game.frame):
            x, y = (round(meters, 2) for meters in frame.to_local(position.lat, position.lng))
            fix = inputs.LateFix(seat.player_id, x, y, position.accuracy_meters or 0.0, 0, doubt_ms)
            with suppress(Refusal):
                self._runner.submit_late(fix, made_ms)
                taken = True
        at = self._settings.clock() - (journal.at_ms - made_ms) / 1000
        if taken and (seat.position is None or at > seat.located_at):
            seat.locate(position, at, host_only=journal.records.get(Recalled) is not None)

    def resubmit_all(self, *, recent_only: bool = False) -> None:
        """Submit everyone's last position again. A new game has none, and an `Anchor` forgets them."""
        for seat in self._seats.in_game():
            if not (seat.host_only or self._journal.game.takes_positions):
                seat.position = None  # It is from an earlier game, and must not pass for that of an SOS.
            elif not seat.host_only and (not recent_only or self._is_recent(seat)):
                with suppress(Refusal):  # The phone's next fix does as well.
                    for fix in self._fixes([seat]):
                        self._runner.submit(fix)
        self.mark_silent_phones_stale()

    def withheld_fixes(self) -> list[inputs.Input]:
        """The recent positions that were kept from the game, as they are during a recall."""
        return self._fixes(
            [seat for seat in self._seats.in_game() if seat.host_only and self._is_recent(seat)]
        )

    def _has_finished(self, seat: Seat) -> bool:
        player = self._journal.game.player(seat.player_id)
        return player is not None and player.finished

    def _is_recent(self, seat: Seat) -> bool:
        return self._settings.clock() - seat.located_at < self._journal.game.stale_ms / 1000

    def _fixes(self, seats: list[Seat]) -> list[inputs.Input]:
        game, now = self._journal.game, self._settings.clock()
        frame = game.frame if game.takes_positions else None
        return [
            _fix(frame, seat.player_id, seat.position, round((now - seat.located_at) * 1000))
            for seat in seats
            if frame and seat.position and not self._has_finished(seat)
        ]


def _fix(frame: Frame, player_id: str, at: Position, age_ms: int) -> inputs.Fix:
    return inputs.Fix(
        player_id, *frame.to_local(at.lat, at.lng), at.accuracy_meters or 0.0, at.heading_degrees, age_ms
    )
