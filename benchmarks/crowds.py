"""Crowds and large maps on a real server, each beside another running game. Needs Linux.

python benchmarks/crowds.py [--seconds S] [--phones N] [WORKLOAD ...]

It exits with 1 if a game was paused, or a phone or a console was refused or dropped.
"""

import argparse
import asyncio
import json
import math
import sys
from copy import deepcopy
from dataclasses import dataclass
from random import Random

from wage import load_ruleset
from wage.bundled import RULESETS
from wage.cli.serving.fd_limit import allow_many_sockets
from wage.lab.bench.phone import PARK, Phone, WalkSettings
from wage.lab.bench.server import TIMEOUT_SECONDS, BenchError, temporary_server
from wage.server.protocol.delta import apply_delta
from wage.server.settings import Limits

GATHERED = WalkSettings(spread_meters=5, fix_seconds=2, stride_meters=1)
FAILURES = {"too_demanding", "game_fault", "internal_error"}
SECONDS_BETWEEN_PRESSES = 10
JOINING_AT_ONCE = 20


@dataclass(frozen=True)
class Workload:
    game: str
    phones: int | None = None
    zones: int = 0
    """Copies of the map's last zone bring the zones inside the play area up to this many."""
    corners: int = 0
    """With this, each copy is a polygon of so many corners."""
    bots: int = 0
    items: int = 0
    teams: int = 0


def bundled(game):
    return load_ruleset(RULESETS / game / "game.yaml")


def workloads():
    games = sorted(path.parent.name for path in RULESETS.glob("*/game.yaml"))
    return {
        **{game: Workload(game) for game in games if not bundled(game).spec.extensions},
        "70-posts": Workload("turf", zones=70),
        "500-checkpoints": Workload("scavenger_hunt", zones=500),
        "30-teams": Workload("quiz_trail", phones=120, zones=200, teams=30),
        "20000-corners": Workload("turf", phones=30, zones=9, corners=5000),
        "1000-bots": Workload("zombie", phones=30, bots=1000),
        "9000-items": Workload("pirates_booty", items=9000),
        "all-at-once": Workload("pirates_booty", zones=500, bots=1000, items=4000),
        "1000-players": Workload("zombie", phones=1000),
    }


def source_of(load):
    document = deepcopy(dict(bundled(load.game).document))
    zones = (document["map"]["zones"] or [{}])[0].setdefault("zones", [])
    for number in range(len(zones), load.zones):
        x, y = number % 23 * 9 - 100, number // 23 * 7 - 75
        shape = {"kind": "circle", "center": {"x": x, "y": y}, "radius": 15}
        if load.corners:
            angles = (math.tau * corner / load.corners for corner in range(load.corners))
            points = [
                {"x": round(x + 60 * math.cos(a), 2), "y": round(y + 60 * math.sin(a), 2)} for a in angles
            ]
            shape = {"kind": "polygon", "points": points}
        zones.append(zones[-1] | {"id": f"zone_{number}", "name": f"Zone {number}", "shapes": [shape]})
    if load.bots:
        document["bots"][0]["maxCount"] = load.bots
    if load.items:
        document["itemTypes"][0]["supply"] = 10_000
    if load.teams:
        document["teams"] = [{"id": f"team_{n}", "state": {"score": 0}} for n in range(load.teams)]
    return json.dumps(document)


class Client(Phone):
    """A phone that presses its first button now and then; or a console, which sends nothing."""

    def __init__(self, port, first_message, rng):
        super().__init__(port, "changes", first_message, GATHERED, rng)
        self.world, self.failures, self.presses = None, 0, 0

    def _on_message(self, message, now):
        if isinstance(message, list):
            self.world = apply_delta(self.world, message)
            offers = self.world.get("you", {}).get("offers")
            if offers and self._rng.random() < 1 / SECONDS_BETWEEN_PRESSES:
                self._send({"type": "action", "actionId": offers[0]["verb"]})
                self.presses += 1
        elif message["type"] in ("welcome", "world"):
            self.world = message["world"]
        elif message["type"] == "error":
            self.failures += message["code"] in FAILURES
        super()._on_message(message, now)

    def _walk(self, next_in=None):
        if self._join_message["type"] == "join":
            super()._walk(next_in)


