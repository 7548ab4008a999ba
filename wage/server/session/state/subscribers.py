"""The phones and consoles that are connected to a session, and sending to them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from wage.engine.views.split_view import SplitView
from wage.engine.wire.setup import GameSetup
from wage.server.protocol.outgoing import Goodbye, Message
from wage.server.protocol.sender import Sender
from wage.server.session.state.seats import Seat
from wage.server.storage.outbox import Outbox


@dataclass(eq=False, slots=True)
class Subscriber:
    """A phone, or without a seat a console, with what it was last sent."""

    sender: Sender
    seat: Seat | None
    player_token: str = field(default="", repr=False)
    cohost_id: str | None = None
    """The id of the co-host link that opened this console."""
    welcomed: bool = False
    screen_may_lock: bool = False
    watched_id: str | None = None
    """The player whose screen this console also wants to see."""

    token_hash: bytes = b""
    """Of the GM token or host key that a console came with."""

    sent: dict[str, object] = field(default_factory=dict)
    """By message type, the latest of each thing that seldom changes."""
    sent_setups: dict[str | None, tuple[GameSetup, object]] = field(default_factory=dict)
    """By viewer: the game's setup, and what the session added to it."""
    sent_version: object = None
    """The `Views.version` that `sent` is up to date with."""
    sent_snapshot: SplitView | None = None
    """The last one, if the next may be sent as a delta."""

    @property
    def player_id(self) -> str | None:
        return self.seat.player_id if self.seat else None

    def watch(self, player_id: str | None) -> None:
        for id in (player_id, self.watched_id):
            if id is not None:
                self.sent_setups.pop(id, None)
        self.watched_id = player_id

    def forget_sent(self) -> None:
        """Make the next update complete, because the last one may have been lost with its commit."""
        self.sent, self.sent_version, self.sent_snapshot = {}, None, None


@dataclass(eq=False)
class Subscribers:
    _outbox: Outbox
    phones: dict[str, Subscriber] = field(default_factory=dict)
    """By player id."""
    consoles: list[Subscriber] = field(default_factory=list)
    due: dict[Subscriber, None] = field(default_factory=dict)
    """Those who are owed an update, in the order in which they became so."""

    def __iter__(self) -> Iterator[Subscriber]:
        return iter([*self.phones.values(), *self.consoles])

    def is_online(self, player_id: str) -> bool:
        return player_id in self.phones

    def remove(self, subscriber: Subscriber) -> None:
        self.due.pop(subscriber, None)
        if subscriber.seat is None:
            self.consoles.remove(subscriber)
        elif self.phones.get(subscriber.seat.player_id) is subscriber:
            del self.phones[subscriber.seat.player_id]

    def dismiss(self, seat: Seat, reason: Goodbye, message: str) -> None:
        """Close a player's socket, and tell their phone not to reconnect."""
        if subscriber := self.phones.pop(seat.player_id, None):
            subscriber.sender.say_goodbye(reason, message)

    def dismiss_after_handover(self, seat: Seat, message: str) -> None:
        """If the handover cannot be stored, the old phone is only disconnected, and so it reconnects."""
        if old := self.phones.pop(seat.player_id, None):
            goodbye = partial(old.sender.say_goodbye, "handed_over", message)
            self._outbox.post(goodbye, otherwise=old.sender.close)

    def refresh(self, *subscribers: Subscriber) -> None:
        """Have these brought up to date after the next commit."""
        self.due.update(dict.fromkeys(subscribers))
        self._outbox.post()

    def refresh_all(self) -> None:
        self.refresh(*self.phones.values(), *self.consoles)

    def refresh_consoles(self) -> None:
        self.refresh(*self.consoles)

    def refresh_players(self, *player_ids: str | None) -> None:
        self.refresh(*(self.phones[id] for id in player_ids if id is not None and id in self.phones))

    def to_consoles(self, message: Message) -> None:
        """Send at once, without waiting for a commit."""
        _send_to(self.consoles, message)

    def to_phones(self, message: Message, player_ids: list[str] | None) -> None:
        """Send at once to those players, or with None to all."""
        ids = self.phones if player_ids is None else player_ids
        _send_to([self.phones[id] for id in ids if id in self.phones], message)


def _send_to(subscribers: list[Subscriber], message: Message) -> None:
    """One whose welcome is still waiting for its commit is skipped, since the welcome will cover this."""
    for subscriber in subscribers:
        if subscriber.welcomed:
            subscriber.sender.send(message)
