"""One run: fill a server with games, let them play, and measure."""

import asyncio
import gc
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from random import Random
from statistics import mean

from msgspec import Struct

from wage.lab.bench.client import Client, Wire
from wage.lab.bench.game_session import GamePlan, HostedGame, built_in_game
from wage.lab.bench.phone import WalkSettings
from wage.lab.bench.server import BenchError, ServerProcess
from wage.lab.bench.timing import Delivery, Lateness, lateness

BYSTANDER_PHONES = 10
BYSTANDER_SPREAD_METERS = 32
_GAMES_AT_ONCE = 5


@dataclass(frozen=True, slots=True)
class Workload:
    sessions: int
    """The number of sessions of each game."""
    phones: int
    """The number of phones in each session."""
    walk: WalkSettings
    wire: Wire
    warm_seconds: float
    seconds: float
    bystanders: int = 0
    """Extra sessions of ten phones, measured separately to show how the main load affects other games."""
    seed: int = 0
    games: Sequence[GamePlan] = ()
    """By default, the built-in one."""


class GameFigures(Struct, rename="camel"):
    """Of all the sessions of one ruleset. Bytes are for one client in one second."""

    bytes_a_phone: float
    bytes_a_console: float
    presses: int
    refused_presses: int
    restarts: int
    """How often a game ended and was started again. This and the presses include the warm-up."""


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
    snapshots: Delivery
    wire: Wire
    games: dict[str, GameFigures]
    """By name, without the built-in game."""


@dataclass(frozen=True, slots=True)
class _Sample:
    at: float
    metrics: dict[str, float]
    received_bytes: dict[Client, int]
    own_cpu: float


async def measure(server: ServerProcess, load: Workload) -> Measurements:
    built_in, rng = built_in_game(), Random(load.seed)
    games = [HostedGame(server, plan) for plan in load.games or [built_in] for _ in range(load.sessions)]
    bystanders = [HostedGame(server, built_in) for _ in range(load.bystanders)]
    huddle = replace(load.walk, spread_meters=BYSTANDER_SPREAD_METERS)
    hosting: list[asyncio.Task[None]] = []
    try:
        # Every session is made before any phone joins, since a server that lags refuses new sessions.
        await _for_each(bystanders + games, HostedGame.create)
        await _for_each(bystanders, lambda game: game.fill(BYSTANDER_PHONES, load.wire, huddle, rng))
        await _for_each(games, lambda game: game.fill(load.phones, load.wire, load.walk, rng))
        hosting += (asyncio.create_task(game.keep_playing()) for game in games if game.console)
        await _for_each(bystanders, HostedGame.start)
        await asyncio.sleep(min(load.walk.fix_seconds, 2))  # so that every phone has a position
        gc.disable()  # A collection here would count as the server's lateness.
        if load.warm_seconds:
            await _for_each(games, HostedGame.start)
            await asyncio.sleep(load.warm_seconds)
        before = await _read(server, games)
        if not load.warm_seconds:
            await _for_each(games, HostedGame.start)
        await asyncio.sleep(load.seconds)
        after = await _read(server, games)
        for task in hosting:
            if task.done():
                task.result()
        _check_running(games + bystanders, after)
        return _measurements(before, after, games, bystanders)
    finally:
        gc.enable()
        for task in hosting:
            task.cancel()
        for game in games + bystanders:
            game.disconnect()


async def _for_each(games: list[HostedGame], step: Callable[[HostedGame], Awaitable[None]]) -> None:
    for first in range(0, len(games), _GAMES_AT_ONCE):
        await asyncio.gather(*map(step, games[first : first + _GAMES_AT_ONCE]))


async def _read(server: ServerProcess, games: list[HostedGame]) -> _Sample:
    metrics = await asyncio.to_thread(server.metrics)
    received = {client: client.received_bytes for game in games for client in game.clients}
    return _Sample(time.monotonic(), metrics, received, time.process_time())


def _check_running(games: list[HostedGame], after: _Sample) -> None:
    """A game that has stopped costs nothing, and would make every measurement look better than it is."""
    if consoles := [game.console for game in games if game.console]:
        # The server's count would leave out a game that is about to be restarted.
        stopped = sum(bool(console.world["paused"]) for console in consoles)
    else:
        stopped = len(games) - round(after.metrics["wage_games_running"])
    if stopped:
        raise BenchError(
            f"the server stopped {stopped} of the games, as it does when one tick takes too long. "
            "Give it fewer --phones, or more --spread."
        )


def _measurements(
    before: _Sample, after: _Sample, games: list[HostedGame], bystanders: list[HostedGame]
) -> Measurements:
    seconds, memory = after.at - before.at, after.metrics.get("process_resident_memory_bytes")
    grown = {name: value - before.metrics.get(name, 0) for name, value in after.metrics.items()}
    cpu, ticks = grown.get("process_cpu_seconds_total"), grown["wage_tick_lateness_seconds_count"]
    clients = [client for game in games + bystanders for client in game.clients]
    names = dict.fromkeys(game.plan.name for game in games if game.console)
    return Measurements(
        seconds=round(seconds, 1),
        cores=None if cpu is None else round(cpu / seconds, 4),
        megabytes=None if memory is None else round(memory / 1e6),
        bytes_a_phone=_bytes_a_second([phone for game in games for phone in game.phones], before, after),
        lateness=_lateness(games, before.at),
        bystander_lateness=_lateness(bystanders, before.at) if bystanders else None,
        ticks_skipped=round(grown["wage_ticks_skipped_total"]),
        ticks_within_50_ms=round(grown["wage_tick_lateness_seconds_bucket:0.05"] / (ticks or 1), 4),
        errors=sum(client.errors for client in clients),
        dropped=sum(client.is_dropped for client in clients),
        generator_cores=round((after.own_cpu - before.own_cpu) / seconds, 2),
        snapshots=_delivery(games + bystanders, before.at, after.at),
        wire=clients[0].wire,
        games={
            name: _game_figures([game for game in games if game.plan.name == name], before, after)
            for name in names
        },
    )


def _game_figures(games: list[HostedGame], before: _Sample, after: _Sample) -> GameFigures:
    phones = [phone for game in games for phone in game.phones]
    return GameFigures(
        bytes_a_phone=_bytes_a_second(phones, before, after),
        bytes_a_console=_bytes_a_second([game.console for game in games if game.console], before, after),
        presses=sum(phone.presses for phone in phones),
        refused_presses=sum(phone.refused_presses for phone in phones),
        restarts=sum(game.restarts for game in games),
    )


def _bytes_a_second(clients: Sequence[Client], before: _Sample, after: _Sample) -> int:
    received = mean(after.received_bytes[one] - before.received_bytes[one] for one in clients)
    return round(received / (after.at - before.at))


def _lateness(games: list[HostedGame], since: float) -> Lateness:
    return lateness([arrivals for game in games for arrivals in game.arrivals], since)


def _delivery(games: list[HostedGame], since: float, until: float) -> Delivery:
    delivery = Delivery()
    for game in games:
        *finished, current = game.arrivals
        for arrivals in finished:
            last = max((at for phone in arrivals for at in phone.values()), default=since)
            delivery.count(arrivals, since, min(last + 1, until))
        if any(current) or not finished:  # A game that was just restarted has no tick due yet.
            delivery.count(current, since, until)
    return delivery
