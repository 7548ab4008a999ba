"""A websocket client that does little for each message, so that one core can run ten thousand."""

import asyncio
import time
from typing import Any, Literal, cast

from msgspec import Raw, Struct, json, msgpack
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.typing import Subprotocol
from websockets.uri import parse_uri

from wage.lab.bench.server import BenchError
from wage.server.protocol.split_delta import is_toast

Wire = Literal["changes.2", "changes", "msgpack", "json"]

_END_OF_HEADERS = b"\r\n\r\n"
_LENGTH_BYTES = {126: 2, 127: 8}


class Message(Struct):
    """The fields that the generator reads. The decoder skips the others, such as a roster."""

    type: str
    world: Raw = Raw()
    id: int | str | None = None
    code: str = ""
    message: Any = None


_JSON, _MSGPACK = json.Decoder(Message), msgpack.Decoder(list[Any] | Message)


class Client(asyncio.Protocol):
    """It sends `first_message` once it is connected. A subclass says what to do with snapshots."""

    _transport: asyncio.Transport

    def __init__(self, port: int, wire: Wire, first_message: dict[str, Any]) -> None:
        self.wire = wire
        """After the handshake, the one in use: an older server answers `changes.2` with `changes`."""
        self.received_bytes = 0
        self.errors = 0
        self.is_dropped = False
        self.welcomed: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._port, self._first_message = port, first_message
        self._codec = json if wire == "json" else msgpack
        self._decode = (_JSON if wire == "json" else _MSGPACK).decode
        offered = {"json": [], "changes.2": ["changes.2", "changes"]}.get(wire, [wire])
        self._handshake: ClientProtocol | None = ClientProtocol(
            parse_uri(f"ws://127.0.0.1:{port}/ws"),
            subprotocols=[Subprotocol(f"wage.{name}") for name in offered] or None,
        )
        self._unread = b""

    async def connect(self) -> None:
        """Return once it is welcomed."""
        try:
            await asyncio.get_running_loop().create_connection(lambda: self, "127.0.0.1", self._port)
        except OSError as error:
            raise BenchError(f"a phone could not connect: {error.strerror}.") from None
        await self.welcomed

    def disconnect(self) -> None:
        self.welcomed.cancel()
        if hasattr(self, "_transport"):
            self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert self._handshake
        self._transport = cast(asyncio.Transport, transport)
        self._handshake.send_request(self._handshake.connect())
        self._transport.writelines(self._handshake.data_to_send())

    def connection_lost(self, exc: Exception | None) -> None:
        self.is_dropped = True
        self._fail_join("the server closed its socket.")

    def data_received(self, data: bytes) -> None:
        self.received_bytes += len(data)
        data = self._unread + data
        if self._handshake is None:
            self._unread = self._read_frames(data, time.monotonic())
        elif _END_OF_HEADERS in data:
            self._unread = b""
            self._end_handshake(self._handshake, data)
        else:
            self._unread = data

    def _end_handshake(self, handshake: ClientProtocol, response: bytes) -> None:
        handshake.receive_data(response)
        if not response.startswith(b"HTTP/1.1 101") or handshake.handshake_exc:
            self._fail_join(f"the server answered {response.splitlines()[0].decode()}.")
            self._transport.abort()
            return
        self.wire = cast(Wire, (handshake.subprotocol or "json").removeprefix("wage."))
        self._handshake = None
        self._send(self._first_message)

    def _read_frames(self, data: bytes, now: float) -> bytes:
        """Returns what is left over. A server masks no frame, and this one sends each message as one."""
        at = 0
        while (start := at + 2) <= len(data):
            if (length := data[at + 1]) in _LENGTH_BYTES:
                start += _LENGTH_BYTES[length]
                length = int.from_bytes(data[at + 2 : start])
            if start + length > len(data):
                break
            opcode, payload, at = data[at] & 0x0F, data[start : start + length], start + length
            if opcode < Opcode.CLOSE:
                self._on_message(self._decode(payload), now)
            elif opcode == Opcode.PING:
                self._write(Opcode.PONG, payload)
            elif opcode == Opcode.CLOSE:
                self._transport.abort()
        return data[at:]

    def _on_message(self, message: list[Any] | Message, now: float) -> None:
        if isinstance(message, list):
            if not is_toast(message):
                self._on_edits(message, now)
        elif message.type in ("welcome", "world"):
            self._on_world(self._codec.decode(message.world), now)
            if not self.welcomed.done():
                self.welcomed.set_result(None)
                self._on_welcome()
        elif message.type == "error":
            self._on_error(message)

    def _on_welcome(self) -> None:
        pass

    def _on_world(self, world: dict[str, Any], now: float) -> None:
        raise NotImplementedError

    def _on_edits(self, edits: list[Any], now: float) -> None:
        raise NotImplementedError

    def _on_error(self, error: Message) -> None:
        self.errors += 1
        self._fail_join(error.message)

    def _fail_join(self, reason: str) -> None:
        if not self.welcomed.done():
            self.welcomed.set_exception(BenchError(f"a phone could not join: {reason}"))

    def _send(self, message: dict[str, Any]) -> None:
        self._write(Opcode.TEXT if self.wire == "json" else Opcode.BINARY, self._codec.encode(message))

    def _write(self, opcode: Opcode, payload: bytes) -> None:
        if not self._transport.is_closing():
            self._transport.write(Frame(opcode, payload).serialize(mask=True))
