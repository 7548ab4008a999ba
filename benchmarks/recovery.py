"""How fast a long game replays and comes back, and what an undo costs others.

See benchmarks/README.md.
"""

import argparse
import asyncio
import secrets
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

import httpx
import uvloop
from long_game import HOST_KEY, PARK, LongGame, play

from wage.cli.serving.process import tune_garbage_collector
from wage.engine import inputs
from wage.journal import FileStore, replay
from wage.ruleset import Library
from wage.server.registry.join_codes import all_codes
from wage.server.registry.sessions import Sessions
from wage.server.running import listen, running
from wage.server.session.control.new_game import first_game, set_up
from wage.server.session.session import Session
from wage.server.settings import Settings
from wage.server.storage.records import Applicant, SessionSettings

RUNS = 3
BYSTANDERS = 100
TAG = Library([]).load("tag")
HEADERS = {"Authorization": f"Bearer {HOST_KEY}"}


def replay_seconds(game: LongGame) -> float:
    began = time.perf_counter()
    replay(game.journal)
    return time.perf_counter() - began


async def recovery_seconds(game: LongGame, folder: Path, *, with_checkpoint: bool) -> float:
    game.copy_to(folder, game.code, with_checkpoint=with_checkpoint)
    sessions = Sessions(FileStore(folder), Settings(HOST_KEY))
    began = time.perf_counter()
    session = await sessions.load(game.code)
    seconds = time.perf_counter() - began
    assert session.game.save() == game.state
    await sessions.delete(game.code, HOST_KEY)
    await sessions.store.close()
    return seconds


def restart(game: LongGame, folder: Path, count: int) -> tuple[float, float]:
    """Seconds from starting a real server until it listens, and until it lists every session."""
    for code in all_codes()[:count]:
        game.copy_to(folder / "sessions", code)
    command = [
        sys.executable,
        "-m",
        "wage",
        "serve",
        "--port",
        "0",
        "--data-dir",
        folder,
        "--host-key",
        HOST_KEY,
    ]
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = next(line for line in server.stdout or () if "/gm#" in line).partition("/gm#")[0]
            listening = time.perf_counter() - began
            cards = httpx.get(f"{url}/api/sessions", headers=HEADERS, timeout=600, trust_env=False).json()
            assert [card["status"] for card in cards] == ["started"] * count
            return listening, time.perf_counter() - began
        finally:
            server.kill()
            server.wait()
            shutil.rmtree(folder)


async def undo(game: LongGame, folder: Path) -> tuple[float, float, int]:
    """Seconds to undo the first action; the most that another game's tick was late; the ticks watched."""
    game.copy_to(folder, game.code)
    beats: defaultdict[str, list[float]] = defaultdict(list)
    with listen("127.0.0.1", 0) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/api/sessions/{game.code}"
        async with (
            running(listener, Settings(HOST_KEY), FileStore(folder), Library([])) as sessions,
            httpx.AsyncClient(headers=HEADERS, timeout=600, trust_env=False) as http,
        ):
            (await http.get(url)).raise_for_status()
            for _ in range(BYSTANDERS):
                watch(await bystander(sessions), beats)
            beats.clear()
            await asyncio.sleep(2)
            began = time.perf_counter()
            (
                await http.post(f"{url}/commands", json={"type": "undo", "seq": game.first_action})
            ).raise_for_status()
            seconds = time.perf_counter() - began
            await asyncio.sleep(2)
    shutil.rmtree(folder)
    # Ticks are due a whole number of seconds apart, so a game's earliest shows when its others were due.
    offsets = [[moment - nth for nth, moment in enumerate(moments)] for moments in beats.values()]
    return seconds, max(max(each) - min(each) for each in offsets), sum(map(len, offsets))


async def bystander(sessions: Sessions) -> Session:
    recorder = first_game(TAG, None, {})
    set_up(recorder, recorder.game.placing(*PARK))
    session, _ = await sessions.create(recorder, "", SessionSettings())
    session.players.add(Applicant(secrets.token_hex(4), "Ann", [], None, True, None))
    session.submit(inputs.Start())
    return session


def watch(session: Session, beats: defaultdict[str, list[float]]) -> None:
    beat = session.tick

    def timed() -> None:
        beats[session.code].append(time.perf_counter())
        beat()

    session.tick = timed  # type: ignore[method-assign]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="tag", help="a bundled game that can last an hour")
    parser.add_argument("--sessions", type=int, default=200)
    wanted = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        game = uvloop.run(play(Library([]).load(wanted.game), folder / "played"))
        print(game)
        print(f"journal: {len(game.journal) / 1e6:.2f} MB; checkpoint: {len(game.checkpoint) / 1e6:.2f} MB")
        print(f"replay: {median(replay_seconds(game) for _ in range(RUNS)):.2f} s")
        for name, has in (("from its checkpoint", True), ("with no checkpoint", False)):
            runs = [
                uvloop.run(recovery_seconds(game, folder / "one", with_checkpoint=has)) for _ in range(RUNS)
            ]
            print(f"recovery {name}: {median(runs):.3f} s")
        listening, back = restart(game, folder / "many", wanted.sessions)
        print(f"{wanted.sessions} sessions: listening after {listening:.1f} s, all back after {back:.1f} s")
        tune_garbage_collector()
        for _ in range(RUNS):
            seconds, late, ticks = uvloop.run(undo(game, folder / "undo"))
            print(f"undo: {seconds:.2f} s; the latest of {ticks} other ticks was {late * 1000:.0f} ms late")


if __name__ == "__main__":
    main()
