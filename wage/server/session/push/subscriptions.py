"""The browsers that have asked for a session's notifications: one for each player, and any of the hosts'."""

from dataclasses import dataclass

from msgspec.structs import replace

from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.server.common.tokens import token_hash_of
from wage.server.protocol.push import PushRequest, PushSubscribed
from wage.server.push.messages import Outcome
from wage.server.push.services import service_of
from wage.server.session.state.writer import RecordWriter
from wage.server.settings import Settings
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.record_index import erasure_of
from wage.server.storage.records import PushSubscription


@dataclass(eq=False)
class PushSubscriptions:
    """Every change here works on a full disk, since an SOS depends on it."""

    _journal: JournaledGame
    _writer: RecordWriter
    _settings: Settings

    def all(self) -> list[PushSubscription]:
        return self._journal.records.all(PushSubscription) if self._settings.push else []

    def get(self, id: str) -> PushSubscription | None:
        return self._journal.records.get(PushSubscription, id) if self._settings.push else None

    def of_hosts(self) -> list[str]:
        return [one.id for one in self.all() if one.is_host]

    def of_players(self) -> list[str]:
        return [one.id for one in self.all() if not one.is_host]

    def add(
        self, request: PushRequest, player_id: str | None, cohost_id: str | None, language: str
    ) -> PushSubscribed:
        """For that player, in place of their last one, or with None for a host. Raises a `Refusal`."""
        if not self._settings.push:
            raise Refusal(RefusalCode.PUSH_OFF, tr("Notifications are switched off on this server."))
        if service_of(request.endpoint, self._settings.push_services) is None:
            message = tr("This browser's push service is not one that the server knows. Try another browser.")
            raise Refusal(RefusalCode.UNKNOWN_PUSH_SERVICE, message)
        id = player_id or f"h{token_hash_of(request.endpoint)[:8].hex()}"
        new = PushSubscription(
            id,
            request.endpoint,
            request.keys.p256dh,
            request.keys.auth,
            not player_id,
            made_by=cohost_id,
            language=language,
        )
        old, limit = self.get(id), self._settings.limits.host_subscriptions
        if new.is_host and old is None and len(self.of_hosts()) >= limit:
            message = tr(
                "At most {limit} hosts' devices can get notifications. Turn them off on another one.",
                limit=limit,
            )
            raise Refusal(RefusalCode.TOO_MANY_SUBSCRIPTIONS, message, limit=limit)
        is_new = old is None or replace(old, failing=False, made_by=cohost_id, language=language) != new
        if is_new or (old and (old.made_by, old.language) != (cohost_id, language)):
            self._writer.write_urgently(new)
        return PushSubscribed(id=id, is_new=is_new)

    def remove(self, id: str, player_id: str | None) -> None:
        """A player can remove only their own, and a host only a host's. An unknown id is no error."""
        if (one := self.get(id)) and (id == player_id if player_id else one.is_host):
            self._writer.write_urgently(erasure_of(one))

    def note_outcome(self, sent_to: PushSubscription, outcome: Outcome) -> None:
        """Drop a subscription that has ended, and let the consoles know whether a host's is working."""
        current, failing = self.get(sent_to.id), outcome.status != "sent"
        if self._writer.closed or current is None or current.endpoint != sent_to.endpoint:
            return
        if outcome.status == "gone":
            self._writer.write_urgently(erasure_of(current))
        elif current.is_host and current.failing != failing:
            self._writer.write_urgently(replace(current, failing=failing))
