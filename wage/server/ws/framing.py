"""The websocket protocol, without any I/O."""

import logging
import struct
from collections.abc import Sequence

from websockets.frames import Opcode, apply_mask  # type: ignore[attr-defined]
from websockets.protocol import State
from websockets.server import ServerProtocol
from websockets.typing import Subprotocol

from wage.server.protocol.sender import SUBPROTOCOLS

_TEXT, _BINARY = 0x80 | Opcode.TEXT, 0x80 | Opcode.BINARY  # each as a message's only frame

_MASKED = 0x80

# At lower levels websockets logs every connection, and frames with the tokens and positions in them.
_log = logging.getLogger(__name__)
_log.setLevel(logging.WARNING)


class Framing(ServerProtocol):
    def __init__(self, max_bytes: int) -> None:
        super().__init__(max_size=max_bytes, logger=_log)
        self._max_bytes = max_bytes
        self._is_between_messages = False
        """Whether the parser is known to hold no part of a message. Once that is in doubt, it stays False."""

    def select_subprotocol(self, subprotocols: Sequence[Subprotocol]) -> Subprotocol | None:
        return next((Subprotocol(name) for name in SUBPROTOCOLS if name in subprotocols), None)

    def lone_message(self, data: bytes) -> bytes | None:
        """The payload, if a read is exactly one short and whole message, as nearly every read is.

        Call it with every read after the handshake, and pass those that give None to `receive_data`.
        """
        if not self._is_between_messages:
            return None
        if len(data) > 6 and data[0] in (_TEXT, _BINARY) and self.state is State.OPEN:
            length, start = data[1] - _MASKED, 6
            if length == 126:
                length, start = data[2] << 8 | data[3], 8
            if length == len(data) - start and _MASKED <= data[1] < 255 and length <= self._max_bytes:
                return apply_mask(data[start:], data[start - 4 : start])
        self._is_between_messages = _holds_whole_messages(data)
        return None

    def handshake_ended(self, last_read: bytes) -> None:
        self._is_between_messages = last_read.endswith(b"\r\n\r\n") and not self.reader.buffer

    def framed(self, data: bytes) -> bytes:
        """A server's frame is only a header and the data. Built here, it takes a tenth of the time."""
        kind, length = _BINARY if self.subprotocol else _TEXT, len(data)
        if length < 126:
            return bytes((kind, length)) + data
        if length < 2**16:
            return struct.pack("!BBH", kind, 126, length) + data
        return struct.pack("!BBQ", kind, 127, length) + data

    def release(self) -> None:
        """Break the reference cycles, or a flood of sockets would cause long garbage collections."""
        self.parser.close()
        self.parser_exc = self.handshake_exc = None


def _holds_whole_messages(data: bytes) -> bool:
    """Whether a read consists of masked frames that are each final, whole and under 64 kB."""
    at = 0
    while at + 6 <= len(data) and data[at] & 0x80 and _MASKED <= data[at + 1] < 255:
        length = data[at + 1] - _MASKED
        at += 6 + length if length < 126 else 8 + (data[at + 2] << 8 | data[at + 3])
    return at == len(data)
