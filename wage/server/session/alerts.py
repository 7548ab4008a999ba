"""What the GM must not miss. An alert stays until it is acknowledged, whatever becomes of the game."""

import secrets
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from wage.engine.state.notices import Alert, Log
from wage.refusal import Refusal, RefusalCode
from wage.server.protocol.messages import MessageId, Position, Sos
from wage.server.protocol.sender import Message
from wage.server.session.seat import Seat
from wage.server.storage.record_index import erasure_of
from wage.server.storage.records import AlertKind, AlertRaised, NoticesSent

if TYPE_CHECKING:
    from wage.server.session.session import Session

REPEAT_SECONDS = 5
# After this long, an SOS with an id that was seen before is taken as a new one. Too many is the safer error.
RESEND_MS = 5 * 60_000


class Alerts:
    """A person has at most one alert of each kind."""

    def __init__(self, session: "Session") -> None:
        self._session = session
        self._repeated_at = session.settings.clock()

    def for_console(self) -> list[Message]:
        return [
            self._as_message(alert) for alert in self._session.notebook.all(AlertRaised) if not alert.acked
        ]

    def for_phone(self, player_id: str) -> list[Message]:
        sos = self._latest("sos", player_id)
        return [_status(sos)] if sos else []

    def answered(self) -> list[str]:
        """The calls for help that a host has acknowledged."""
        return [one.id for one in self._session.notebook.all(AlertRaised) if one.kind == "sos" and one.acked]

    def repeat(self) -> None:
        now = self._session.settings.clock()
        if now - self._repeated_at >= REPEAT_SECONDS:
            self._repeated_at = now
            self._make_room()
            for message in self.for_console():
                self._post(message)

    def noticed(self, notice: Alert) -> None:
        """The game has seen something amiss, or seen it end."""
        session = self._session
        seat, last = session.phones.seats.get(notice.player_id), self._latest(notice.kind, notice.player_id)
        if seat and not notice.resolved:
            alert = self._raised(notice.kind, seat, None if seat.off_record else seat.position)
        elif notice.resolved and last and not (last.acked or last.resolved):
            alert = replace(last, resolved=True)
        else:
            return
        session.table.note(alert)
        self._post(self._as_message(alert))

    def sos(self, seat: Seat, sos: Sos) -> None:
        """Unlike all else, this waits for no commit: the consoles and the phone hear of it at once."""
        session, last = self._session, self._latest("sos", seat.player_id)
        is_resent = last and sos.id is not None and last.message_id == sos.id
        if last and is_resent and session.now_ms() - last.raised_at < RESEND_MS:
            alert = last
        elif last and not last.acked and not seat.pace.sos.take(session.settings.clock()):
            alert = last  # The alarm is ringing already.
        else:
            if position := sos.fix:
                seat.locate(position, session.settings.clock(), off_record=True)
            alert = self._raised(
                "sos", seat, position or (None if seat.off_record else seat.position), sos.id
            )
            session.table.insist(alert)
            if not session.outbox.full:
                session.outbox.post()
            session.audience.to_consoles(self._as_message(alert))
            if not last or last.acked:
                line = Log(session.game.world.elapsed_ms, f"{alert.name} called for help", (seat.player_id,))
                session.audience.tell([line], None)
                if session.table.writable:
                    session.table.record(NoticesSent.of([line]))
        session.audience.to_phones(_status(alert), [seat.player_id])

    def acknowledge(self, id: str) -> None:
        """Doing so twice is no error, since two hosts may answer the same alarm."""
        session = self._session
        alert = next((alert for alert in session.notebook.all(AlertRaised) if alert.id == id), None)
        if alert is None:
            raise Refusal(RefusalCode.UNKNOWN_ALERT, "There is no such alert.", id=id)
        acked = replace(alert, acked=True)
        (session.note if session.table.writable else session.table.insist)(acked)
        self._post({"type": "alert_acked", "id": id})
        if alert.kind == "sos" and not alert.acked:
            session.outbox.post(partial(session.audience.to_phones, _status(acked), [alert.player_id]))

    def _latest(self, kind: AlertKind, player_id: str) -> AlertRaised | None:
        return self._session.notebook.get(AlertRaised, f"{kind}:{player_id}")

    def _raised(
        self, kind: AlertKind, seat: Seat, position: Position | None, message_id: MessageId | None = None
    ) -> AlertRaised:
        session, last = self._session, self._latest(kind, seat.player_id)
        id = last.id if last and not last.acked else f"a{secrets.token_hex(4)}"
        name = player.name if (player := session.game.player(seat.player_id)) else seat.player_id
        return AlertRaised(id, kind, seat.player_id, name, position, session.now_ms(), message_id=message_id)

    def _make_room(self) -> None:
        """Past the limit, the alerts that matter least go: acknowledged ones first, and an SOS last."""
        session = self._session
        alerts = sorted(
            session.notebook.all(AlertRaised), key=lambda a: (not a.acked, a.kind == "sos", a.raised_at)
        )
        for alert in alerts[: -session.settings.limits.alerts] if session.table.writable else ():
            session.table.note(erasure_of(alert))
            if not alert.acked:
                self._post({"type": "alert_acked", "id": alert.id})

    def _post(self, message: Message) -> None:
        self._session.outbox.post(partial(self._session.audience.to_consoles, message))

    def _as_message(self, alert: AlertRaised) -> Message:
        seat, player = (
            self._session.phones.seats.get(alert.player_id),
            self._session.game.player(alert.player_id),
        )
        position = (seat and seat.position) or alert.position
        return {
            "type": "alert",
            "id": alert.id,
            "kind": alert.kind,
            "playerId": alert.player_id,
            "name": player.name if player else alert.name,
            "position": position,
            "raisedAt": alert.raised_at,
            "resolved": alert.resolved,
        }


def _status(call: AlertRaised) -> Message:
    which = {} if call.message_id is None else {"id": call.message_id}
    return {"type": "sos", "status": "seen" if call.acked else "sent", **which}
