"""The messages that bring one subscriber up to date, given what it was last sent."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from wage.engine import GM
from wage.refusal import Refusal
from wage.server.protocol.outgoing import (
    GmWelcomeMessage,
    GmWorldMessage,
    Message,
    WelcomeMessage,
    WithSetup,
    WorldMessage,
)
from wage.server.protocol.split_delta import SENT_AS_CHANGES, SplitEncoder, unsplit
from wage.server.session.control.standings import evening_of
from wage.server.session.messaging.alerts import Alerts
from wage.server.session.messaging.chat import Chat
from wage.server.session.state.links import Links
from wage.server.session.state.subscribers import Subscriber
from wage.server.session.sync.views import Views
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.records import LibraryEntry


@dataclass(eq=False)
class Updates:
    """Each method also notes in the subscriber what its messages hold."""

    _journal: JournaledGame
    _views: Views
    _chat: Chat
    _alerts: Alerts
    _links: Links

    def initial_sync(self, to: Subscriber, token: str | None) -> list[Message]:
        """A `welcome`, and the messages that follow it. `token` is a phone's own."""
        views, player_id = self._views, to.player_id
        welcome: WelcomeMessage | GmWelcomeMessage
        if player_id:
            assert token
            welcome = {
                "type": "welcome",
                "playerId": player_id,
                "token": token,
                "setup": views.player_setup(player_id),
                "roster": views.roster(player_id),
                "world": views.player_snapshot(player_id),
                "serverMs": views.now_ms(),
            }
        else:
            welcome = {
                "type": "welcome",
                "setup": views.host_setup(),
                "roster": views.roster(None),
                "world": views.host_snapshot(),
                "answered": self._alerts.answered(),
            }
            if to.cohost_id:
                welcome["linkId"] = to.cohost_id
        to.sent, to.sent_version = {"setup": welcome["setup"], "roster": welcome["roster"]}, None
        to.sent_snapshot = unsplit(welcome["world"]) if to.sender.takes_changes else None
        self._setup_changed(to, player_id)
        return [
            welcome,
            self._chat.history(player_id),
            *self._group_updates(to),
            *_tracker_updates(to),
            *(self._alerts.for_phone(player_id) if player_id else self._alerts.for_console()),
        ]

    def if_at_hand(self, to: Subscriber, version: object, deltas: SplitEncoder) -> list[bytes] | None:
        """As `since_last`, for a phone whose snapshot takes no work and is all that it needs. Else None."""
        seat, before = to.seat, to.sent_snapshot
        if not (seat and before and before.rows) or self._views.is_recalled:
            return None
        view = self._journal.game.unchanged_split_view(seat.player_id)
        if view is None or not self._needs_only_a_snapshot(to, version) or not to.sender.keeps_up():
            return None
        to.sent_snapshot = view
        return [deltas.message(before, view)]

    def since_last(self, to: Subscriber, version: object, deltas: SplitEncoder) -> list[bytes]:
        """Whatever has changed of the things that seldom do, and then a snapshot, all encoded."""
        game, seat, sender = self._journal.game, to.seat, to.sender
        if seat and not game.player(seat.player_id):
            return []
        messages: list[bytes] = []
        if not self._needs_only_a_snapshot(to, version):
            to.sent_version = version
            last = dict(to.sent)
            messages += (_encoded(one, to, last, deltas) for one in self._rare_updates(to))
        if sender.keeps_up():
            messages.append(self._snapshot(to, deltas))
            if (watched := to.watched_id) and game.player(watched):
                messages += map(sender.encoding.encode, self._seen_by(to, watched))
        return messages

    def _needs_only_a_snapshot(self, to: Subscriber, version: object) -> bool:
        seat = to.seat
        if version is not to.sent_version or seat is None or seat.tracker:
            return False
        setup = self._journal.game.setup(seat.player_id, translatable=True)
        return to.sent_setups[seat.player_id][0] is setup

    def _snapshot(self, to: Subscriber, deltas: SplitEncoder) -> bytes:
        before, seat, sender = to.sent_snapshot, to.seat, to.sender
        if before and sender.takes_rows:
            views = self._views
            to.sent_snapshot = views.split_snapshot(seat.player_id) if seat else views.split_host_snapshot()
            return deltas.message(before, to.sent_snapshot)
        message: WorldMessage | GmWorldMessage
        if seat:
            message = {"type": "world", "world": self._views.player_snapshot(seat.player_id)}
        else:
            message = {"type": "world", "world": self._views.host_snapshot()}
        if sender.takes_changes:
            to.sent_snapshot = unsplit(message["world"])
        if before:
            return sender.encoding.encode(deltas.first_version.between(before.own, message["world"]))
        return sender.encoding.encode(message)

    def _seen_by(self, to: Subscriber, watched: str) -> Iterator[Message]:
        """A player's screen for a console, unless it takes too long. The console's own goes on without it."""
        views = self._views
        try:
            setup, world = views.under_watchdog(
                lambda: (views.player_setup(watched), views.player_snapshot(watched)), as_player=True
            )
        except Refusal:
            return
        changed: WithSetup = {"setup": setup} if self._setup_changed(to, watched) else {}
        yield {"type": "seen_by", "playerId": watched, **changed, "world": world}

    def _rare_updates(self, to: Subscriber) -> Iterator[Message]:
        if self._setup_changed(to, player_id := to.player_id):
            setup: Any = self._views.player_setup(player_id) if player_id else self._views.host_setup()
            to.sent["setup"] = setup
            yield {"type": "setup", "setup": setup}
        if _changed(to, "roster", roster := self._views.roster(player_id)):
            yield {"type": "roster", "roster": roster}
        yield from self._group_updates(to)
        yield from _tracker_updates(to)

    def _group_updates(self, to: Subscriber) -> Iterator[Message]:
        # If an undo has reopened the only finished game, empty standings must replace those that were sent.
        evening = self._views.evening() or (evening_of([], {}) if to.sent.get("evening") else None)
        if _changed(to, "evening", evening) and evening:
            yield {"type": "evening", "evening": evening}
        if to.seat is None and _changed(to, "group", group := self._views.group()):
            yield {"type": "group", "group": group}

    def _setup_changed(self, to: Subscriber, viewer_id: str | None) -> bool:
        journal = self._journal
        sent, setup = to.sent_setups.get(viewer_id), journal.game.setup(viewer_id or GM, translatable=True)
        additions = (
            journal.session_settings.team_choice,
            journal.schedule.pending_start,
            self._links.base_url,
            journal.records.get(LibraryEntry),
        )
        to.sent_setups[viewer_id] = setup, additions
        return sent is None or sent[0] is not setup or sent[1] != additions


def _encoded(message: Message, to: Subscriber, last: dict[str, object], deltas: SplitEncoder) -> bytes:
    """As changes to the last of its type, if the socket takes those."""
    type = message["type"]
    if to.sender.takes_rows and type in SENT_AS_CHANGES and last.get(type) is not None:
        return deltas.changes_message(type, last[type], to.sent[type])
    return to.sender.encoding.encode(message)


def _tracker_updates(to: Subscriber) -> Iterator[Message]:
    if to.seat and to.seat.tracker:
        status = to.seat.tracker.status
        if _changed(to, "tracker_status", status) and status:
            yield {"type": "tracker_status", "status": status}


def _changed(to: Subscriber, message_type: str, now: object) -> bool:
    """Whether `now` differs from what the subscriber was last sent. It is then noted as sent."""
    sent, to.sent[message_type] = to.sent.get(message_type), now
    return now is not sent and now != sent
