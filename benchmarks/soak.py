"""Ordinary games beside a flooder, a reader that never reads and runaway rulesets, minute by minute.

    python benchmarks/soak.py [--minutes 10] [--games 20] [--runaway NAME ...]

It starts its own server on loopback. docs/internals/performance.md has the method.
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

from bad_clients import make_trouble

from wage.lab.bench.phone import PARK, Gait, Phone
from wage.lab.bench.run import GAME, lateness
from wage.lab.bench.server import PATIENCE_SECONDS, BenchError, Server, own_server

RUNAWAYS = {game.stem: game for game in sorted(Path(__file__).with_name("runaways").glob("*.yaml"))}
PHONES = 10
GAIT = Gait(spread_meters=32, fix_seconds=2)
NEW_PLAYER_SECONDS, NEW_SESSION_SECONDS, RESUME_SECONDS = 0.5, 6, 5


class Party:
    """A session, with its GM and its phones."""

    def __init__(self, server: Server, luck: Random) -> None:
        self.phones: list[Phone] = []
        """All that it has had since the last report, those that have gone included."""
        self._here: deque[Phone] = deque()
        self._server, self._luck, self._numbers = server, luck, count(1)

    async def open(self, game: Path) -> "Party":
        request = {"source": await asyncio.to_thread(game.read_text, "utf-8"), "placement": PARK}
        created = await asyncio.to_thread(self._server.post, "/api/sessions", request)
        self.code, self.token = created["code"], created["gmToken"]
        self._invite = created["joinUrl"].partition("#invite=")[2]
        await self.command("admission", mode="open")
        for _ in range(PHONES):
            await self._welcome()
        return self

    def greeting(self) -> dict:
        name = f"Walker {next(self._numbers)}"
        return {"type": "join", "sessionId": self.code, "invite": self._invite, "name": name}

    async def command(self, type: str, **fields: str) -> None:
        path = f"/api/sessions/{self.code}/commands"
        await asyncio.to_thread(self._server.post, path, {"type": type, **fields})

    async def swap_a_player(self) -> None:
        """Half say that they are leaving, and half just vanish."""
        leaver = self._here.popleft()
        (leaver.leave if self._luck.random() < 0.5 else leaver.hang_up)()
        await self._welcome()

    async def close(self) -> None:
        await asyncio.to_thread(self._server.delete, f"/api/sessions/{self.code}")
        self.hang_up()

    def hang_up(self) -> None:
        while self._here:
            self._here.pop().hang_up()

    def start_counting(self) -> None:
        self.phones = list(self._here)
        for phone in self.phones:
            phone.arrivals.clear()

    async def _welcome(self) -> None:
        phone = Phone(self._server.port, "changes", self.greeting(), GAIT, self._luck)
        await asyncio.get_running_loop().create_connection(lambda: phone, "127.0.0.1", self._server.port)
        await asyncio.wait_for(phone.welcomed, PATIENCE_SECONDS)
        self._here.append(phone)
        self.phones.append(phone)


class Soak:
    def __init__(self, server: Server) -> None:
        self._server, self._luck = server, Random(0)
        self._playing: deque[Party] = deque()
        self._closed: list[Party] = []
        self._tally: Counter[str] = Counter()

    async def run(self, minutes: float, games: int, chosen: list[str]) -> None:
        for _ in range(games):
            await self._begin_a_game()
        flooded = await self._party(GAME)
        await flooded.command("start")
        # The reader needs the one with a thousand bots, if only its lobby.
        runaways = {name: await self._party(RUNAWAYS[name]) for name in dict.fromkeys(["bots", *chosen])}
        started = {name: runaways[name] for name in chosen}
        join = flooded.greeting() | {"joinId": "the-flooder"}
        # The console of a thousand bots is sent the most.
        spectate = {"type": "spectate", "sessionId": runaways["bots"].code, "token": runaways["bots"].token}
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            trouble = pool.submit(make_trouble, self._server.port, join, spectate, minutes * 60)
            async with asyncio.TaskGroup() as group:
                chores = [group.create_task(self._come_and_go()), group.create_task(self._insist(started))]
                await self._report(minutes)
                for chore in chores:
                    chore.cancel()
            for name, sockets in (await asyncio.wrap_future(trouble)).items():
                self._tally[f"sockets of the {name}"] = sockets
        print(*(f"{number:>6} {what}" for what, number in sorted(self._tally.items())), sep="\n")
        for party in [*self._playing, flooded, *runaways.values()]:
            party.hang_up()

    async def _party(self, game: Path) -> Party:
        return await Party(self._server, self._luck).open(game)

    async def _begin_a_game(self) -> None:
        self._playing.append(party := await self._party(GAME))
        await party.command("start")

    async def _come_and_go(self) -> None:
        for turn in count(1):
            await asyncio.sleep(NEW_PLAYER_SECONDS)
            await self._luck.choice(self._playing).swap_a_player()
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

    async def _insist(self, runaways: dict[str, Party]) -> None:
        """A GM who will not take the hint."""
        for turn in count():
            for name, party in runaways.items():
                await asyncio.sleep(RESUME_SECONDS / len(runaways))
                with suppress(BenchError):  # It is running.
                    await party.command("resume" if turn else "start")
                    self._tally[f"resumes of the runaway {name}"] += bool(turn)

    async def _report(self, minutes: float) -> None:
        print("        |     ticks            |  snapshots, ms late         |")
        print(" minute |  all  >100 ms  missed |    all  median   p99   worst |  MB  cores  load")
        began, after = monotonic(), await asyncio.to_thread(self._server.metrics)
        for minute in [*range(1, int(minutes) + 1), *([minutes] if minutes % 1 else [])]:
            self._closed.clear()
            for party in self._playing:
                party.start_counting()
            gc.collect()
            since, before = monotonic(), after
            await asyncio.sleep(began + minute * 60 - since)
            after = await asyncio.to_thread(self._server.metrics)
            grown = Counter({name: value - before.get(name, 0) for name, value in after.items()})
            ticks = grown["wage_tick_lateness_seconds_count"]
            cores = grown["process_cpu_seconds_total"] / (monotonic() - since)
            late = lateness([party.phones for party in [*self._playing, *self._closed]], since)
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
    with own_server() as server:
        asyncio.run(Soak(server).run(wanted.minutes, wanted.games, wanted.runaway))


if __name__ == "__main__":
    main()
