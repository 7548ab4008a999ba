"""When each subscriber is sent its welcome and its updates."""

import logging
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from itertools import islice

from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.server.common.tokens import matches, token_hash_of
from wage.server.protocol.refusals import storage_unavailable
from wage.server.protocol.sender import Sender
from wage.server.protocol.split_delta import SplitEncoder
from wage.server.session.control.faults import FaultHandler
from wage.server.session.messaging.notifier import Notifier
from wage.server.session.state.seats import Seat
from wage.server.session.state.subscribers import Subscriber, Subscribers
from wage.server.session.sync.updates import Updates
from wage.server.session.sync.views import Views
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.outbox import Outbox
from wage.server.storage.records import Seated

log = logging.getLogger(__name__)

# Past either limit, the other subscribers wait for the next commit, and other games run in between.
MAX_UPDATES_PER_COMMIT = 500
MAX_SECONDS_PER_COMMIT = 0.02


@dataclass(eq=False)
class Broadcaster:
    """Messages are made just before a commit and sent just after it, so they show exactly what is stored."""

    _journal: JournaledGame
    _outbox: Outbox
    _subscribers: Subscribers
    _views: Views
    _updates: Updates
    _notifier: Notifier
    _faults: FaultHandler
    _has_logged_a_fault: bool = False

    def add_console(self, sender: Sender, token: str, cohost_id: str | None = None) -> Subscriber:
        subscriber = Subscriber(sender, None, cohost_id=cohost_id, token_hash=token_hash_of(token))
        self._post_welcome(subscriber, None, None)
        self._subscribers.consoles.append(subscriber)
        return subscriber

    def add_phone(
        self, sender: Sender, seat: Seat, token: str, last_event: int | None, *, is_new: bool = False
    ) -> Subscriber:
        """It replaces any other socket of that player's.

        A player who `is_new` is not refused, since their view was tried as a part of their join.
        """
        subscriber = Subscriber(sender, seat, token)
        self._post_welcome(subscriber, token, last_event, is_new=is_new)
        self._subscribers.dismiss(seat, "replaced", tr("You have opened this game somewhere else."))
        self._subscribers.phones[seat.player_id] = subscriber
        self._subscribers.refresh_consoles()
        return subscriber

    def post_updates(self, *, all_at_once: bool = False) -> None:
        """Make the updates that are due, to be sent after the commit that is about to begin."""
        if not (due := self._subscribers.due):
            return
        version = self._views.version()
        encoders: dict[str, SplitEncoder] = {}
        deadline = time.perf_counter() + MAX_SECONDS_PER_COMMIT
        updates: list[tuple[Sender, list[bytes]]] = []
        for subscriber in list(islice(due, None if all_at_once else MAX_UPDATES_PER_COMMIT)):
            del due[subscriber]
            language = subscriber.sender.language
            deltas = encoders.get(language) or encoders.setdefault(language, SplitEncoder(language))
            try:
                messages = self._updates.if_at_hand(subscriber, version, deltas) or self._built_for(
                    subscriber, self._updates.since_last, subscriber, version, deltas
                )
                updates.append((subscriber.sender, messages))
            except Exception as error:
                subscriber.forget_sent()
                if isinstance(error, Refusal) and error.code == RefusalCode.TOO_DEMANDING:
                    subscriber.sent_setups.clear()  # A new setup may have been part of what was not sent.
                    continue
                if not self._has_logged_a_fault:  # It would fail again every second.
                    log.exception("Session %s: a view of the game failed", self._journal.code)
                self._has_logged_a_fault = True
                self._faults.pause_for_fault()
            if time.perf_counter() > deadline and not all_at_once:
                break
        self._outbox.post(partial(self._send_updates, updates))

    def _built_for(
        self, subscriber: Subscriber, build: Callable[..., list[bytes]], *arguments: object
    ) -> list[bytes]:
        """A console is never refused. `Views` and `Updates` leave out the parts that take too long."""
        return (
            self._views.under_watchdog(build, *arguments, as_player=True)
            if subscriber.seat
            else build(*arguments)
        )

    def _send_updates(self, updates: list[tuple[Sender, list[bytes]]]) -> None:
        for sender, messages in updates:
            for data in messages:
                sender.send_encoded(data)
        if self._subscribers.due:
            self._outbox.post()

    def _post_welcome(
        self, subscriber: Subscriber, token: str | None, last_event: int | None, *, is_new: bool = False
    ) -> None:
        sender = subscriber.sender
        if subscriber.seat and token:
            seated = self._journal.records.get(Seated, subscriber.seat.player_id)
            if seated is None or not matches(token, seated.token_hash):  # Their join was rolled back.
                sender.close_with_error(storage_unavailable())
                return

        def build() -> list[bytes]:
            return _encoded(sender, self._updates.initial_sync(subscriber, token))

        welcome = build() if is_new else self._built_for(subscriber, build)
        self._outbox.post(
            partial(self._send_welcome, subscriber, welcome, last_event),
            otherwise=partial(self._post_welcome, subscriber, token, last_event),
        )

    def _send_welcome(self, subscriber: Subscriber, welcome: list[bytes], last_event: int | None) -> None:
        for data in welcome:
            subscriber.sender.send_encoded(data)
        subscriber.welcomed = True
        self._notifier.send_backlog(subscriber, last_event)


def _encoded(sender: Sender, messages: Iterable[object]) -> list[bytes]:
    return [sender.encoding.encode(message) for message in messages]
