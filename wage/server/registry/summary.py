"""A session's entry in the list of sessions."""

from wage.server.common.keep_until import in_iso
from wage.server.protocol.http_models import SessionCard
from wage.server.session.session import Session
from wage.server.storage.records import Companions


def summary_of(session: Session) -> SessionCard:
    game, seats, alerts = session.game, session.seats, session.alerts.for_console()
    sharing = sum(
        len(record.names) for record in session.records.all(Companions) if record.player_id in seats
    )
    return SessionCard(
        code=session.code,
        name=session.journal.game_name,
        status="started" if game.running else "ended" if game.world.status == "ended" else "stopped",
        paused=game.world.status == "paused",
        players=len(seats),
        people=len(seats) + sharing,
        alerts=len(alerts),
        sos=sum(alert["kind"] == "sos" for alert in alerts),
        being_helped=[call["name"] for call in session.alerts.being_helped()],
        left_while_out=[one.name for one in session.roll_call.unaccounted() if one.unexpected],
        awaited=session.provisional.awaited_names,
        host_id=session.host_id or None,
        keep_until=in_iso(session.journal.session_settings.keep_until),
        starts_at=in_iso(session.journal.schedule.pending_start),
    )
