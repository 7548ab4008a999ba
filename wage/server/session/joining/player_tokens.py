"""How a phone proves which player it is, and how a player moves to another phone."""

from dataclasses import dataclass

from msgspec.structs import replace

from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.server.common.tokens import derived_token, matches, new_secret, token_hash_of
from wage.server.protocol.messages import Join
from wage.server.session.state.idle import IdleTimer
from wage.server.session.state.seats import Seat, Seats
from wage.server.session.state.subscribers import Subscribers
from wage.server.session.state.writer import RecordWriter
from wage.server.settings import Settings
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.outbox import Outbox
from wage.server.storage.records import Handover, PersonalLink, PushSubscription, Seated, TrackerToken

_LINK_SEPARATOR = "."
"""A phone that came by a personal link gets a player token that ends in this and the link's token."""


@dataclass(eq=False)
class PlayerTokens:
    _journal: JournaledGame
    _writer: RecordWriter
    _outbox: Outbox
    _seats: Seats
    _subscribers: Subscribers
    _idle: IdleTimer
    _settings: Settings

    def issue_handover(self, player_id: str, made_by: str | None) -> str:
        """A token that works once, and cancels any earlier one. The old phone plays on until it is used."""
        token = new_secret()
        self._writer.write(Handover(self._seats.require(player_id).player_id, token_hash_of(token), made_by))
        return token

    def issue_personal_link(self, player_id: str, player_token: str = "", made_by: str | None = None) -> str:
        """A token that works until it is renewed. With `player_token`, that phone can get it again."""
        player_id, salt = self._seats.require(player_id).player_id, new_secret()
        token = derived_token(player_token or new_secret(), salt)
        self._writer.write(PersonalLink(player_id, token_hash_of(token), salt, made_by, not player_token))
        return token

    def personal_link(self, seat: Seat, player_token: str, *, renew: bool) -> str | None:
        """The token of a phone's personal link, or None if a host made the link.

        Only its hash is stored, so it is worked out from the phone's own token. Asking never replaces a
        link, which the player may have saved.
        """
        link = self._journal.records.get(PersonalLink, seat.player_id)
        if link is None or renew:
            seat.rate_limits.changes.spend(self._settings.clock(), "changes")
            return self.issue_personal_link(seat.player_id, player_token)
        candidates = derived_token(player_token, link.salt), player_token.partition(_LINK_SEPARATOR)[2]
        return next((token for token in candidates if matches(token, link.token_hash)), None)

    def authenticate(self, join: Join) -> tuple[Seat, str] | None:
        """A returning player's seat and token, or None for a newcomer. A bad token raises a `Refusal`."""
        # Hashes are compared, so the time that this takes reveals nothing about the secrets.
        token_hash = token_hash_of(join.token) if join.token else None
        join_id_hash = token_hash_of(join.join_id) if join.join_id else None
        records = self._journal.records
        everyone = records.all(Seated)
        if join.token and (seated := next((s for s in everyone if s.token_hash == token_hash), None)):
            return self._reconnect(seated.player_id), join.token
        if handover := next((h for h in records.all(Handover) if h.token_hash == token_hash), None):
            return self._hand_over(handover, join_id_hash)
        if link := next((one for one in records.all(PersonalLink) if one.token_hash == token_hash), None):
            return self._come_back(link, f"{new_secret()}{_LINK_SEPARATOR}{join.token}", join_id_hash)
        if seated := next((s for s in everyone if join_id_hash and s.join_id_hash == join_id_hash), None):
            # The phone never got its welcome, and so has no token.
            seat, token = self._reconnect(seated.player_id), new_secret()
            self._writer.write(replace(self._seats.updated(seated), token_hash=token_hash_of(token)))
            return seat, token
        if join.token:
            message = tr("You are no longer in this game. Join it again with your name.")
            raise Refusal(RefusalCode.BAD_TOKEN, message)
        return None

    def _reconnect(self, player_id: str) -> Seat:
        seat = self._seats.require(player_id)
        seat.rate_limits.resumes.spend(self._settings.clock(), "reconnections")
        return seat

    def _hand_over(self, handover: Handover, join_id_hash: bytes | None) -> tuple[Seat, str]:
        seat, token = self._seats.require(handover.player_id), new_secret()
        self._move(seat, token, join_id_hash, tr("You are now playing on another phone."))
        self._journal.erase(Handover, seat.player_id)
        # The old phone may be lost, and whoever has it could have copied the personal link.
        self._journal.erase(PersonalLink, seat.player_id)
        return seat, token

    def _come_back(self, link: PersonalLink, token: str, join_id_hash: bytes | None) -> tuple[Seat, str]:
        seat = self._reconnect(link.player_id)
        goodbye = tr("Your personal link was opened in another browser. To play here, open it here again.")
        self._move(seat, token, join_id_hash, goodbye)
        return seat, token

    def _move(self, seat: Seat, token: str, join_id_hash: bytes | None, goodbye: str) -> None:
        """Give the seat to the phone that gets `token`, and shut the old phone out."""
        (seated,) = (s for s in self._journal.records.all(Seated) if s.player_id == seat.player_id)
        # The old action ids are forgotten, since the new phone may well count from the same start.
        moved = replace(seated, token_hash=token_hash_of(token), join_id_hash=join_id_hash, action_ids={})
        self._writer.write(replace(moved, events=seat.last_event))
        self._journal.erase(TrackerToken, seat.player_id)
        self._journal.erase(PushSubscription, seat.player_id)
        self._outbox.post(seat.forget_actions)
        self._subscribers.dismiss_after_handover(seat, goodbye)
        self._idle.mark_active()
