"""Relaying a client's websocket to the node that owns its session. Messages pass undecoded, both ways."""

import asyncio
import logging
from typing import cast

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.http11 import Response
from websockets.protocol import State
from websockets.typing import Subprotocol
from websockets.uri import parse_uri

from wage.cluster.peer_auth import HEADER
from wage.server.protocol.sender import Sender
from wage.server.settings import Limits

CONGESTION_POLL_SECONDS = 0.1

# At lower levels websockets logs frames, with the tokens and positions in them.
_log = logging.getLogger(__name__)
_log.setLevel(logging.WARNING)


class Relay(asyncio.Protocol):
    """Each client has a connection of its own, so one that reads slowly holds up nobody else.

    While its client is behind, a relay reads nothing. The owner then skips snapshots, as for any slow phone.
    """

    _transport: asyncio.Transport

    def __init__(
        self, address: str, auth_header: str, subprotocol: str | None, sender: Sender, limits: Limits
    ) -> None:
        offered = [Subprotocol(subprotocol)] if subprotocol else None
        self._uri = parse_uri(f"ws://{address}/ws?language={sender.language}")
        self._protocol = ClientProtocol(self._uri, subprotocols=offered, max_size=None, logger=_log)
        self._auth_header = auth_header
        self._sender = sender
        self._limits = limits
        self._loop = asyncio.get_running_loop()
        self._answered, self._ended = asyncio.Event(), asyncio.Event()
        self._is_open = self._is_paused = False

    async def open(self, timeout_seconds: float) -> bool:
        """If this fails, the client has been sent nothing, and the owner nothing of the client's."""
        try:
            async with asyncio.timeout(timeout_seconds):
                await self._loop.create_connection(lambda: self, self._uri.host, self._uri.port)
                await self._answered.wait()
            self._is_open = self._protocol.state is State.OPEN and not self._ended.is_set()
        except OSError:
            pass
        finally:
            if not self._is_open and hasattr(self, "_transport"):
                self._transport.abort()
        return self._is_open

    def send(self, data: bytes) -> None:
        if self._transport.get_write_buffer_size() > self._limits.buffered_bytes:
            self._transport.abort()
        elif self._protocol.state is State.OPEN:
            self._protocol.send_binary(data)  # The owner takes either kind of frame, in any encoding.
            self._flush()

    async def run_until_closed(self) -> None:
        """Wait until either end closes, and then close the other."""
        try:
            await self._ended.wait()
        finally:
            self._sender.close()
            if self._transport.get_write_buffer_size():
                self._transport.abort()  # A frozen owner would never take the rest.
            self._transport.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        request = self._protocol.connect()
        request.headers[HEADER] = self._auth_header
        self._protocol.send_request(request)
        self._flush()

    def connection_lost(self, exc: Exception | None) -> None:
        self._answered.set()
        self._ended.set()

    def data_received(self, data: bytes) -> None:
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if isinstance(event, Response):
                self._answered.set()
            elif isinstance(event, Frame) and event.opcode in (Opcode.TEXT, Opcode.BINARY):
                self._sender.send_encoded(bytes(event.data))  # A node sends each message in one frame.
            elif isinstance(event, Frame) and event.opcode is Opcode.CLOSE:
                self._ended.set()
        self._flush()
        if not self._is_paused:
            self._apply_backpressure()

    def _apply_backpressure(self) -> None:
        if self._transport.is_closing():
            return
        was_paused, self._is_paused = self._is_paused, not self._sender.keeps_up()
        if self._is_paused:
            self._transport.pause_reading()
            self._loop.call_later(CONGESTION_POLL_SECONDS, self._apply_backpressure)
        elif was_paused:
            self._transport.resume_reading()

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            if data and not self._transport.is_closing():
                self._transport.write(data)
