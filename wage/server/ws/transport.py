"""The websocket itself: websockets' sans-io layer on the transport that uvicorn hands over at an upgrade.

ASGI would cost a task and a queue for each socket, and cannot say how much is waiting to be sent.
"""

import asyncio
from typing import Any, cast
from urllib.parse import parse_qsl

from uvicorn.server import ServerState
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import State

from wage.i18n import negotiate, tr
from wage.refusal import Refusal, RefusalCode
from wage.server.common.client_address import ClientAddress
from wage.server.common.rate_limit import TokenBucket
from wage.server.metrics import TRAFFIC
from wage.server.protocol.errors import error_body, status_of
from wage.server.registry.sessions import Sessions
from wage.server.ws.connection import Connection
from wage.server.ws.framing import Framing
from wage.server.ws.relay import RelayedSocket

CLOSE_SECONDS = 5
MAX_SILENT_INTERVALS = 3
SLICE_BYTES = 2048
"""One read can hold forty thousand frames. Parsed this much at a time, a flood is cut off early."""

_DATA = (Opcode.TEXT, Opcode.BINARY, Opcode.CONT)


class WebSocket(asyncio.Protocol):
    """Implements `Socket`. uvicorn makes one for each upgrade, as its `ws` protocol."""

    _transport: asyncio.Transport
    _timer: asyncio.TimerHandle

    def __init__(self, sessions: Sessions, server_state: ServerState, **_: Any) -> None:
        self._sessions = sessions
        self._limits = sessions.settings.limits
        self._open_connections = cast(set[asyncio.Protocol], server_state.connections)
        self._protocol = Framing(self._limits.unread_message_bytes)
        self._connection: Connection | None = None
        self._message = bytearray()
        self._largest_sent = 0
        self._silent_intervals = 0
        self._clock = sessions.settings.clock
        self._frame_limit = TokenBucket(self._limits.messages_per_second, self._limits.message_burst)
        self._flood_limit = TokenBucket.per_minute(self._limits.flood_messages)

    @property
    def subprotocol(self) -> str | None:
        return self._protocol.subprotocol

    @property
    def buffered(self) -> int:
        return self._transport.get_write_buffer_size()

    def send(self, data: bytes) -> None:
        if self._protocol.state is State.OPEN and not self._transport.is_closing():
            self._transport.write(self._protocol.framed(data))
            self._largest_sent = max(self._largest_sent, len(data))
            TRAFFIC.messages_sent += 1
            TRAFFIC.bytes_sent += len(data)

    def close(self, code: CloseCode = CloseCode.NORMAL_CLOSURE) -> None:
        if self._protocol.state is State.OPEN:
            self._protocol.send_close(code)
            self._flush()
            self._abort_soon()

    def abort(self) -> None:
        self._transport.abort()

    def shutdown(self) -> None:
        """Called by uvicorn as it stops."""
        self.close(CloseCode.SERVICE_RESTART)
        self.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._open_connections.add(self)
        TRAFFIC.sockets += 1
        self._schedule_silence_check()

    def connection_lost(self, exc: Exception | None) -> None:
        self._open_connections.discard(self)
        TRAFFIC.sockets -= 1
        self._timer.cancel()
        self._protocol.release()
        if connection := self._connection:
            self._connection = None
            connection.closed()

    def data_received(self, data: bytes) -> None:
        self._silent_intervals = 0
        if self._connection and (message := self._protocol.lone_message(data)) is not None:
            if (is_within_rate := self._count_frame()) is not None:
                self._deliver(message, is_within_rate)
            return
        was_connected = self._connection is not None
        self._read(data[:SLICE_BYTES])
        for start in range(SLICE_BYTES, len(data), SLICE_BYTES):
            if not self._transport.is_closing():
                self._read(data[start : start + SLICE_BYTES])
        if self._connection and not was_connected:
            self._protocol.handshake_ended(data)
        # Pongs are the one thing sent that does not pass through a `Sender` and its limit.
        if self.buffered - self._largest_sent > 2 * self._limits.buffered_bytes:
            self.abort()

    def _read(self, data: bytes) -> None:
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if isinstance(event, Request):
                self._handshake(event)
                continue
            if (is_within_rate := self._count_frame()) is None:
                return
            if isinstance(event, Frame) and event.opcode in _DATA:
                self._message += event.data
                if event.fin and self._connection:
                    message, self._message = bytes(self._message), bytearray()
                    self._deliver(message, is_within_rate)
        self._flush()

    def _count_frame(self) -> bool | None:
        """Whether it is within the rate limit. None if it is part of a flood, which closes the socket.

        Every frame counts, or pings and fragments would bypass the limit.
        """
        if self._frame_limit.take(now := self._clock()):
            return True
        if self._flood_limit.take(now):
            return False
        self._close_for_flooding()
        return None

    def _deliver(self, message: bytes, is_within_rate: bool) -> None:
        assert self._connection
        TRAFFIC.messages_received += 1
        if is_within_rate:
            self._connection.received(message)
        else:
            self._connection.received_over_rate(message)

    def _close_for_flooding(self) -> None:
        if self._protocol.state is State.OPEN:
            limit = self._limits.messages_per_second
            self._protocol.send_close(
                CloseCode.POLICY_VIOLATION, f"The limit is {limit:g} messages a second."
            )
            self._flush()
        self.abort()

    def _handshake(self, request: Request) -> None:
        peer, *_ = self._transport.get_extra_info("peername") or ("",)
        scheme = "https" if self._transport.get_extra_info("sslcontext") else "http"
        client = self._sessions.client_address(peer, scheme, request.headers.get_all)
        # Not `Accept-Language`, which a browser sends even for an app that can show only English.
        language = negotiate(dict(parse_qsl(request.path.partition("?")[2])).get("language"))
        try:
            self._check(request, client)
        except Refusal as refusal:
            response = self._reject(refusal, language)
        else:
            response = self._protocol.accept(request)
        self._protocol.send_response(response)
        request.headers.clear()  # The parser holds the request for as long as the socket is open.
        if self._protocol.state is State.OPEN:
            peers = self._sessions.peers
            relay = RelayedSocket(peers, client, self.subprotocol, self._limits) if peers else None
            self._connection = Connection(self, self._sessions, client.address, relay, language)

    def _check(self, request: Request, client: ClientAddress) -> None:
        if request.path.partition("?")[0] != "/ws":
            raise Refusal(RefusalCode.NOT_FOUND, "The websocket is at /ws.")
        for origin in request.headers.get_all("origin"):
            client.check_origin(origin, self._sessions.origins)
        if len(self._open_connections) > (limit := self._limits.sockets):
            raise Refusal(
                RefusalCode.SERVER_FULL,
                tr("This server takes at most {limit} connections.", limit=limit),
                limit=limit,
            )

    def _reject(self, refusal: Refusal, language: str) -> Response:
        response = self._protocol.reject(status_of(refusal), error_body(refusal, language))
        del response.headers["Content-Type"]
        response.headers["Content-Type"] = "application/json"
        return response

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            if self._transport.is_closing():
                return
            if data:
                self._transport.write(data)
            else:
                self._transport.close()
                self._abort_soon()

    def _abort_soon(self) -> None:
        """A peer that has gone would never finish the closing handshake."""
        self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(CLOSE_SECONDS, self.abort)

    def _schedule_silence_check(self) -> None:
        interval = self._limits.silent_seconds / MAX_SILENT_INTERVALS
        self._timer = asyncio.get_running_loop().call_later(interval, self._check_silence)

    def _check_silence(self) -> None:
        """A phone that loses its network closes nothing, so ping a silent socket, and in the end drop it."""
        if self._silent_intervals >= MAX_SILENT_INTERVALS:
            self.abort()
            return
        self._schedule_silence_check()
        if self._silent_intervals and self._protocol.state is State.OPEN:
            self._protocol.send_ping(b"")
            self._flush()
        self._silent_intervals += 1
