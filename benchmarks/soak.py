"""Ordinary games beside a flooder, a reader that never reads and runaway rulesets, minute by minute.

    python benchmarks/soak.py [--minutes 10] [--games 20] [--runaway NAME ...]

It starts its own server on loopback. benchmarks/README.md has the method.
"""

import argparse
import asyncio
import gc
import os
from collections import Counter, deque
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import count
from multiprocessing import get_context
from pathlib import Path
from random import Random
from time import monotonic

from bad_clients import run_bad_clients

from wage.lab.bench.game_session import GAME
from wage.lab.bench.phone import PARK, Phone, WalkSettings
from wage.lab.bench.server import TIMEOUT_SECONDS, BenchError, ServerProcess, temporary_server
from wage.lab.bench.timing import lateness

RUNAWAYS = {game.stem: game for game in sorted(Path(__file__).with_name("runaways").glob("*.yaml"))}
PHONES = 10
WALK = WalkSettings(spread_meters=32, fix_seconds=2)
NEW_PLAYER_SECONDS, NEW_SESSION_SECONDS, RESUME_SECONDS = 0.5, 6, 5


class SoakSession:
    """A session, with its host and its phones."""

    def __init__(self, server: ServerProcess, rng: Random) -> None:
        self.phones: list[Phone] = []
        """Every phone since the last report, including those that have gone."""
        self._here: deque[Phone] = deque()
        self._server, self._rng, self._numbers = server, rng, count(1)

    async def open(self, game: Path) -> "SoakSession":
        request = {"source": await asyncio.to_thread(game.read_text, "utf-8"), "placement": PARK}
        created = await asyncio.to_thread(self._server.post, "/api/sessions", request)
        self.code, self.token = created["code"], created["gmToken"]
        self._invite = created["joinUrl"].partition("#invite=")[2]
        await self.command("admission", mode="open")
        for _ in range(PHONES):
            await self._add_phone()
        return self

    def join_message(self) -> dict:
        name = f"Walker {next(self._numbers)}"
        return {"type": "join", "sessionId": self.code, "invite": self._invite, "name": name}

    async def command(self, type: str, **fields: str) -> None:
        path = f"/api/sessions/{self.code}/commands"
        await asyncio.to_thread(self._server.post, path, {"type": type, **fields})

    async def swap_a_player(self) -> None:
        """Half say that they are leaving, and half just vanish."""
        leaver = self._here.popleft()
        (leaver.leave if self._rng.random() < 0.5 else leaver.disconnect)()
        await self._add_phone()

    async def close(self) -> None:
        await asyncio.to_thread(self._server.delete, f"/api/sessions/{self.code}")
        self.disconnect()

    def disconnect(self) -> None:
        while self._here:
            self._here.pop().disconnect()

    def start_counting(self) -> None:
        self.phones = list(self._here)
        for phone in self.phones:
            phone.arrivals = [{}]

    async def _add_phone(self) -> None:
        phone = Phone(self._server.port, "changes.2", self.join_message(), WALK, self._rng)
        await asyncio.wait_for(phone.connect(), TIMEOUT_SECONDS)
        self._here.append(phone)
        self.phones.append(phone)


