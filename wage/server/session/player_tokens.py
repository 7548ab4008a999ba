"""How a phone proves which player it is, and how a player moves to another phone."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from wage.refusal import Refusal, RefusalCode
from wage.server.common.tokens import new_secret, token_hash_of
from wage.server.protocol.messages import Join
from wage.server.protocol.sender import Sender
from wage.server.session.subscriber import Subscriber
from wage.server.storage.record_index import erasure_of
from wage.server.storage.records import Handover, Seated, TrackerToken

if TYPE_CHECKING:
    from wage.server.session.session import Session


def handover_link(session: "Session", player_id: str) -> str:
    """It cancels any earlier link. The old phone plays on until this one is used."""
    token = new_secret()
    session.note(Handover(session.phones.seat(player_id).player_id, token_hash_of(token)))
    return f"{session.base_url}/j/{session.code}#token={token}"


def recognise(session: "Session", join: Join, line: Sender) -> Subscriber | None:
    """Welcome a phone back as its player. None for a newcomer; a `Refusal` for a token that is no good."""
    # Comparing hashes tells a stopwatch nothing about the secrets.
    token_hash = token_hash_of(join.token) if join.token else None
    join_id_hash = token_hash_of(join.join_id) if join.join_id else None
    everyone = session.notebook.all(Seated)
    if join.token and (seated := next((s for s in everyone if s.token_hash == token_hash), None)):
        _count_resume(session, seated)
        return _welcome(session, seated.player_id, join.token, join, line)
    if link := next((h for h in session.notebook.all(Handover) if h.token_hash == token_hash), None):
        return _hand_over(session, link, join_id_hash, join, line)
    if seated := next((s for s in everyone if join_id_hash and s.join_id_hash == join_id_hash), None):
        # Its welcome was lost, and the token with it.
        _count_resume(session, seated)
        token = new_secret()
        session.note(replace(session.phones.as_noted(seated), token_hash=token_hash_of(token)))
        return _welcome(session, seated.player_id, token, join, line)
    if join.token:
        raise Refusal(RefusalCode.BAD_TOKEN, "You are no longer in this game. Join it again with your name.")
    return None


def _count_resume(session: "Session", seated: Seated) -> None:
    session.phones.seat(seated.player_id).pace.resumes.spend(session.settings.clock(), "reconnections")


def _hand_over(
    session: "Session", link: Handover, join_id_hash: bytes | None, join: Join, line: Sender
) -> Subscriber:
    seat, token = session.phones.seat(link.player_id), new_secret()
    (seated,) = (s for s in session.notebook.all(Seated) if s.player_id == link.player_id)
    # The new phone may well count its action ids from the same start as the old.
    moved = replace(seated, token_hash=token_hash_of(token), join_id_hash=join_id_hash, action_ids={})
    session.note(erasure_of(link), replace(moved, events=seat.last_event))
    session.erase(TrackerToken, seat.player_id)
    session.outbox.post(seat.forget_actions)
    session.audience.hand_over(seat)
    session.stir()
    return _welcome(session, link.player_id, token, join, line)


def _welcome(session: "Session", player_id: str, token: str, join: Join, line: Sender) -> Subscriber:
    seat = session.phones.seat(player_id)
    session.phones.hear(seat)
    return session.audience.admit_phone(line, seat, token, join.last_event)
