"""Calling everyone back to a meeting place.

During a recall, positions bypass the game and its journal. They go from each phone to the host alone.
"""

from contextlib import suppress
from dataclasses import dataclass

from wage.engine import inputs
from wage.engine.wire.common import LatLng
from wage.engine.wire.snapshot import GmPlayer, GmSnapshot, PlayerSnapshot
from wage.i18n import tr
from wage.refusal import Refusal
from wage.server.protocol.views import WithRecall
from wage.server.session.control.input_runner import InputRunner
from wage.server.session.control.positions import Positions
from wage.server.session.control.roll_call import RollCall
from wage.server.session.messaging.notifier import Notifier
from wage.server.session.push.players import PlayerPushes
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
    _roll_call: RollCall
    _notifier: Notifier
    _pushes: PlayerPushes
    _settings: Settings
    _owes_pause: bool = False

    @property
    def meeting(self) -> Recalled | None:
        return self._journal.records.get(Recalled)

    def call(self, meeting: Recalled) -> None:
        """It works on a full disk too. The game is then stopped anyway, and is paused once it can be."""
        before = self.meeting
        self._writer.write_urgently(meeting)
        if before is None:
            self._roll_call.clear()
        elif (before.lat, before.lng) != (meeting.lat, meeting.lng):
            self._roll_call.forget_arrivals()
        self._roll_call.mark_arrivals()
        self._owes_pause = self._journal.game.running
        with suppress(Refusal):
            self.keep_paused()
        self._notifier.log_urgently(tr("The host called everyone back"))
        self._pushes.recall()

    def keep_paused(self) -> None:
        """Before each tick: make the pause that a failed write has refused or rolled back."""
        if (self._owes_pause or self.meeting) and self._journal.game.running:
            self._runner.submit(inputs.Pause())

    def close(self) -> None:
        """End the recall, and forget where people went during it."""
        if meeting := self.meeting:
            self._writer.write_urgently(erasure_of(meeting))
            self._roll_call.close()
            self._notifier.log_urgently(tr("The recall is over"))
            self._outbox.post_regardless(self._forget_positions)

    def start_or_resume(self, go: inputs.Start | inputs.Resume) -> None:
        """This ends any recall, after giving the game the positions that it missed."""
        meeting = self.meeting
        if meeting is None or self._journal.game.world.status == "ended":
            self._runner.submit(go)
        else:
            self._runner.submit(*self._positions.withheld_fixes(), go)
            self._journal.erase(Recalled)
        self._owes_pause = False
        self._outbox.post(self._roll_call.clear)  # If the start is rolled back, the register must stay.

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
