"""The websocket itself: websockets' sans-io layer on the transport that uvicorn hands over at an upgrade.

ASGI would cost a task and a queue for each socket, and cannot say how much is waiting to be sent.
"""

import asyncio
from typing import Any, cast

from uvicorn.server import ServerState
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import State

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
PINGS_BEFORE_GIVING_UP = 3
SLICE_BYTES = 2048
"""One read can hold forty thousand frames. Parsed this much at a time, a flood is cut off early."""

_DATA = (Opcode.TEXT, Opcode.BINARY, Opcode.CONT)


class WebSocket(asyncio.Protocol):
    """A `Socket`, made by uvicorn as its `ws` protocol."""

    _transport: asyncio.Transport
    _timer: asyncio.TimerHandle

    def __init__(self, sessions: Sessions, server_state: ServerState, **_: Any) -> None:
        self._sessions = sessions
        self._limits = sessions.settings.limits
        self._open_connections = cast(set[asyncio.Protocol], server_state.connections)
        self._wire = Framing(self._limits.unread_message_bytes)
        self._connection: Connection | None = None
        self._message = bytearray()
        self._silent_spells = 0
        self._clock = sessions.settings.clock
        self._frames = TokenBucket(self._limits.messages_per_second, self._limits.message_burst)
        self._excess = TokenBucket.a_minute(self._limits.flood_messages)

    @property
    def subprotocol(self) -> str | None:
        return self._wire.subprotocol

    @property
    def buffered(self) -> int:
        return self._transport.get_write_buffer_size()

    def send(self, data: bytes) -> None:
        if self._wire.state is State.OPEN and not self._transport.is_closing():
            self._transport.write(self._wire.framed(data))
            TRAFFIC.messages_sent += 1
            TRAFFIC.bytes_sent += len(data)

    def close(self, code: CloseCode = CloseCode.NORMAL_CLOSURE) -> None:
        if self._wire.state is State.OPEN:
            self._wire.send_close(code)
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
        self._listen_for_silence()

    def connection_lost(self, exc: Exception | None) -> None:
        self._open_connections.discard(self)
        TRAFFIC.sockets -= 1
        self._timer.cancel()
        self._wire.release()
        if connection := self._connection:
            self._connection = None
            connection.closed()

    def data_received(self, data: bytes) -> None:
        self._silent_spells = 0
        self._read(data[:SLICE_BYTES])
        for start in range(SLICE_BYTES, len(data), SLICE_BYTES):
            if not self._transport.is_closing():
                self._read(data[start : start + SLICE_BYTES])
        # Pongs are the one thing sent that does not pass through a `Sender` and its limit.
        if self.buffered > 2 * self._limits.buffered_bytes:
            self.abort()

    def _read(self, data: bytes) -> None:
        self._wire.receive_data(data)
        for event in self._wire.events_received():
            if isinstance(event, Request):
                self._shake_hands(event)
                continue
            # Every frame counts, or pings and fragments would be a way round.
            is_in_time = self._frames.take(now := self._clock())
            if not (is_in_time or self._excess.take(now)):
                self._cut_off()
                return
            if isinstance(event, Frame) and event.opcode in _DATA:
                self._message += event.data
                if event.fin and self._connection:
                    message, self._message = bytes(self._message), bytearray()
                    TRAFFIC.messages_received += 1
                    if is_in_time:
                        self._connection.received(message)
                    else:
                        self._connection.received_too_soon(message)
        self._flush()

    def _cut_off(self) -> None:
        if self._wire.state is State.OPEN:
            limit = self._limits.messages_per_second
            self._wire.send_close(CloseCode.POLICY_VIOLATION, f"The limit is {limit:g} messages a second.")
            self._flush()
        self.abort()

    def _shake_hands(self, request: Request) -> None:
        peer, *_ = self._transport.get_extra_info("peername") or ("",)
        scheme = "https" if self._transport.get_extra_info("sslcontext") else "http"
        visitor = self._sessions.visitor(peer, scheme, request.headers.get_all)
        try:
            self._check(request, visitor)
        except Refusal as refusal:
            response = self._reject(refusal)
        else:
            response = self._wire.accept(request)
        self._wire.send_response(response)
        if self._wire.state is State.OPEN:
            peers = self._sessions.peers
            detour = RelayedSocket(peers, visitor, self.subprotocol, self._limits) if peers else None
            self._connection = Connection(self, self._sessions, visitor.address, detour)

    def _check(self, request: Request, visitor: ClientAddress) -> None:
        if request.path.partition("?")[0] != "/ws":
            raise Refusal(RefusalCode.NOT_FOUND, "The websocket is at /ws.")
        for origin in request.headers.get_all("origin"):
            visitor.check_origin(origin, self._sessions.origins)
        if len(self._open_connections) > (limit := self._limits.sockets):
            raise Refusal(
                RefusalCode.SERVER_FULL, f"This server takes at most {limit} connections.", limit=limit
            )

    def _reject(self, refusal: Refusal) -> Response:
        response = self._wire.reject(status_of(refusal), error_body(refusal))
        del response.headers["Content-Type"]
        response.headers["Content-Type"] = "application/json"
        return response

    def _flush(self) -> None:
        for data in self._wire.data_to_send():
            if self._transport.is_closing():
                return
            if data:
                self._transport.write(data)
            else:
                self._transport.close()
                self._abort_soon()

    def _abort_soon(self) -> None:
        """A peer that has gone would keep a polite close waiting for ever."""
        self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(CLOSE_SECONDS, self.abort)

    def _listen_for_silence(self) -> None:
        spell = self._limits.silent_seconds / PINGS_BEFORE_GIVING_UP
        self._timer = asyncio.get_running_loop().call_later(spell, self._spell_passed)

    def _spell_passed(self) -> None:
        """A phone that loses its network closes nothing, so ask whether it is still there."""
        if self._silent_spells >= PINGS_BEFORE_GIVING_UP:
            self.abort()
            return
        self._listen_for_silence()
        if self._silent_spells and self._wire.state is State.OPEN:
            self._wire.send_ping(b"")
            self._flush()
        self._silent_spells += 1
