"""Phones that join a game, walk about, and note when their snapshots come."""

import asyncio
from dataclasses import dataclass
from random import Random
from typing import Any

from wage.lab.bench.client import Client, Message, Wire
from wage.lab.bench.timing import Arrivals
from wage.server.protocol.delta import KEYS
from wage.server.protocol.split_delta import SplitDecoder

PARK = {"lat": 51.5, "lng": -0.12}
SECONDS_BETWEEN_PRESSES = 10
FAULTS = {"too_demanding", "game_fault", "internal_error"}
_DEGREES_A_METER = 1 / 111_258, 1 / 69_440
_TICK, _PLAYERS = KEYS.index("tick"), KEYS.index("players")


@dataclass(frozen=True, slots=True)
class WalkSettings:
    spread_meters: float
    """The phone starts within this far of the centre, north and east."""
    fix_seconds: float
    stride_meters: float = 2.2
    """The most that one fix differs from the last, each way."""


class Phone(Client):
    """It only walks, and reads nothing of a snapshot but its tick."""

    def __init__(
        self, port: int, wire: Wire, join_message: dict[str, Any], walk: WalkSettings, rng: Random
    ) -> None:
        super().__init__(port, wire, join_message)
        self.arrivals: list[Arrivals] = [{}]
        """One for each game that the session has played."""
        self.presses = 0
        self.refused_presses = 0
        self._tick = 0
        self._sends_fixes = True
        self._walk_settings, self._rng = walk, rng
        self._north, self._east = (rng.uniform(-walk.spread_meters, walk.spread_meters) for _ in range(2))
        self._loop = asyncio.get_running_loop()

    def leave(self) -> None:
        self._send({"type": "leave"})

    def _on_welcome(self) -> None:
        self._walk(self._walk_settings.fix_seconds * self._rng.random())

    def _on_world(self, world: dict[str, Any], now: float) -> None:
        self._note(world["tick"], now)

    def _on_edits(self, edits: list[Any], now: float) -> None:
        if _TICK in (keys := edits[::2]):
            self._note(edits[2 * keys.index(_TICK) + 1], now)

    def _note(self, tick: int, now: float) -> None:
        if tick < self._tick:
            self.arrivals.append({})
        # The welcome's snapshot comes when the phone joins, and not when its tick was played.
        if tick and tick != self._tick and self.welcomed.done():
            self.arrivals[-1][tick] = now
        self._tick = tick

    def _walk(self, next_in: float | None = None) -> None:
        if self.is_dropped or not self._sends_fixes:
            return
        self._loop.call_later(next_in or self._walk_settings.fix_seconds, self._walk)
        lat = PARK["lat"] + self._north * _DEGREES_A_METER[0]
        lng = PARK["lng"] + self._east * _DEGREES_A_METER[1]
        self._send({"type": "location", "position": {"lat": lat, "lng": lng, "accuracyMeters": 5.0}})
        stride = self._walk_settings.stride_meters
        self._north += self._rng.uniform(-stride, stride)
        self._east += self._rng.uniform(-stride, stride)


class PressingPhone(Phone):
    """It also presses one of its offers now and then. It decodes all of a snapshot but the other players."""

    _decoder: SplitDecoder

    def _on_world(self, world: dict[str, Any], now: float) -> None:
        self._decoder = SplitDecoder(world)
        self._play(world, now)

    def _on_edits(self, edits: list[Any], now: float) -> None:
        if _PLAYERS in (keys := edits[::2]):
            place = 2 * keys.index(_PLAYERS)
            del edits[place : place + 2]
        self._play(self._decoder.apply(edits), now)

    def _play(self, world: dict[str, Any], now: float) -> None:
        offers = world["you"].get("offers")
        if offers and world["tick"] > self._tick and self._rng.random() < 1 / SECONDS_BETWEEN_PRESSES:
            self.presses += 1
            self._send({"type": "action", "actionId": self._rng.choice(offers)["verb"], "id": self.presses})
        self._note(world["tick"], now)

    def _on_error(self, error: Message) -> None:
        if error.code == "no_positions":
            self._sends_fixes = False
        elif error.id is not None and error.code not in FAULTS:
            # A game may refuse a press: its target has walked away, or it needs an answer.
            self.refused_presses += 1
        else:
            super()._on_error(error)
