"""Who is accounted for: the recall's register, and those who left the session while still out."""

from dataclasses import dataclass

from msgspec.structs import replace

from wage.server.protocol.messages import Position
from wage.server.protocol.views import DepartedPlayer
from wage.server.session.state.seats import Seat, Seats, meters_between
from wage.server.session.state.writer import RecordWriter
from wage.server.settings import Settings
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.record_index import erasure_of
from wage.server.storage.records import Companions, Departed, GameFinished, Recalled, RollCallMark

ARRIVED_METERS = 30
LEFT_METERS = 60
"""Well beyond `ARRIVED_METERS`, so that GPS error does not move someone in and out of the count."""


@dataclass(eq=False)
class RollCall:
    """A mark outlasts its recall until people go out again, so that someone who is back may then leave."""

    _journal: JournaledGame
    _writer: RecordWriter
    _seats: Seats
    _settings: Settings

    def back(self) -> list[str]:
        return [mark.player_id for mark in self._journal.records.all(RollCallMark) if mark.is_back]

    def departed(self) -> list[DepartedPlayer]:
        return [
            {
                "id": one.player_id,
                "name": one.name,
                "companions": one.companions,
                "position": one.position,
                "leftAt": one.left_at,
                "unexpected": one.unexpected,
            }
            for one in self._journal.records.all(Departed)
        ]

    def unaccounted(self) -> list[Departed]:
        return [one for one in self._journal.records.all(Departed) if not self._mark(one.player_id).is_back]

    def mark_by_hand(self, player_id: str, back: bool) -> None:
        """During a recall someone who has left keeps their row, so that a wrong tick can be taken back."""
        if (departed := self._journal.records.get(Departed, player_id)) is None:
            self._seats.require(player_id)
        if departed and back and not self._is_open:
            self._writer.write_urgently(erasure_of(departed))
        else:
            self._writer.write_urgently(replace(self._mark(player_id), by_hand=back))

    def mark_arrivals(self) -> None:
        """Only a fresh and accurate fix changes a mark.

        A phone that died at the meeting place an hour ago has not arrived, and one that arrived and went
        into a pocket has not left.
        """
        if (meeting := self._journal.records.get(Recalled)) is None:
            return
        place = Position(meeting.lat, meeting.lng)
        for seat in self._seats.in_game():
            if fix := self._usable_fix(seat):
                mark = self._mark(seat.player_id)
                is_near = meters_between(fix, place) <= (LEFT_METERS if mark.by_gps else ARRIVED_METERS)
                if is_near != mark.by_gps:
                    self._journal.write_despite_failure(replace(mark, by_gps=is_near))

    def forget_arrivals(self) -> None:
        """The meeting place has moved. Those whom a host has seen are still accounted for."""
        for mark in self._journal.records.all(RollCallMark):
            if mark.by_gps:
                self._journal.write_despite_failure(replace(mark, by_gps=False))

    def close(self) -> None:
        """The recall is over, so those who left and have been ticked need no row."""
        for departed in self._journal.records.all(Departed):
            if self._mark(departed.player_id).is_back:
                self._journal.write_despite_failure(erasure_of(departed))

    def clear(self) -> None:
        """People have gone out again, or a new count begins."""
        self.close()
        for mark in self._journal.records.all(RollCallMark):
            self._journal.write_despite_failure(erasure_of(mark))

    def departure_of(self, seat: Seat, *, by_host: bool) -> Departed | None:
        """The record to keep if this player leaves now. None if they are not out.

        In a game that expects silence people lead their own lives, so they are out only during a recall.
        """
        game, records = self._journal.game, self._journal.records
        player, status = game.require_player(seat.player_id), game.world.status
        is_back = self._mark(player.id).is_back and (self._is_open or status != "running")
        # A later lobby can open while people are still walking back from the game before.
        has_been_out = status != "lobby" or self._is_open or records.all(GameFinished)
        if is_back or not has_been_out or (game.expects_silence and not self._is_open):
            return None
        sharing = records.get(Companions, player.id)
        is_playing = status in ("running", "paused") and not player.finished
        unexpected = not by_host and (self._is_open or is_playing)
        names, now = sharing.names if sharing else [], self._settings.now_ms()
        return Departed(player.id, player.name, names, seat.position, now, unexpected)

    def note_departure(self, departed: Departed) -> None:
        self._journal.write(departed)
        kept = sorted(self._journal.records.all(Departed), key=lambda one: (one.unexpected, one.left_at))
        for excess in kept[: -self._settings.limits.departed]:
            self._journal.write(erasure_of(excess))

    @property
    def _is_open(self) -> bool:
        return self._journal.records.get(Recalled) is not None

    def _mark(self, player_id: str) -> RollCallMark:
        return self._journal.records.get(RollCallMark, player_id) or RollCallMark(player_id)

    def _usable_fix(self, seat: Seat) -> Position | None:
        gps, fix = self._journal.game.spec.gps, seat.position
        is_fresh = (self._settings.clock() - seat.located_at) * 1000 <= gps.stale_ms
        return fix if fix and is_fresh and (fix.accuracy_meters or 0) <= gps.max_accuracy_meters else None