class Hosted:
    def __init__(self, server):
        self.server, self.clients, self._rng = server, [], Random(1)

    async def open(self, load, phones):
        request = {"source": source_of(load), "placement": PARK, "seed": 1}
        created = await asyncio.to_thread(self.server.post, "/api/sessions", request)
        self.code, invite = created["code"], created["joinUrl"].partition("#invite=")[2]
        await self._connect([{"type": "spectate", "token": created["gmToken"]}])
        joins = [{"type": "join", "invite": invite, "name": f"Player {n}"} for n in range(phones)]
        for first in range(0, phones, JOINING_AT_ONCE):
            await self._connect(joins[first : first + JOINING_AT_ONCE])

    async def command(self, type, **fields):
        path = f"/api/sessions/{self.code}/commands"
        await asyncio.to_thread(self.server.post, path, {"type": type, **fields})

    async def _connect(self, messages):
        clients = [Client(self.server.port, {**one, "sessionId": self.code}, self._rng) for one in messages]
        self.clients += clients
        for client in clients:
            await asyncio.get_running_loop().create_connection(
                lambda c=client: c, "127.0.0.1", self.server.port
            )
        await asyncio.wait_for(asyncio.gather(*(one.welcomed for one in clients)), TIMEOUT_SECONDS)


async def cpu_seconds(server):
    return (await asyncio.to_thread(server.metrics))["process_cpu_seconds_total"]


async def play(server, load, phones, seconds):
    """A row of the table. Raises `BenchError` if the game did not play."""
    spec, other, crowd = bundled(load.game).spec, Hosted(server), Hosted(server)
    phones = load.phones or phones
    try:
        await other.open(Workload("turf"), 4)
        await other.command("start")
        opened = await cpu_seconds(server)
        await crowd.open(load, phones)
        joining = await cpu_seconds(server) - opened
        if load.bots:
            await crowd.command("add_bots", classId=spec.bots[0].id, count=load.bots)
        await asyncio.sleep(GATHERED.fix_seconds)
        started = await cpu_seconds(server)
        await crowd.command("start")
        if load.items:
            await crowd.command("spawn_items", kind=spec.item_types[0].kind, count=load.items)
        console, has_skipped = crowd.clients[0], len(spec.phases) < 2
        async with asyncio.timeout(seconds * 10):
            while console.world["tick"] < seconds and not console.world["result"]:
                await asyncio.sleep(0.1)
                check(other, crowd)
                if console.world["tick"] >= 3 and not has_skipped:  # A head start has no chase in it.
                    has_skipped = True
                    if console.world["phase"] == spec.phases[0].id:
                        await crowd.command("correct", kind="set_phase", phase=spec.phases[1].id)
        ticks, cpu = console.world["tick"], await cpu_seconds(server) - started
        presses = sum(client.presses for client in crowd.clients)
        return f"{phones} | {ticks} | {presses} | {joining:.1f} s | {cpu / ticks * 1000:.0f} ms"
    finally:
        for client in other.clients + crowd.clients:
            client.disconnect()


def check(*games):
    for client in (client for game in games for client in game.clients):
        if client.world["paused"]:
            raise BenchError(f"paused at second {client.world['tick']}")
        if client.failures or client.is_dropped:
            raise BenchError("a phone or a console was refused or dropped")


def main():
    known = workloads()
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="WORKLOAD", help=", ".join(known))
    parser.add_argument("--seconds", type=int, default=30, help="of game time for each")
    parser.add_argument("--phones", type=int, default=200)
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(known):
        parser.error(f"no workload {', '.join(unknown)}")
    allow_many_sockets(Limits())
    print("| Workload | Phones | Seconds | Presses | CPU to open and join | CPU for a second of play |")
    print("|---|---|---|---|---|---|")
    has_failed = False
    for name in arguments.names or known:
        try:
            with temporary_server() as server:
                row = asyncio.run(play(server, known[name], arguments.phones, arguments.seconds))
        except (BenchError, TimeoutError) as error:
            row, has_failed = f"FAILED: {str(error) or 'it timed out'}", True
        print(f"| `{name}` | {row} |", flush=True)
    sys.exit(has_failed)


if __name__ == "__main__":
    main()
