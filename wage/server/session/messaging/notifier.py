"""Delivering notices: events to phones, and lines to the host's log."""

from collections import defaultdict, deque
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

from wage.engine.state.notices import Event, Log, Notice
from wage.refusal import Refusal
from wage.server.protocol.outgoing import LogMessage, error_message
from wage.server.session.push.players import PlayerPushes
from wage.server.session.state.seats import Seat, Seats
from wage.server.session.state.subscribers import Subscriber, Subscribers
from wage.server.settings import Limits
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.outbox import Outbox
from wage.server.storage.records import NoticesSent


@dataclass(eq=False)
class Notifier:
    _journal: JournaledGame
    _outbox: Outbox
    _seats: Seats
    _subscribers: Subscribers
    _pushes: PlayerPushes
    _limits: Limits

    def __post_init__(self) -> None:
        # Each line has the `seq` of the input that caused it.
        self._log: deque[tuple[Log, int | None]] = deque(maxlen=self._limits.log_lines)

    def announce(self, *notices: Notice) -> None:
        """Deliver the server's own notices after the next commit. They are stored, as no replay has them."""
        if notices and self._journal.writable:
            self._journal.append(NoticesSent.of(notices))
        self._outbox.post(partial(self.deliver, list(notices), None))

    def announce_urgently(self, *notices: Notice) -> None:
        """As `announce`, but they are delivered even if they cannot be stored yet."""
        self._journal.append_despite_failure(NoticesSent.of(notices))
        self._outbox.post_regardless(partial(self.deliver, list(notices), None))

    def log_urgently(self, text: str, *player_ids: str) -> None:
        self.announce_urgently(Log(self._journal.game.world.elapsed_ms, text, player_ids))

    def log(self, text: str) -> None:
        """Announce one line in the host's log."""
        self.announce(self._line(text))

    def log_now(self, text: str) -> None:
        """Add a line to the host's log at once, and do not store it."""
        self.deliver([self._line(text)], None)

    def warn_host(self, warning: Refusal) -> None:
        """Show it on the consoles at once, and keep it in the log for any that open later."""
        self.log_now(warning.translatable_message)
        self._subscribers.to_consoles(error_message(warning))

    def deliver(self, notices: list[Notice], seq: int | None) -> None:
        """Send these at once. `seq` is the input that caused them, which must be stored already."""
        lines: list[Log] = []
        events: defaultdict[str, list[dict[str, Any]]] = defaultdict(list)
        by_rule: defaultdict[str, list[dict[str, Any]]] = defaultdict(list)
        for notice in notices:
            if isinstance(notice, Event):
                events[notice.to].append(notice.event)
                if notice.by_rule:
                    by_rule[notice.to].append(notice.event)
            elif isinstance(notice, Log):
                lines.append(notice)
        # A runaway rule can make thousands. Only the last are sent, as many as are kept for a reconnection.
        for line in lines[-self._limits.log_lines :]:
            self._log.append((line, seq))
            if self._subscribers.consoles:
                self._subscribers.to_consoles(_log_message(line, seq))
        for player_id, own in events.items():
            if seat := self._seats.get(player_id):
                seat.last_event += max(0, len(own) - self._limits.events)
                for event in own[-self._limits.events :]:
                    self._send_event(seat, event)
        for player_id, own in by_rule.items():
            self._pushes.from_rules(player_id, own)

    def send_backlog(self, subscriber: Subscriber, last_event: int | None) -> None:
        """To a console, the log. To a phone, the events after `last_event`, or else those not yet sent."""
        sender = subscriber.sender
        if seat := subscriber.seat:
            seat.skip_event_numbers_to(last_event or 0)
            missed = seat.events_after(seat.last_event_sent if last_event is None else last_event)
            if sender.open:
                seat.last_event_sent = seat.last_event
            for message in missed:
                sender.send(message)
        else:
            sender.send_latest([_log_message(*line) for line in self._log])

    def restore_log(self, lines: Iterable[tuple[Log, int | None]]) -> None:
        self._log.extend(lines)

    def clear_log(self) -> None:
        self._log.clear()

    def _line(self, text: str) -> Log:
        return Log(self._journal.game.world.elapsed_ms, text)

    def _send_event(self, seat: Seat, event: dict[str, Any]) -> None:
        message = seat.add_event(event)
        if (subscriber := self._subscribers.phones.get(seat.player_id)) and subscriber.welcomed:
            subscriber.sender.send(message)
            seat.last_event_sent = seat.last_event


def _log_message(notice: Log, seq: int | None) -> LogMessage:
    message: LogMessage = {
        "type": "log",
        "elapsedMs": notice.elapsed_ms,
        "text": notice.text,
        "playerIds": notice.player_ids,
    }
    if notice.undoable:
        message["undoable"] = True
    if notice.dispute_id:
        message["disputeId"] = notice.dispute_id
    if notice.photo_id:
        message["photoId"] = notice.photo_id
    if seq is not None:
        message["seq"] = seq
    return message
