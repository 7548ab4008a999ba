"""Calling everyone back to a meeting place.

Meanwhile positions go round the game, and so round its journal: from each phone to the GM alone.
"""

from typing import TYPE_CHECKING

from wage.engine import inputs
from wage.engine.state.notices import Log
from wage.server.protocol.sender import Message
from wage.server.session.seat import Seat
from wage.server.storage.record_index import erasure_of
from wage.server.storage.records import Recalled

if TYPE_CHECKING:
    from wage.server.session.session import Session


class Recall:
    def __init__(self, session: "Session") -> None:
        self._session = session

    @property
    def meeting(self) -> Recalled | None:
        return self._session.notebook.get(Recalled)

    def call(self, meeting: Recalled) -> None:
        if self._session.game.running:
            self._session.submit(inputs.Pause())
        self._session.note(meeting)
        self._log("The host called everyone back")

    def close(self) -> None:
        """Where people went in the meantime is forgotten."""
        if meeting := self.meeting:
            self._session.note(erasure_of(meeting))
            self._log("The recall is over")
            self._session.outbox.post(self._forget_positions)

    def play_on(self, go: inputs.Start | inputs.Resume) -> None:
        """Start or resume the game, which must first learn where the recall has brought everyone."""
        session, meeting = self._session, self.meeting
        if meeting is None or session.game.world.status == "ended":
            session.submit(go)
        else:
            session.submit(*session.phones.latest_fixes(), go)
            session.erase(Recalled)

    def for_player(self, world: Message) -> Message:
        if (meeting := self.meeting) is None:
            return world
        you = world["you"]
        seat = self._session.phones.seats.get(you["id"])
        # An objective may point at another player.
        you = {**you, "objective": you["objective"] and {**you["objective"], "navigation": None}}
        if seat and seat.position:
            you["position"] = {"lat": seat.position.lat, "lng": seat.position.lng}
            you.pop("fixProblem", None)
        return {**world, "you": you, "players": [], "recall": _as_message(meeting)}

    def for_gm(self, world: Message) -> Message:
        if (meeting := self.meeting) is None:
            return world
        seats = self._session.phones.seats
        players = [self._located(player, seats.get(player["id"])) for player in world["players"]]
        return {**world, "players": players, "recall": _as_message(meeting)}

    def _located(self, player: Message, seat: Seat | None) -> Message:
        if seat is None or (fix := seat.position) is None:
            return player
        position = {"lat": fix.lat, "lng": fix.lng}
        age_ms = round((self._session.settings.clock() - seat.located_at) * 1000)
        return {
            **{key: value for key, value in player.items() if key not in ("fixProblem", "heading")},
            "position": position,
            "lastFix": {**position, "accuracyMeters": fix.accuracy_meters or 0, "ageMs": age_ms},
        }

    def _forget_positions(self) -> None:
        for seat in self._session.phones.seats.values():
            if seat.off_record:
                seat.position = seat.resting_place = None

    def _log(self, text: str) -> None:
        self._session.tell(Log(self._session.game.world.elapsed_ms, text))


def _as_message(meeting: Recalled) -> Message:
    return {"position": {"lat": meeting.lat, "lng": meeting.lng}, "text": meeting.text}
