"""One session of a run: opening it, filling it, and keeping its game going."""

import asyncio
import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from random import Random
from typing import Any

from wage.lab.bench.client import Client, Wire
from wage.lab.bench.console import Console
from wage.lab.bench.phone import PARK, Phone, PressingPhone, WalkSettings
from wage.lab.bench.server import TIMEOUT_SECONDS, BenchError, ServerProcess
from wage.lab.bench.timing import Arrivals
from wage.ruleset import Library
from wage.ruleset.loading.library import game_file

GAME = Path(__file__).with_name("game.yaml")
_JOINING_AT_ONCE = 20


@dataclass(frozen=True, slots=True)
class GamePlan:
    name: str
    request: dict[str, str]
    """The `ruleset` or `source` that creates it."""
    phases: tuple[str, ...] = ()
    """The host skips through these after the start, one at each tick."""
    is_played: bool = True
    """Its phones press their offers, and a console watches."""


def built_in_game() -> GamePlan:
    return GamePlan("built-in", {"source": GAME.read_text(encoding="utf-8")}, is_played=False)


def plan_for(name: str, phase: str | None = None) -> GamePlan:
    """For an id or a path. It is played in `phase` if it has that, and else in its second phase, if any.

    Raises `RulesetError`.
    """
    ruleset = Library().open(name)
    phases = [one.id for one in ruleset.spec.phases]
    request = {"source": json.dumps(dict(ruleset.document))} if game_file(Path(name)) else {"ruleset": name}
    return GamePlan(name, request, tuple(phases[1 : 1 + (phases.index(phase) if phase in phases else 1)]))


class HostedGame:
    _code: str

    def __init__(self, server: ServerProcess, plan: GamePlan) -> None:
        self.plan = plan
        self.phones: list[Phone] = []
        self.console: Console | None = None
        self.restarts = 0
        self._server = server

    @property
    def clients(self) -> list[Client]:
        return [self.console, *self.phones] if self.console else [*self.phones]

    @property
    def arrivals(self) -> list[Sequence[Arrivals]]:
        """For each game that the session has played, those of each phone."""
        return list(zip_longest(*(phone.arrivals for phone in self.phones), fillvalue=Arrivals()))

    async def create(self) -> None:
        created = await self._post("/api/sessions", {**self.plan.request, "placement": PARK, "seed": 1})
        self._code, self._token = created["code"], created["gmToken"]
        self._invite = created["joinUrl"].partition("#invite=")[2]

    async def fill(self, phones: int, wire: Wire, walk: WalkSettings, rng: Random) -> None:
        port, kind = self._server.port, PressingPhone if self.plan.is_played else Phone
        if self.plan.is_played:
            self.console = Console(port, wire, self._code, self._token)
        join = {"type": "join", "sessionId": self._code, "invite": self._invite}
        self.phones = [
            kind(port, wire, join | {"name": f"Walker {number}"}, walk, Random(rng.random()))
            for number in range(1, phones + 1)
        ]
        clients = self.clients
        for first in range(0, len(clients), _JOINING_AT_ONCE):
            joining = asyncio.gather(*(one.connect() for one in clients[first : first + _JOINING_AT_ONCE]))
            try:
                await asyncio.wait_for(joining, TIMEOUT_SECONDS)
            except TimeoutError:
                raise BenchError("a phone could not connect: it timed out.") from None

    async def start(self) -> None:
        await self.command("start")

    async def keep_playing(self) -> None:
        """Skip through the phases, and start again after the end, since a game that is over costs nothing."""
        while console := self.console:
            for phase in self.plan.phases:
                # Each phase gets a tick, in which its rules may hand out roles.
                await console.next_tick()
                if not console.ended.is_set():
                    await self.command("correct", kind="set_phase", phase=phase)
            await console.ended.wait()
            console.ended.clear()
            self.restarts += 1
            await self.command("next_game")
            await self.start()

    async def command(self, type: str, **fields: Any) -> None:
        await self._post(f"/api/sessions/{self._code}/commands", {"type": type, **fields})

    def disconnect(self) -> None:
        for client in self.clients:
            client.disconnect()

    async def _post(self, path: str, body: dict[str, Any]) -> Any:
        try:
            return await asyncio.to_thread(self._server.post, path, body)
        except BenchError as error:
            raise BenchError(f"{self.plan.name}: {error}" if self.plan.is_played else str(error)) from None