class Soak:
    def __init__(self, server: ServerProcess) -> None:
        self._server, self._rng = server, Random(0)
        self._playing: deque[SoakSession] = deque()
        self._closed: list[SoakSession] = []
        self._tally: Counter[str] = Counter()

    async def run(self, minutes: float, games: int, chosen: list[str]) -> None:
        for _ in range(games):
            await self._begin_a_game()
        flooded = await self._open_session(GAME)
        await flooded.command("start")
        # The client that never reads watches the game of a thousand bots, so it is needed even as a lobby.
        runaways = {
            name: await self._open_session(RUNAWAYS[name]) for name in dict.fromkeys(["bots", *chosen])
        }
        started = {name: runaways[name] for name in chosen}
        join = flooded.join_message() | {"joinId": "the-flooder"}
        # The console of a thousand bots is sent the most.
        spectate = {"type": "spectate", "sessionId": runaways["bots"].code, "token": runaways["bots"].token}
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            bad_clients = pool.submit(run_bad_clients, self._server.port, join, spectate, minutes * 60)
            async with asyncio.TaskGroup() as group:
                tasks = [group.create_task(self._churn()), group.create_task(self._keep_resuming(started))]
                await self._report(minutes)
                for task in tasks:
                    task.cancel()
            for name, sockets in (await asyncio.wrap_future(bad_clients)).items():
                self._tally[f"sockets of the {name}"] = sockets
        print(*(f"{number:>6} {what}" for what, number in sorted(self._tally.items())), sep="\n")
        for session in [*self._playing, flooded, *runaways.values()]:
            session.disconnect()

    async def _open_session(self, game: Path) -> SoakSession:
        return await SoakSession(self._server, self._rng).open(game)

    async def _begin_a_game(self) -> None:
        self._playing.append(session := await self._open_session(GAME))
        await session.command("start")

    async def _churn(self) -> None:
        for turn in count(1):
            await asyncio.sleep(NEW_PLAYER_SECONDS)
            await self._rng.choice(self._playing).swap_a_player()
            self._tally["players replaced"] += 1
            if turn % round(NEW_SESSION_SECONDS / NEW_PLAYER_SECONDS) == 0:
                await self._swap_a_session()

    async def _swap_a_session(self) -> None:
        try:
            await self._begin_a_game()
        except BenchError as error:
            self._tally[f"new sessions failed, since {error}"] += 1
            return
        self._closed.append(oldest := self._playing.popleft())
        await oldest.close()
        self._tally["sessions replaced"] += 1

    async def _keep_resuming(self, runaways: dict[str, SoakSession]) -> None:
        """Act as a host who keeps resuming the runaway games that the server pauses."""
        for turn in count():
            for name, session in runaways.items():
                await asyncio.sleep(RESUME_SECONDS / len(runaways))
                with suppress(BenchError):  # It is running.
                    await session.command("resume" if turn else "start")
                    self._tally[f"resumes of the runaway {name}"] += bool(turn)

    async def _report(self, minutes: float) -> None:
        print("        |     ticks            |  snapshots, ms late         |")
        print(" minute |  all  >100 ms  missed |    all  median   p99   worst |  MB  cores  load")
        began, after = monotonic(), await asyncio.to_thread(self._server.metrics)
        for minute in [*range(1, int(minutes) + 1), *([minutes] if minutes % 1 else [])]:
            self._closed.clear()
            for session in self._playing:
                session.start_counting()
            gc.collect()
            since, before = monotonic(), after
            await asyncio.sleep(began + minute * 60 - since)
            after = await asyncio.to_thread(self._server.metrics)
            grown = Counter({name: value - before.get(name, 0) for name, value in after.items()})
            ticks = grown["wage_tick_lateness_seconds_count"]
            cores = grown["process_cpu_seconds_total"] / (monotonic() - since)
            sessions = [*self._playing, *self._closed]
            late = lateness([[phone.arrivals[-1] for phone in one.phones] for one in sessions], since)
            print(
                f"{minute:7g} | {ticks:4.0f} {ticks - grown['wage_tick_lateness_seconds_bucket:0.1']:8.0f}"
                f" {grown['wage_ticks_skipped_total']:7.0f} |"
                f" {late.snapshots:6} {late.median:7.0f} {late.p99:5.0f} {late.worst:7.0f} |"
                f" {after.get('process_resident_memory_bytes', 0) / 1e6:3.0f}"
                f" {cores:6.2f} {os.getloadavg()[0]:5.1f}",
                flush=True,
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--runaway", nargs="+", choices=RUNAWAYS, default=["rules"], help="which to play")
    parser.add_argument("--games", type=int, default=20, help=f"ordinary ones, of {PHONES} phones each")
    wanted = parser.parse_args()
    gc.disable()  # A collection here would count as the server's lateness.
    with temporary_server() as server:
        asyncio.run(Soak(server).run(wanted.minutes, wanted.games, wanted.runaway))


if __name__ == "__main__":
    main()
