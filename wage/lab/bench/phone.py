"""One phone that joins a game, walks about, and notes when its snapshots come."""

import asyncio
import time
from dataclasses import dataclass
from random import Random
from typing import Any, Literal, cast

from msgspec import json, msgpack
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.http11 import Response
from websockets.protocol import State
from websockets.typing import Subprotocol
from websockets.uri import parse_uri

from wage.lab.bench.server import BenchError
from wage.server.protocol.delta import KEYS

Wire = Literal["changes", "msgpack", "json"]

PARK = {"lat": 51.5, "lng": -0.12}
_DEGREES_A_METER = 1 / 111_258, 1 / 69_440
_TICK = KEYS.index("tick")


@dataclass(frozen=True, slots=True)
class Gait:
    spread_meters: float
    """It starts within this far of the centre, north and east."""
    fix_seconds: float
    stride_meters: float = 2.2
    """The most that one fix differs from the last, each way."""


class Phone(asyncio.Protocol):
    """On websockets' sans-io layer, so that one core can be thousands of them."""

    _transport: asyncio.Transport

    def __init__(self, port: int, wire: Wire, greeting: dict[str, Any], gait: Gait, luck: Random) -> None:
        self.received_bytes = 0
        self.arrivals: dict[int, float] = {}
        """By tick: when its first snapshot came."""
        self.errors = 0
        self.is_dropped = False
        self.welcomed: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._is_text = wire == "json"
        self._codec = json if self._is_text else msgpack
        subprotocols = None if self._is_text else [Subprotocol(f"wage.{wire}")]
        self._wire = ClientProtocol(
            parse_uri(f"ws://127.0.0.1:{port}/ws"), subprotocols=subprotocols, max_size=None
        )
        self._greeting, self._gait, self._luck = greeting, gait, luck
        self._spot = [luck.uniform(-gait.spread_meters, gait.spread_meters) for _ in _DEGREES_A_METER]
        self._timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._wire.send_request(self._wire.connect())
        self._flush()

    def connection_lost(self, exc: Exception | None) -> None:
        self.is_dropped = True
        self._give_up("the server closed its socket.")
        if self._timer:
            self._timer.cancel()

    def data_received(self, data: bytes) -> None:
        now = time.monotonic()
        self.received_bytes += len(data)
        self._wire.receive_data(data)
        for event in self._wire.events_received():
            if isinstance(event, Response) and not self._wire.handshake_exc:
                self._send(self._greeting)
            elif isinstance(event, Frame) and event.opcode in (Opcode.TEXT, Opcode.BINARY):
                self._hear(self._codec.decode(event.data), now)
        self._flush()

    def leave(self) -> None:
        self._send({"type": "leave"})

    def hang_up(self) -> None:
        self._transport.abort()

    def _hear(self, message: Any, now: float) -> None:
        if isinstance(message, list):
            if message[:1] == [_TICK]:
                self.arrivals[message[1]] = now
        elif message["type"] == "world":
            self.arrivals.setdefault(message["world"]["tick"], now)
        elif message["type"] == "welcome":
            self.welcomed.set_result(None)
            self._walk(self._gait.fix_seconds * self._luck.random())
        elif message["type"] == "error":
            self.errors += 1
            self._give_up(message["message"])

    def _give_up(self, reason: str) -> None:
        if not self.welcomed.done():
            self.welcomed.set_exception(BenchError(f"a phone could not join: {reason}"))

    def _walk(self, next_in: float | None = None) -> None:
        self._timer = asyncio.get_running_loop().call_later(next_in or self._gait.fix_seconds, self._walk)
        (north, east), stride = self._spot, self._gait.stride_meters
        self._spot = [meters + self._luck.uniform(-stride, stride) for meters in self._spot]
        lat, lng = PARK["lat"] + north * _DEGREES_A_METER[0], PARK["lng"] + east * _DEGREES_A_METER[1]
        self._send({"type": "location", "position": {"lat": lat, "lng": lng, "accuracyMeters": 5.0}})

    def _send(self, message: dict[str, Any]) -> None:
        if self._wire.state is State.OPEN:
            (self._wire.send_text if self._is_text else self._wire.send_binary)(self._codec.encode(message))
            self._flush()

    def _flush(self) -> None:
        for data in self._wire.data_to_send():
            if data and not self._transport.is_closing():
                self._transport.write(data)
