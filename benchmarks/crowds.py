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
from wage.lab.bench.game_session import GamePlan, HostedGame
from wage.lab.bench.phone import WalkSettings
from wage.lab.bench.server import BenchError, temporary_server
from wage.server.settings import Limits

GATHERED = WalkSettings(spread_meters=5, fix_seconds=2, stride_meters=1)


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


async def opened(server, load, phones):
    game = HostedGame(server, GamePlan(load.game, {"source": source_of(load)}))
    await game.create()
    await game.fill(phones, "changes.2", GATHERED, Random(1))
    return game


async def cpu_seconds(server):
    return (await asyncio.to_thread(server.metrics))["process_cpu_seconds_total"]


async def play(server, load, phones, seconds):
    """A row of the table. Raises `BenchError` if the game did not play."""
    spec, games = bundled(load.game).spec, []
    phones = load.phones or phones
    try:
        games.append(other := await opened(server, Workload("turf"), 4))
        await other.command("start")
        before = await cpu_seconds(server)
        games.append(crowd := await opened(server, load, phones))
        joining = await cpu_seconds(server) - before
        if load.bots:
            await crowd.command("add_bots", classId=spec.bots[0].id, count=load.bots)
        await asyncio.sleep(GATHERED.fix_seconds)
        started = await cpu_seconds(server)
        await crowd.command("start")
        if load.items:
            await crowd.command("spawn_items", kind=spec.item_types[0].kind, count=load.items)
        console, has_skipped = crowd.console, len(spec.phases) < 2
        async with asyncio.timeout(seconds * 10):
            while console.world["tick"] < seconds and not console.world["result"]:
                await asyncio.sleep(0.1)
                check(other, crowd)
                if console.world["tick"] >= 3 and not has_skipped:  # A head start has no chase in it.
                    has_skipped = True
                    if console.world["phase"] == spec.phases[0].id:
                        await crowd.command("correct", kind="set_phase", phase=spec.phases[1].id)
        ticks, cpu = console.world["tick"], await cpu_seconds(server) - started
        presses = sum(phone.presses for phone in crowd.phones)
        return f"{phones} | {ticks} | {presses} | {joining:.1f} s | {cpu / ticks * 1000:.0f} ms"
    finally:
        for game in games:
            game.disconnect()


def check(*games):
    for game in games:
        if game.console.world["paused"]:
            raise BenchError(f"paused at second {game.console.world['tick']}")
        if any(client.errors or client.is_dropped for client in game.clients):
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
