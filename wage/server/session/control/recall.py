"""Calling everyone back to a meeting place.

During a recall, positions bypass the game and its journal. They go from each phone to the host alone.
"""

from dataclasses import dataclass

from wage.engine import inputs
from wage.engine.wire.common import LatLng
from wage.engine.wire.snapshot import GmPlayer, GmSnapshot, PlayerSnapshot
from wage.server.protocol.views import WithRecall
from wage.server.session.control.input_runner import InputRunner
from wage.server.session.control.positions import Positions
from wage.server.session.messaging.notifier import Notifier
from wage.server.session.state.seats import Seat, Seats
from wage.server.session.state.writer import RecordWriter
from wage.server.settings import Settings
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.outbox import Outbox
from wage.server.storage.record_index import erasure_of
from wage.server.storage.records import Recalled


@dataclass(eq=False)
class Recall:
    _journal: JournaledGame
    _writer: RecordWriter
    _outbox: Outbox
    _runner: InputRunner
    _seats: Seats
    _positions: Positions
    _notifier: Notifier
    _settings: Settings

    @property
    def meeting(self) -> Recalled | None:
        return self._journal.records.get(Recalled)

    def call(self, meeting: Recalled) -> None:
        if self._journal.game.running:
            self._runner.submit(inputs.Pause())
        self._writer.write(meeting)
        self._notifier.log("The host called everyone back")

    def close(self) -> None:
        """End the recall, and forget where people went during it."""
        if meeting := self.meeting:
            self._writer.write(erasure_of(meeting))
            self._notifier.log("The recall is over")
            self._outbox.post(self._forget_positions)

    def start_or_resume(self, go: inputs.Start | inputs.Resume) -> None:
        """This ends any recall, after giving the game the positions that it missed."""
        meeting = self.meeting
        if meeting is None or self._journal.game.world.status == "ended":
            self._runner.submit(go)
        else:
            self._runner.submit(*self._positions.withheld_fixes(), go)
            self._journal.erase(Recalled)

    def snapshot_keys(self) -> WithRecall:
        """What a recall adds to every snapshot."""
        if (meeting := self.meeting) is None:
            return {}
        return {"recall": {"position": {"lat": meeting.lat, "lng": meeting.lng}, "text": meeting.text}}

    def for_player(self, snapshot: PlayerSnapshot) -> PlayerSnapshot:
        """During a recall, a phone is shown its own latest position and nobody else's."""
        if self.meeting is None:
            return snapshot
        you = snapshot["you"].copy()
        seat = self._seats.get(you["id"])
        if objective := you["objective"]:  # It may point at another player.
            you["objective"] = {**objective, "navigation": None}
        if seat and seat.position:
            you["position"] = {"lat": seat.position.lat, "lng": seat.position.lng}
            you.pop("fixProblem", None)
        return {**snapshot, "you": you, "players": []}

    def for_console(self, snapshot: GmSnapshot) -> GmSnapshot:
        if self.meeting is None:
            return snapshot
        players = [self._located(player, self._seats.get(player["id"])) for player in snapshot["players"]]
        return {**snapshot, "players": players}

    def _located(self, player: GmPlayer, seat: Seat | None) -> GmPlayer:
        if seat is None or (fix := seat.position) is None:
            return player
        position: LatLng = {"lat": fix.lat, "lng": fix.lng}
        age_ms = round((self._settings.clock() - seat.located_at) * 1000)
        located: GmPlayer = {
            **player,
            "position": position,
            "lastFix": {**position, "accuracyMeters": fix.accuracy_meters or 0, "ageMs": age_ms},
        }
        located.pop("fixProblem", None)
        located.pop("heading", None)
        return located

    def _forget_positions(self) -> None:
        for seat in self._seats.values():
            if seat.host_only:
                seat.position = seat.resting_place = None
