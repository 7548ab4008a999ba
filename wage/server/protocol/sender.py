"""The sending side of a socket, and what happens when its reader cannot keep up."""

from collections.abc import Reversible
from typing import Protocol

from wage.i18n import ENGLISH, load_language
from wage.refusal import Refusal
from wage.server.metrics import REFUSALS
from wage.server.protocol.messages import json_in, msgpack_in
from wage.server.protocol.outgoing import EventMessage, Goodbye, Message, error_message
from wage.server.settings import Settings

CHANGES_SUBPROTOCOL = "wage.changes"
SPLIT_SUBPROTOCOL = "wage.changes.2"
SUBPROTOCOLS = (SPLIT_SUBPROTOCOL, CHANGES_SUBPROTOCOL, "wage.msgpack")
"""All are msgpack. A client that offers several gets the first."""


class Socket(Protocol):
    """All that the server needs of a websocket. Nothing here waits."""

    @property
    def subprotocol(self) -> str | None: ...

    @property
    def buffered(self) -> int:
        """Bytes that were sent and that the operating system has not yet taken."""

    def send(self, data: bytes) -> None:
        """Send one message."""

    def close(self) -> None:
        """Close after what was sent."""

    def abort(self) -> None:
        """Close now, and drop what is buffered."""


class Sender:
    """Encodes messages for one client, in its language. Once it is closed, whatever is sent goes nowhere."""

    def __init__(self, socket: Socket, settings: Settings, language: str = ENGLISH) -> None:
        load_language(language)  # Within a view, the watchdog would blame that time on the game.
        self.language = language
        self.encoding = msgpack_in(language) if socket.subprotocol in SUBPROTOCOLS else json_in(language)
        self.takes_changes = socket.subprotocol in (CHANGES_SUBPROTOCOL, SPLIT_SUBPROTOCOL)
        self.takes_rows = socket.subprotocol == SPLIT_SUBPROTOCOL
        self.open = True
        self._socket = socket
        self._settings = settings
        self._congested_since: float | None = None
        self._largest_sent = 0

    def send(self, message: Message) -> None:
        if message["type"] == "error":
            REFUSALS.labels(message["code"]).inc()
        elif self.takes_rows and message["type"] == "event" and (toast := _short_toast(message)):
            self.send_encoded(self.encoding.encode(toast))
            return
        self.send_encoded(self.encoding.encode(message))

    def send_encoded(self, data: bytes) -> None:
        # One message may be larger than the limit, as a large map is, and must have time to be read.
        if self.open and self._socket.buffered - self._largest_sent > self._settings.limits.buffered_bytes:
            self._drop()
        if self.open:
            self._largest_sent = max(self._largest_sent, len(data))
            self._socket.send(data)

    def send_latest(self, messages: Reversible[Message]) -> None:
        """Send, in order, the last of these that fit in half the buffer, so no slow reader is dropped."""
        room, latest = self._settings.limits.buffered_bytes // 2, []
        for data in map(self.encoding.encode, reversed(messages)):
            if (room := room - len(data)) < 0:
                break
            latest.append(data)
        for data in reversed(latest):
            self.send_encoded(data)

    def keeps_up(self) -> bool:
        """Whether a snapshot is worth sending. A client that has been behind for too long is dropped."""
        if not self.open:
            return False
        limits = self._settings.limits
        if self._socket.buffered <= limits.congested_bytes:
            self._congested_since = None
            return True
        now = self._settings.clock()
        if self._congested_since is None:
            self._congested_since = now
        elif now - self._congested_since >= limits.congested_seconds:
            self._drop()
        return False

    def say_goodbye(self, reason: Goodbye, message: str) -> None:
        """Close, and tell the client not to come back."""
        self.send({"type": "goodbye", "reason": reason, "message": message})
        self.close()

    def close_with_error(self, refusal: Refusal) -> None:
        """Close with an error. The client may try again."""
        self.send(error_message(refusal))
        self.close()

    def close(self) -> None:
        if self.open:
            self.open = False
            self._socket.close()

    def _drop(self) -> None:
        self.open = False
        self._socket.abort()


def _short_toast(message: EventMessage) -> tuple[int, str] | None:
    """Most events are toasts with nothing but a text. No edits begin with a negative number."""
    event = message["event"]
    is_plain = event.keys() == {"type", "text"} and event["type"] == "toast" and "translated" not in message
    return (~message["number"], event["text"]) if is_plain else None
