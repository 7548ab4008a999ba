"""One run: fill a server with games, let them play, and measure."""

import asyncio
import gc
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from random import Random

from msgspec import Struct

from wage.lab.bench.phone import PARK, Phone, WalkSettings, Wire
from wage.lab.bench.server import TIMEOUT_SECONDS, BenchError, ServerProcess

GAME = Path(__file__).with_name("game.yaml")
BYSTANDER_PHONES = 10
BYSTANDER_SPREAD_METERS = 32
_JOINING_AT_ONCE = 20


@dataclass(frozen=True, slots=True)
class Workload:
    sessions: int
    phones: int
    """The number of phones in each session."""
    walk: WalkSettings
    wire: Wire
    warm_seconds: float
    seconds: float
    bystanders: int = 0
    """Extra sessions of ten phones, measured separately to show how the main load affects other games."""
    seed: int = 0


class Lateness(Struct, rename="camel"):
    """How late snapshots arrive, in milliseconds, relative to the most punctual one in the same game."""

    snapshots: int
    median: float
    p99: float
    worst: float


class Measurements(Struct, rename="camel"):
    """CPU and memory are the server's, and are None where its system does not tell them."""

    seconds: float
    cores: float | None
    megabytes: float | None
    bytes_a_phone: float
    """Bytes received per phone per second, including the websocket's framing."""
    lateness: Lateness
    bystander_lateness: Lateness | None
    ticks_skipped: int
    ticks_within_50_ms: float
    """The share of ticks that began on time, by the server's own clock."""
    errors: int
    dropped: int
    generator_cores: float
    """The load generator's own CPU use. Near 1, it is the generator that makes snapshots late."""


Group = list[Phone]


async def measure(server: ServerProcess, load: Workload) -> Measurements:
    small = replace(
        load, phones=BYSTANDER_PHONES, walk=replace(load.walk, spread_meters=BYSTANDER_SPREAD_METERS)
    )
    rng, games = Random(load.seed), {}
    try:
        for plan in [small] * load.bystanders + [load] * load.sessions:
            code, invite = await _create(server)
            games[code] = group = Group()
            await _join(server, code, invite, plan, rng, group)
        codes, groups = list(games), list(games.values())
        await _start(server, codes[: load.bystanders])
        await asyncio.sleep(min(load.walk.fix_seconds, 2))  # so that every phone has a position
        gc.disable()  # A collection here would count as the server's lateness.
        if load.warm_seconds:
            await _start(server, codes[load.bystanders :])
            await asyncio.sleep(load.warm_seconds)
        before = await _read(server, groups[load.bystanders :])
        if not load.warm_seconds:
            await _start(server, codes[load.bystanders :])
        await asyncio.sleep(load.seconds)
        return _measurements(before, await _read(server, groups[load.bystanders :]), groups, load.bystanders)
    finally:
        gc.enable()
        for phone in (phone for group in games.values() for phone in group):
            phone.disconnect()


async def _create(server: ServerProcess) -> tuple[str, str]:
    request = {"source": GAME.read_text(encoding="utf-8"), "placement": PARK, "seed": 1}
    created = await asyncio.to_thread(server.post, "/api/sessions", request)
    return created["code"], created["joinUrl"].partition("#invite=")[2]


async def _join(
    server: ServerProcess, code: str, invite: str, plan: Workload, rng: Random, group: Group
) -> None:
    loop = asyncio.get_running_loop()
    for number in range(1, plan.phones + 1):
        join_message = {"type": "join", "sessionId": code, "invite": invite, "name": f"Walker {number}"}
        phone = Phone(server.port, plan.wire, join_message, plan.walk, Random(rng.random()))
        try:
            await loop.create_connection(partial(_identity, phone), "127.0.0.1", server.port)
            group.append(phone)
            if number % _JOINING_AT_ONCE == 0 or number == plan.phones:
                welcomes = asyncio.gather(*(one.welcomed for one in group[-_JOINING_AT_ONCE:]))
                await asyncio.wait_for(welcomes, TIMEOUT_SECONDS)
        except OSError as error:
            raise BenchError(f"a phone could not connect: {error.strerror or 'it timed out'}.") from None


def _identity(phone: Phone) -> Phone:
    return phone


async def _start(server: ServerProcess, codes: Sequence[str]) -> None:
    for code in codes:
        await asyncio.to_thread(server.post, f"/api/sessions/{code}/commands", {"type": "start"})


@dataclass(frozen=True, slots=True)
class _Sample:
    at: float
    metrics: dict[str, float]
    bytes_a_phone: float
    own_cpu: float


async def _read(server: ServerProcess, groups: list[Group]) -> _Sample:
    metrics = await asyncio.to_thread(server.metrics)
    received = [phone.received_bytes for group in groups for phone in group]
    return _Sample(time.monotonic(), metrics, sum(received) / len(received), time.process_time())


def _measurements(before: _Sample, after: _Sample, groups: list[Group], bystanders: int) -> Measurements:
    # A game that has stopped costs nothing, and would make every measurement look better than it is.
    if stopped := len(groups) - round(after.metrics["wage_games_running"]):
        raise BenchError(
            f"the server stopped {stopped} of the games, as it does when one tick takes too long. "
            "Give it fewer --phones, or more --spread."
        )
    seconds, memory = after.at - before.at, after.metrics.get("process_resident_memory_bytes")
    grown = {name: value - before.metrics.get(name, 0) for name, value in after.metrics.items()}
    cpu, ticks = grown.get("process_cpu_seconds_total"), grown["wage_tick_lateness_seconds_count"]
    phones = [phone for group in groups for phone in group]
    return Measurements(
        seconds=round(seconds, 1),
        cores=None if cpu is None else round(cpu / seconds, 3),
        megabytes=None if memory is None else round(memory / 1e6),
        bytes_a_phone=round((after.bytes_a_phone - before.bytes_a_phone) / seconds),
        lateness=lateness(groups[bystanders:], before.at),
        bystander_lateness=lateness(groups[:bystanders], before.at) if bystanders else None,
        ticks_skipped=round(grown["wage_ticks_skipped_total"]),
        ticks_within_50_ms=round(grown["wage_tick_lateness_seconds_bucket:0.05"] / (ticks or 1), 4),
        errors=sum(phone.errors for phone in phones),
        dropped=sum(phone.is_dropped for phone in phones),
        generator_cores=round((after.own_cpu - before.own_cpu) / seconds, 2),
    )


def lateness(groups: Sequence[Sequence[Phone]], since: float) -> Lateness:
    """The lateness of snapshots from `since` on. A skipped tick makes all later ones a second late."""
    delays = []
    for group in groups:
        arrivals = [(at, at - tick) for phone in group for tick, at in phone.arrivals.items() if tick]
        earliest = min((offset for _, offset in arrivals), default=0)
        delays += [(offset - earliest) * 1000 for at, offset in arrivals if at >= since]
    if not delays:
        raise BenchError("no snapshot arrived while it measured. Give it more --seconds.")
    delays.sort()
    return Lateness(
        len(delays), *(round(delays[round(share * (len(delays) - 1))], 1) for share in (0.5, 0.99, 1))
    )
