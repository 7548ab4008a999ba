"""How a phone proves which player it is, and how a player moves to another phone."""

from dataclasses import dataclass

from msgspec.structs import replace

from wage.refusal import Refusal, RefusalCode
from wage.server.common.tokens import new_secret, token_hash_of
from wage.server.protocol.messages import Join
from wage.server.session.state.idle import IdleTimer
from wage.server.session.state.seats import Seat, Seats
from wage.server.session.state.subscribers import Subscribers
from wage.server.session.state.writer import RecordWriter
from wage.server.settings import Settings
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.outbox import Outbox
from wage.server.storage.record_index import erasure_of
from wage.server.storage.records import Handover, PushSubscription, Seated, TrackerToken


@dataclass(eq=False)
class PlayerTokens:
    _journal: JournaledGame
    _writer: RecordWriter
    _outbox: Outbox
    _seats: Seats
    _subscribers: Subscribers
    _idle: IdleTimer
    _settings: Settings

    def issue_handover(self, player_id: str) -> str:
        """A token that works once, and cancels any earlier one. The old phone plays on until it is used."""
        token = new_secret()
        self._writer.write(Handover(self._seats.require(player_id).player_id, token_hash_of(token)))
        return token

    def authenticate(self, join: Join) -> tuple[Seat, str] | None:
        """A returning player's seat and token, or None for a newcomer. A bad token raises a `Refusal`."""
        # Hashes are compared, so the time that this takes reveals nothing about the secrets.
        token_hash = token_hash_of(join.token) if join.token else None
        join_id_hash = token_hash_of(join.join_id) if join.join_id else None
        records = self._journal.records
        everyone = records.all(Seated)
        if join.token and (seated := next((s for s in everyone if s.token_hash == token_hash), None)):
            return self._reconnect(seated), join.token
        if handover := next((h for h in records.all(Handover) if h.token_hash == token_hash), None):
            return self._hand_over(handover, join_id_hash)
        if seated := next((s for s in everyone if join_id_hash and s.join_id_hash == join_id_hash), None):
            # The phone never got its welcome, and so has no token.
            seat, token = self._reconnect(seated), new_secret()
            self._writer.write(replace(self._seats.updated(seated), token_hash=token_hash_of(token)))
            return seat, token
        if join.token:
            message = "You are no longer in this game. Join it again with your name."
            raise Refusal(RefusalCode.BAD_TOKEN, message)
        return None

    def _reconnect(self, seated: Seated) -> Seat:
        seat = self._seats.require(seated.player_id)
        seat.rate_limits.resumes.spend(self._settings.clock(), "reconnections")
        return seat

    def _hand_over(self, handover: Handover, join_id_hash: bytes | None) -> tuple[Seat, str]:
        seat, token = self._seats.require(handover.player_id), new_secret()
        (seated,) = (s for s in self._journal.records.all(Seated) if s.player_id == handover.player_id)
        # The old action ids are forgotten, since the new phone may well count from the same start.
        moved = replace(seated, token_hash=token_hash_of(token), join_id_hash=join_id_hash, action_ids={})
        self._writer.write(erasure_of(handover), replace(moved, events=seat.last_event))
        self._journal.erase(TrackerToken, seat.player_id)
        self._journal.erase(PushSubscription, seat.player_id)
        self._outbox.post(seat.forget_actions)
        self._subscribers.dismiss_after_handover(seat)
        self._idle.mark_active()
        return seat, token
