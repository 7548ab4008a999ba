"""The websocket protocol, without any I/O."""

import logging
import struct
from collections.abc import Sequence

from websockets.frames import Opcode
from websockets.server import ServerProtocol
from websockets.typing import Subprotocol

from wage.server.protocol.sender import SUBPROTOCOLS

_TEXT, _BINARY = 0x80 | Opcode.TEXT, 0x80 | Opcode.BINARY  # each as a message's only frame

# At lower levels websockets logs every connection, and frames with the tokens and positions in them.
_log = logging.getLogger(__name__)
_log.setLevel(logging.WARNING)


class Framing(ServerProtocol):
    def __init__(self, max_bytes: int) -> None:
        super().__init__(max_size=max_bytes, logger=_log)

    def select_subprotocol(self, subprotocols: Sequence[Subprotocol]) -> Subprotocol | None:
        return next((Subprotocol(name) for name in SUBPROTOCOLS if name in subprotocols), None)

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
