"""Games that last for days: their journals, restarts, results, undos and replays."""

import argparse
import asyncio
import math
import os
import random
import shutil
import statistics
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from wage import bundled
from wage.engine import Refusal, inputs
from wage.engine.interactions.player_codes import code_of
from wage.journal import FileStore, Revision
from wage.journal.reader import steps_after
from wage.journal.records import NamedInput
from wage.results import ExportRequest, Format, RecordedGame
from wage.ruleset import load_ruleset
from wage.ruleset.loading.cache import shared_from
from wage.server.http.export_runner import ExportRunner
from wage.server.http.session_exports import SessionExport
from wage.server.protocol.messages import Action, Payload
from wage.server.registry.sessions import Sessions
from wage.server.session.control.new_game import first_game, set_up
from wage.server.session.session import Session
from wage.server.settings import Limits, Settings
from wage.server.storage.records import Applicant, SessionSettings

HOUR = 3600
BEGAN = 1_900_000_000.0
PARK = 51.5, -0.15
RUNS = 3


class Host:
    """A session on files, on a clock that moves only with its ticks."""

    session: Session

    def __init__(self, folder: Path, now: float = BEGAN) -> None:
        self.now = now
        limits = Limits(idle_seconds=1e9)
        settings = Settings("key", limits=limits, tick_seconds=1e9, clock=self._time, calendar=self._time)
        self.sessions = Sessions(FileStore(folder), settings)

    def _time(self) -> float:
        return self.now

    async def open(self, game: str, seconds: int, players: int, **options: int) -> list[str]:
        """It is still running after `seconds`."""
        document = load_ruleset(bundled.RULESETS / game / "game.yaml").document
        recorder = first_game(shared_from(document | {"countdownSeconds": seconds + HOUR}), 1, options)
        set_up(recorder, [inputs.Anchor(*PARK), inputs.Place()] if game == "tag" else [])
        self.session, _ = await self.sessions.create(recorder, "http://127.0.0.1", SessionSettings())
        people = (
            Applicant(str(number), f"Player {number}", [], None, True, None) for number in range(players)
        )
        self.seats = {seat.player_id: seat for seat, _ in map(self.session.players.add, people)}
        self.session.submit(inputs.Start())
        return list(self.seats)

    async def act(self, player_id: str, payload: Payload) -> None:
        action = Action(action_id="tag", payload=payload, id=f"{self.now:.0f}")
        self.session.players.act(self.seats[player_id], action)
        await self.session.stored()

    async def tick(self) -> None:
        self.now += 1
        self.session.tick()
        await self.session.stored()

    async def stop(self) -> None:
        await self.sessions.stop()
        await self.sessions.store.close()


async def play_week(host: Host, seconds: int) -> None:
    """Tags by code, at random moments. With 200 zombies, the host cures one in place of every other tag."""
    await host.open("humans_vs_zombies", seconds, 300, fromHour=0, untilHour=24, starveHours=336)
    dice = random.Random(1)
    moments = set(dice.sample(range(10, seconds), round(2000 * seconds / (168 * HOUR))))
    for second in range(seconds):
        if second in moments:
            game = host.session.game
            humans = [one for one in game.players if one.team_id == "humans"]
            zombie = dice.choice([one for one in game.players if one.team_id != "humans"])
            if len(humans) < 100:
                host.session.submit(inputs.Assign([zombie.id], "humans"))
            else:
                await host.act(zombie.id, Payload(answer=code_of(game.play, dice.choice(humans))))
        await host.tick()


async def play_day(host: Host, seconds: int) -> None:
    """Everyone walks a circle, with a noisy fix every 2 seconds. Whoever is it tries a tag every 10."""
    ids, dice = await host.open("tag", seconds, 30), random.Random(1)
    for second in range(seconds):
        for number in range(second % 2, len(ids), 2):
            radius = 10 + number
            angle = number + second * 1.3 / radius
            x, y = radius * math.cos(angle) + dice.gauss(0, 1), radius * math.sin(angle) + dice.gauss(0, 1)
            host.session.positions.mark_heard(host.seats[ids[number]])
            host.session.submit(inputs.Fix(ids[number], x, y, 5.0))
        if second % 10 == 9:
            players = host.session.game.players
            it = next(one for one in players if one.state["it"])
            here = it.position or (0, 0)
            others = (one for one in players if one is not it)
            nearest = min(others, key=lambda one: math.dist(one.position or (0, 0), here))
            with suppress(Refusal):
                await host.act(it.id, Payload(target_id=nearest.id))
        await host.tick()


