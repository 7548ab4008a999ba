"""A host's console, which watches a game and sends nothing."""

import asyncio
from typing import Any

from wage.lab.bench.client import Client, Message, Wire
from wage.lab.bench.phone import FAULTS
from wage.server.protocol.split_delta import SplitDecoder


class Console(Client):
    world: dict[str, Any]
    _decoder: SplitDecoder

    def __init__(self, port: int, wire: Wire, code: str, token: str) -> None:
        super().__init__(port, wire, {"type": "spectate", "sessionId": code, "token": token})
        self.ended = asyncio.Event()
        """Set when a snapshot first has a result."""
        self._has_result = False
        self._tick = 0
        self._ticked = asyncio.Event()

    async def next_tick(self) -> None:
        """Return after the game's next tick, or its end."""
        self._ticked.clear()
        if not self.ended.is_set():
            await self._ticked.wait()

    def _on_world(self, world: dict[str, Any], now: float) -> None:
        self._decoder = SplitDecoder(world)
        self._show(world)

    def _on_edits(self, edits: list[Any], now: float) -> None:
        self._show(self._decoder.apply(edits))

    def _show(self, world: dict[str, Any]) -> None:
        if world["result"] and not self._has_result:
            self.ended.set()
        if world["tick"] > self._tick or self.ended.is_set():
            self._ticked.set()
        self.world, self._tick, self._has_result = world, world["tick"], bool(world["result"])

    def _on_error(self, error: Message) -> None:
        """A console gets its warnings as errors too. Only a fault counts."""
        if error.code in FAULTS or not self.welcomed.done():
            super()._on_error(error)
