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

Wire = Literal["changes.2", "changes", "msgpack", "json"]

PARK = {"lat": 51.5, "lng": -0.12}
_DEGREES_A_METER = 1 / 111_258, 1 / 69_440
_TICK = KEYS.index("tick")


@dataclass(frozen=True, slots=True)
class WalkSettings:
    spread_meters: float
    """The phone starts within this far of the centre, north and east."""
    fix_seconds: float
    stride_meters: float = 2.2
    """The most that one fix differs from the last, each way."""


class Phone(asyncio.Protocol):
    """A simulated phone. It uses websockets' sans-io layer, so that one core can run thousands."""

    _transport: asyncio.Transport

    def __init__(
        self, port: int, wire: Wire, join_message: dict[str, Any], walk: WalkSettings, rng: Random
    ) -> None:
        self.received_bytes = 0
        self.arrivals: dict[int, float] = {}
        """By tick: when its first snapshot came."""
        self.errors = 0
        self.is_dropped = False
        self.welcomed: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._is_text = wire == "json"
        self._codec = json if self._is_text else msgpack
        subprotocols = None if self._is_text else [Subprotocol(f"wage.{wire}")]
        self._protocol = ClientProtocol(
            parse_uri(f"ws://127.0.0.1:{port}/ws"), subprotocols=subprotocols, max_size=None
        )
        self._join_message, self._walk_settings, self._rng = join_message, walk, rng
        self._spot = [rng.uniform(-walk.spread_meters, walk.spread_meters) for _ in _DEGREES_A_METER]
        self._timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._protocol.send_request(self._protocol.connect())
        self._flush()

    def connection_lost(self, exc: Exception | None) -> None:
        self.is_dropped = True
        self._fail_join("the server closed its socket.")
        if self._timer:
            self._timer.cancel()

    def data_received(self, data: bytes) -> None:
        now = time.monotonic()
        self.received_bytes += len(data)
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if isinstance(event, Response) and not self._protocol.handshake_exc:
                self._send(self._join_message)
            elif isinstance(event, Frame) and event.opcode in (Opcode.TEXT, Opcode.BINARY):
                self._on_message(self._codec.decode(event.data), now)
        self._flush()

    def leave(self) -> None:
        self._send({"type": "leave"})

    def disconnect(self) -> None:
        self._transport.abort()

    def _on_message(self, message: Any, now: float) -> None:
        if isinstance(message, list):
            if message[:1] == [_TICK]:
                self.arrivals[message[1]] = now
        elif message["type"] == "world":
            self.arrivals.setdefault(message["world"]["tick"], now)
        elif message["type"] == "welcome":
            self.welcomed.set_result(None)
            self._walk(self._walk_settings.fix_seconds * self._rng.random())
        elif message["type"] == "error":
            self.errors += 1
            self._fail_join(message["message"])

    def _fail_join(self, reason: str) -> None:
        if not self.welcomed.done():
            self.welcomed.set_exception(BenchError(f"a phone could not join: {reason}"))

    def _walk(self, next_in: float | None = None) -> None:
        self._timer = asyncio.get_running_loop().call_later(
            next_in or self._walk_settings.fix_seconds, self._walk
        )
        (north, east), stride = self._spot, self._walk_settings.stride_meters
        self._spot = [meters + self._rng.uniform(-stride, stride) for meters in self._spot]
        lat, lng = PARK["lat"] + north * _DEGREES_A_METER[0], PARK["lng"] + east * _DEGREES_A_METER[1]
        self._send({"type": "location", "position": {"lat": lat, "lng": lng, "accuracyMeters": 5.0}})

    def _send(self, message: dict[str, Any]) -> None:
        if self._protocol.state is State.OPEN:
            (self._protocol.send_text if self._is_text else self._protocol.send_binary)(
                self._codec.encode(message)
            )
            self._flush()

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            if data and not self._transport.is_closing():
                self._transport.write(data)