@asynccontextmanager
async def restarted(
    played: Path, seconds: int, *, upgraded: bool = False
) -> AsyncIterator[tuple[Host, tuple[float, float]]]:
    """A server on a copy of the files, and how long it took to load the session."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name) / "sessions"
        shutil.copytree(
            played, folder, ignore=shutil.ignore_patterns("checkpoint", "cache") if upgraded else None
        )
        host, began = Host(folder, BEGAN + seconds), clocks()
        await host.sessions.recover()
        await host.sessions.recovered()
        (host.session,) = host.sessions
        yield host, since(began)
        await host.stop()


async def export(host: Host, format: Format, at_tick: int | None = None) -> None:
    session, runner = host.session, ExportRunner(host.sessions.settings.limits)
    request = ExportRequest([RecordedGame(b"", 1)], format, at_tick=at_tick)
    await SessionExport(session.code, host.sessions.store, runner, session.journal).make(request)


async def undo(host: Host, seq: int) -> None:
    revision = await host.session.revisions.prepare(seq, undone=True)
    assert isinstance(revision, Revision)
    host.session.runner.revise(revision)
    await host.session.stored()


def last_action_before(journal: bytes, at_ms: int) -> int:
    seq = found = 0
    for step in filter(None, steps_after(journal, 0)):
        seq += getattr(step, "count", 1)
        if isinstance(step, NamedInput) and isinstance(step.input, inputs.Act) and step.at_ms <= at_ms:
            found = seq
    return found


def describe(played: Path) -> bytes:
    """Prints the sizes of the files, and returns the journal."""
    (journal,) = played.glob("*/1.wagej")
    cached = [file.stat().st_size for file in played.glob("*/cache/*")]
    print(f"  journal: {journal.stat().st_size / 1e6:.2f} MB")
    print(f"  {len(cached)} keyframes: {sum(cached) / 1e6:.2f} MB")
    return journal.read_bytes()


def clocks() -> tuple[float, float]:
    """Real time, and the CPU time of this process and its workers."""
    return time.perf_counter(), sum(os.times()[:4])


def since(began: tuple[float, float]) -> tuple[float, float]:
    real, cpu = clocks()
    return real - began[0], cpu - began[1]


def report(name: str, times: list[tuple[float, float]]) -> None:
    real, cpu = map(statistics.median, zip(*times, strict=True))
    print(f"  {name}: {real:.2f} s ({cpu:.2f} s of CPU)", flush=True)


async def measure(played: Path, seconds: int) -> None:
    seq = last_action_before(describe(played), (seconds - 600) * 1000)
    jobs: dict[str, Callable[[Host], Awaitable[None]]] = {
        "results": lambda host: export(host, "json"),
        "a part of the replay": lambda host: export(host, "replay", seconds // 2),
        "an undo of an action ten minutes old": lambda host: undo(host, seq),
    }
    times: dict[str, list[tuple[float, float]]] = {name: [] for name in ("restart", *jobs)}
    for _ in range(RUNS):
        async with restarted(played, seconds) as (host, taken):
            times["restart"].append(taken)
            for name, job in jobs.items():
                began = clocks()
                await job(host)
                times[name].append(since(began))
    for name, found in times.items():
        report(name, found)
    async with restarted(played, seconds, upgraded=True) as (_, taken):
        report("restart after an upgrade", [taken])


async def main(games: list[str], hours: int | None, folder: Path) -> None:
    for name in games:
        play, seconds = (
            (play_week, (hours or 168) * HOUR) if name == "week" else (play_day, (hours or 24) * HOUR)
        )
        if not (played := folder / f"{name}-{seconds}").exists():
            host = Host(played)
            await play(host, seconds)
            assert host.session.game.world.tick == seconds
        else:  # If other code played it, this makes its checkpoint and its keyframes again.
            host = Host(played, BEGAN + seconds)
            await host.sessions.recover()
            await host.sessions.recovered()
        await host.stop()
        print(f"{name}, {seconds // HOUR} hours:", flush=True)
        await measure(played, seconds)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=["week", "day"], action="append", help="Both if left out.")
    parser.add_argument("--hours", type=int, help="Play for this long instead.")
    parser.add_argument("--keep", type=Path, help="Keep the played games here, or use those that are there.")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        asyncio.run(main(given.game or ["week", "day"], given.hours, given.keep or Path(temporary)))
