"""Who is watching a session, and when each of them is sent what."""

import logging
import time
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from wage.engine.state.notices import Event, Log, Notice
from wage.refusal import Refusal, RefusalCode
from wage.server.common.tokens import matches, tracker_token_for
from wage.server.protocol.delta import Changes
from wage.server.protocol.messages import error_message
from wage.server.protocol.refusals import storage_unavailable
from wage.server.protocol.sender import Message, Sender
from wage.server.session.seat import Seat
from wage.server.session.subscriber import Subscriber
from wage.server.storage.records import Seated

if TYPE_CHECKING:
    from wage.server.session.session import Session

log = logging.getLogger(__name__)

# A larger game is shown to its phones in several goes, and the other games get the loop in between.
VIEWS_A_COMMIT = 100
VIEWING_SECONDS = 0.02


class Broadcaster:
    """Everything here is sent through the session's outbox, and comes from its views."""

    def __init__(self, session: "Session") -> None:
        self._session = session
        self._phones: dict[str, Subscriber] = {}
        self._consoles: list[Subscriber] = []
        self._due: dict[Subscriber, None] = {}  # in the order they fell due
        self._log: deque[tuple[Log, int | None]] = deque(maxlen=session.settings.limits.log_lines)
        self._view_failed = False

    def __iter__(self) -> Iterator[Subscriber]:
        return iter([*self._phones.values(), *self._consoles])

    def is_online(self, player_id: str) -> bool:
        return player_id in self._phones

    def admit_console(self, line: Sender) -> Subscriber:
        viewer = Subscriber(self._session, line, None)
        self._welcome(viewer, None, None)
        self._consoles.append(viewer)
        return viewer

    def admit_phone(self, line: Sender, seat: Seat, token: str, last_event: int | None) -> Subscriber:
        viewer = Subscriber(self._session, line, seat, tracker_token_for(token))
        self._welcome(viewer, token, last_event)
        self.dismiss(seat, "replaced", "You have opened this game somewhere else.")
        self._phones[seat.player_id] = viewer
        self.refresh_consoles()
        return viewer

    def hand_over(self, seat: Seat) -> None:
        """Send the old phone away. If that cannot be stored it is only hung up on, and so comes back."""
        if old := self._phones.pop(seat.player_id, None):
            goodbye = partial(old.line.say_goodbye, "handed_over", "You are now playing on another phone.")
            self._session.outbox.post(goodbye, otherwise=old.line.close)

    def remove(self, viewer: Subscriber) -> None:
        self._due.pop(viewer, None)
        if viewer.seat is None:
            self._consoles.remove(viewer)
        elif self._phones.get(viewer.seat.player_id) is viewer:
            del self._phones[viewer.seat.player_id]

    def dismiss(self, seat: Seat, reason: str, message: str) -> None:
        if viewer := self._phones.pop(seat.player_id, None):
            viewer.line.say_goodbye(reason, message)

    def answer(self, line: Sender, message: Message) -> None:
        """Send what holds whether or not the commit does, in its turn."""
        send = partial(line.send, message)
        if self._session.outbox.full:
            send()
        else:
            self._session.outbox.post(send, otherwise=send)

    def refresh(self, *viewers: Subscriber) -> None:
        """Have these viewers brought up to date after the next commit."""
        self._due.update(dict.fromkeys(viewers))
        self._session.outbox.post()

    def refresh_consoles(self) -> None:
        self.refresh(*self._consoles)

    def refresh_players(self, *player_ids: str | None) -> None:
        self.refresh(*(self._phones[id] for id in player_ids if id is not None and id in self._phones))

    def post_updates(self, *, all_at_once: bool = False) -> None:
        """Take the views that are due. Done just before a commit, they show exactly what it stores."""
        if not self._due:
            return
        edition, changes = self._session.views.edition(), Changes()
        watched, deadline = self._session.views.watched, time.perf_counter() + VIEWING_SECONDS
        updates: list[tuple[Sender, bytes]] = []
        for viewer in list(islice(self._due, None if all_at_once else VIEWS_A_COMMIT)):
            del self._due[viewer]
            try:
                look = partial(_encoded, viewer.line, viewer.news(edition, changes))
                updates += [(viewer.line, data) for data in watched(look, as_player=viewer.sees_as_player)]
            except Exception as error:
                viewer.start_afresh()
                if isinstance(error, Refusal) and error.code == RefusalCode.TOO_DEMANDING:
                    continue
                if not self._view_failed:  # It would fail again every second.
                    log.exception("Session %s: a view of the game failed", self._session.code)
                self._view_failed = True
                self._session.mishaps.pause_for_fault()
            if time.perf_counter() > deadline and not all_at_once:
                break
        self._session.outbox.post(partial(self._send_updates, updates))

    def _send_updates(self, updates: list[tuple[Sender, bytes]]) -> None:
        for line, data in updates:
            line.send_encoded(data)
        if self._due:
            self._session.outbox.post()

    def tell(self, notices: list[Notice], seq: int | None) -> None:
        """Pass on what the game said, now that its cause is stored."""
        limits = self._session.settings.limits
        lines: list[Log] = []
        events: defaultdict[str, list[Message]] = defaultdict(list)
        for notice in notices:
            if isinstance(notice, Event):
                events[notice.to].append(notice.event)
            elif isinstance(notice, Log):
                lines.append(notice)
        # Of a runaway's thousands, each reader is sent only the last, as many as are kept for a resume.
        for line in lines[-limits.log_lines :]:
            self._add_to_log(line, seq)
        for player_id, told in events.items():
            if seat := self._session.phones.seats.get(player_id):
                seat.last_event += max(0, len(told) - limits.events)
                for event in told[-limits.events :]:
                    self._send_event(seat, event)

    def warn_gm(self, warning: Refusal) -> None:
        """Raise it on the consoles now, and keep it in the log for any that open later."""
        self.tell([Log(self._session.game.world.elapsed_ms, warning.message)], None)
        self.to_consoles(error_message(warning))

    def resume_log(self, lines: Iterable[tuple[Log, int | None]]) -> None:
        self._log.extend(lines)

    def clear_log(self) -> None:
        self._log.clear()

    def to_consoles(self, message: Message) -> None:
        _send_to(self._consoles, message)

    def to_phones(self, message: Message, player_ids: list[str] | None) -> None:
        """To those players, or with None to all."""
        ids = self._phones if player_ids is None else player_ids
        _send_to([self._phones[id] for id in ids if id in self._phones], message)

    def _welcome(self, viewer: Subscriber, token: str | None, last_event: int | None) -> None:
        line, identity = viewer.line, {}
        if viewer.seat and token:
            seated = self._session.notebook.get(Seated, viewer.seat.player_id)
            if seated is None or not matches(token, seated.token_hash):  # It was rolled back.
                line.turn_back(storage_unavailable())
                return
            identity = {"playerId": seated.player_id, "token": token}
        welcome = self._session.views.watched(
            lambda: _encoded(line, viewer.first_sight(identity)), as_player=viewer.sees_as_player
        )
        self._session.outbox.post(
            partial(self._greet, viewer, welcome, last_event),
            otherwise=partial(self._welcome, viewer, token, last_event),
        )

    def _greet(self, viewer: Subscriber, welcome: list[bytes], last_event: int | None) -> None:
        for data in welcome:
            viewer.line.send_encoded(data)
        viewer.welcomed = True
        if seat := viewer.seat:
            seat.has_heard(last_event or 0)
            missed = seat.events_after(seat.last_event_sent if last_event is None else last_event)
            if viewer.line.open:
                seat.last_event_sent = seat.last_event
            for message in missed:
                viewer.line.send(message)
        else:
            viewer.line.send_latest([_log_message(*line) for line in self._log])

    def _send_event(self, seat: Seat, event: Message) -> None:
        message = seat.add_event(event)
        if (viewer := self._phones.get(seat.player_id)) and viewer.welcomed:
            viewer.line.send(message)
            seat.last_event_sent = seat.last_event

    def _add_to_log(self, notice: Log, seq: int | None) -> None:
        self._log.append((notice, seq))
        if self._consoles:
            self.to_consoles(_log_message(notice, seq))


def _encoded(line: Sender, messages: Iterable[object]) -> list[bytes]:
    return [line.encoding.encode(message) for message in messages]


def _log_message(notice: Log, seq: int | None) -> Message:
    return {
        "type": "log",
        "elapsedMs": notice.elapsed_ms,
        "text": notice.text,
        "playerIds": notice.player_ids,
        **({"undoable": True} if notice.undoable else {}),
        **({} if seq is None else {"seq": seq}),
    }


def _send_to(viewers: list[Subscriber], message: Message) -> None:
    """Whoever is yet to be welcomed finds it in their welcome."""
    for viewer in viewers:
        if viewer.welcomed:
            viewer.line.send(message)
