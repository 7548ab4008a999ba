"""The messages that bring one subscriber up to date, given what it was last sent."""

from collections.abc import Iterator
from dataclasses import dataclass

from wage.engine import GM
from wage.server.protocol.delta import Changes
from wage.server.protocol.sender import Message
from wage.server.session.control.standings import evening_of
from wage.server.session.messaging.alerts import Alerts
from wage.server.session.messaging.chat import Chat
from wage.server.session.state.links import Links
from wage.server.session.state.subscribers import Subscriber
from wage.server.session.sync.views import Views
from wage.server.storage.journaled_game import JournaledGame


@dataclass(eq=False)
class Updates:
    """Each method also notes in the subscriber what its messages hold."""

    _journal: JournaledGame
    _views: Views
    _chat: Chat
    _alerts: Alerts
    _links: Links

    def initial_sync(self, to: Subscriber, identity: Message) -> list[Message]:
        """A `welcome`, and the messages that follow it."""
        player_id = to.player_id
        overview = self._views.overview(player_id)
        to.sent, to.sent_version = {"roster": overview["roster"]}, None
        to.sent_snapshot = overview["world"] if to.sender.takes_changes else None
        self._setup_changed(to, player_id)
        calls = {} if player_id else {"answered": self._alerts.answered()}
        return [
            {"type": "welcome", **identity, **overview, **calls},
            self._chat.history(player_id),
            *self._group_updates(to),
            *_tracker_updates(to),
            *(self._alerts.for_phone(player_id) if player_id else self._alerts.for_console()),
        ]

    def since_last(
        self, to: Subscriber, version: object, changes: Changes
    ) -> Iterator[Message | list[object]]:
        """Whatever has changed of the things that seldom do, and then a snapshot."""
        views, game, seat = self._views, self._journal.game, to.seat
        if seat and not game.player(seat.player_id):
            return
        is_current = (
            version is to.sent_version
            and seat is not None
            and seat.tracker is None
            and to.sent_setups[seat.player_id][0] is game.setup(seat.player_id)
        )
        if not is_current:
            to.sent_version = version
            yield from self._rare_updates(to)
        if not to.sender.keeps_up():
            return
        before, world = to.sent_snapshot, views.world(seat.player_id if seat else None)
        if to.sender.takes_changes:
            to.sent_snapshot = world
        yield {"type": "world", "world": world} if before is None else changes.between(before, world)
        if (watched := to.watched_id) and game.player(watched):
            setup = {"setup": views.setup(watched)} if self._setup_changed(to, watched) else {}
            yield {"type": "seen_by", "playerId": watched, **setup, "world": views.world(watched)}

    def _rare_updates(self, to: Subscriber) -> Iterator[Message]:
        if self._setup_changed(to, to.player_id):
            yield {"type": "setup", "setup": self._views.setup(to.player_id)}
        yield from _if_changed(to, "roster", self._views.roster(to.player_id))
        yield from self._group_updates(to)
        yield from _tracker_updates(to)

    def _group_updates(self, to: Subscriber) -> Iterator[Message]:
        # If an undo has reopened the only finished game, empty standings must replace those that were sent.
        evening = self._views.evening() or (to.sent.get("evening") and evening_of([], {}))
        yield from _if_changed(to, "evening", evening)
        if to.seat is None:
            yield from _if_changed(to, "group", self._views.group())

    def _setup_changed(self, to: Subscriber, viewer_id: str | None) -> bool:
        sent, setup = to.sent_setups.get(viewer_id), self._journal.game.setup(viewer_id or GM)
        additions = self._journal.session_settings.team_choice, self._links.base_url
        to.sent_setups[viewer_id] = setup, additions
        return sent is None or sent[0] is not setup or sent[1] != additions


def _tracker_updates(to: Subscriber) -> Iterator[Message]:
    if to.seat and to.seat.tracker:
        yield from _if_changed(to, "tracker_status", to.seat.tracker.status, "status")


def _if_changed(to: Subscriber, type: str, now: object, field: str | None = None) -> Iterator[Message]:
    sent, to.sent[type] = to.sent.get(type), now
    if now is not None and now is not sent and now != sent:
        yield {"type": type, field or type: now}
