"""What the host must not miss. An alert stays until it is acknowledged, whatever becomes of the game."""

import secrets
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from wage.engine.state.notices import Alert
from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.server.protocol import views
from wage.server.protocol.messages import MessageId, Position, Sos
from wage.server.protocol.outgoing import AlertMessage, SosMessage, SosOverMessage, ToConsole
from wage.server.session.messaging.notifier import Notifier
from wage.server.session.push.hosts import HostPushes
from wage.server.session.state.seats import Seat, Seats
from wage.server.session.state.subscribers import Subscribers
from wage.server.session.state.writer import RecordWriter
from wage.server.settings import Settings
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.outbox import Outbox
from wage.server.storage.record_index import erasure_of
from wage.server.storage.records import AlertKind, AlertRaised

REPEAT_SECONDS = 5
# If it is pressed this much later, an SOS with an id that was seen before counts as new.
# A spare alarm is the safer error.
RESEND_MS = 5 * 60_000


@dataclass(eq=False)
class Alerts:
    """A person has at most one alert of each kind."""

    _journal: JournaledGame
    _writer: RecordWriter
    _outbox: Outbox
    _seats: Seats
    _subscribers: Subscribers
    _notifier: Notifier
    _pushes: HostPushes
    _settings: Settings

    def __post_init__(self) -> None:
        self._repeated_at = self._settings.clock()

    def for_console(self) -> list[AlertMessage]:
        return [
            self._as_message(alert) for alert in self._journal.records.all(AlertRaised) if not alert.acked
        ]

    def for_phone(self, player_id: str) -> list[SosMessage | SosOverMessage]:
        sos = self._latest("sos", player_id)
        return [_status(sos)] if sos else []

    def being_helped(self) -> list[views.Alert]:
        """The calls for help that a host has acknowledged, and not yet marked safe."""
        alerts = self._journal.records.all(AlertRaised)
        return [self._as_view(one) for one in alerts if one.is_open_sos and one.acked]

    def answered(self) -> list[str]:
        """The calls for help that a host has acknowledged."""
        return [one.id for one in self._journal.records.all(AlertRaised) if one.kind == "sos" and one.acked]

    def repeat(self) -> None:
        """Every few seconds, send the unacknowledged alerts to the consoles again."""
        now = self._settings.clock()
        if now - self._repeated_at >= REPEAT_SECONDS:
            self._repeated_at = now
            self._drop_excess()
            for message in self.for_console():
                self._post(message)

    def from_game(self, notice: Alert) -> None:
        """The game has raised an alert, such as for a stale phone, or has resolved one."""
        seat, last = self._seats.get(notice.player_id), self._latest(notice.kind, notice.player_id)
        if seat and not notice.resolved:
            alert = self._new_alert(notice.kind, seat, None if seat.host_only else seat.position)
        elif notice.resolved and last and not (last.acked or last.resolved):
            alert = replace(last, resolved=True)
        else:
            return
        self._journal.write(alert)
        self._post(self._as_message(alert))

    def sos(self, seat: Seat, sos: Sos) -> None:
        """Unlike every other change, this waits for no commit: consoles and the phone are told at once."""
        last = self._latest("sos", seat.player_id)
        is_resent = last and sos.id is not None and last.message_id == sos.id
        if last and is_resent and self._settings.now_ms() - sos.waited_ms - last.raised_at < RESEND_MS:
            alert = last
        elif last and not last.acked and not seat.rate_limits.sos.take(self._settings.clock()):
            alert = last  # The consoles are already sounding the alarm.
        else:
            position, pressed_at = sos.fix, self._settings.clock() - sos.waited_ms / 1000
            if position and (seat.position is None or pressed_at >= seat.located_at):
                seat.locate(position, pressed_at, host_only=True)
            elif not self._journal.game.takes_positions and not (last and last.is_open_sos):
                seat.position = None  # It came with an earlier SOS, perhaps days ago.
            alert = self._new_alert(
                "sos", seat, position or (None if seat.host_only else seat.position), sos.id
            )
            alert = replace(alert, made_at=self._settings.made_at(sos.waited_ms))
            self._journal.write_despite_failure(alert)
            if not self._outbox.full:
                self._outbox.post()
            self._subscribers.to_consoles(self._as_message(alert))
            self._pushes.sos(is_repeated=last is not None and not last.acked)
            if not last or last.acked:
                self._notifier.log_urgently(tr("{name} called for help", name=alert.name), seat.player_id)
        self._subscribers.to_phones(_status(alert), [seat.player_id])

    def acknowledge(self, id: str) -> None:
        """Doing so twice is no error, since two hosts may answer the same alarm."""
        alert = self._require(id)
        self._answer(alert, replace(alert, acked=True))

    def mark_safe(self, id: str) -> None:
        """End an SOS. By its id, so that a newer call from the same player is not ended unseen."""
        call = self._require(id)
        if call.kind != "sos":
            raise Refusal(RefusalCode.UNKNOWN_ALERT, tr("That alert is not a call for help."), id=id)
        self._answer(call, replace(call, acked=True, safe=True))
        if not call.safe:
            self._notifier.log_urgently(tr("{name} is safe", name=call.name), call.player_id)

    def _require(self, id: str) -> AlertRaised:
        for alert in self._journal.records.all(AlertRaised):
            if alert.id == id:
                return alert
        raise Refusal(RefusalCode.UNKNOWN_ALERT, tr("There is no such alert."), id=id)

    def _answer(self, alert: AlertRaised, answered: AlertRaised) -> None:
        self._writer.write_urgently(answered)
        post, subscribers = self._outbox.post_regardless, self._subscribers
        post(partial(subscribers.to_consoles, {"type": "alert_acked", "id": alert.id}))
        if alert.kind == "sos" and answered != alert:
            post(partial(subscribers.to_phones, _status(answered), [alert.player_id]))

    def _latest(self, kind: AlertKind, player_id: str) -> AlertRaised | None:
        return self._journal.records.get(AlertRaised, f"{kind}:{player_id}")

    def _new_alert(
        self, kind: AlertKind, seat: Seat, position: Position | None, message_id: MessageId | None = None
    ) -> AlertRaised:
        last = self._latest(kind, seat.player_id)
        id = last.id if last and not last.acked else f"a{secrets.token_hex(4)}"
        name = player.name if (player := self._journal.game.player(seat.player_id)) else seat.player_id
        return AlertRaised(
            id, kind, seat.player_id, name, position, self._settings.now_ms(), message_id=message_id
        )

    def _drop_excess(self) -> None:
        """Past the limit, the alerts that matter least go: acknowledged ones first, and an open SOS last."""
        alerts = sorted(
            self._journal.records.all(AlertRaised), key=lambda a: (a.is_open_sos, not a.acked, a.raised_at)
        )
        for alert in alerts[: -self._settings.limits.alerts] if self._journal.writable else ():
            self._journal.write(erasure_of(alert))
            if not alert.acked:
                self._post({"type": "alert_acked", "id": alert.id})

    def _post(self, message: ToConsole) -> None:
        self._outbox.post(partial(self._subscribers.to_consoles, message))

    def _as_message(self, alert: AlertRaised) -> AlertMessage:
        return {"type": "alert", **self._as_view(alert)}

    def _as_view(self, alert: AlertRaised) -> views.Alert:
        seat, player = (
            self._seats.get(alert.player_id),
            self._journal.game.player(alert.player_id),
        )
        position = (seat.position if seat else None) or alert.position
        view: views.Alert = {
            "id": alert.id,
            "kind": alert.kind,
            "playerId": alert.player_id,
            "name": player.name if player else alert.name,
            "position": position,
            "raisedAt": alert.raised_at,
            "resolved": alert.resolved,
        }
        if alert.made_at is not None:
            view["madeAt"] = alert.made_at
        return view


def _status(call: AlertRaised) -> SosMessage | SosOverMessage:
    message: SosMessage | SosOverMessage = {"type": "sos", "status": "seen" if call.acked else "sent"}
    if call.safe:
        message = {"type": "sos_over"}
    if call.message_id is not None:
        message["id"] = call.message_id
    return message
