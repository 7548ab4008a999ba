"""How long queues of two hours take to upload, and what they cost other games.

See benchmarks/README.md.
"""

import argparse
import asyncio
import itertools
import math
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import httpx
import msgspec
import uvloop
from long_game import HOST_KEY, PARK
from recovery import BYSTANDERS, HEADERS, bystander, watch
from websockets.asyncio.client import ClientConnection, connect

from wage.cli.serving.process import tune_garbage_collector
from wage.geo import Frame
from wage.journal import FileStore
from wage.ruleset import Library
from wage.server.protocol.messages import MAX_LATE_ENTRIES
from wage.server.running import listen, running
from wage.server.session.session import Session
from wage.server.settings import Settings

FIX_EVERY_SECONDS = 2
# Orienteering's start, its first control, and a loop that never reaches its second, so that nobody finishes.
START, FIRST_CONTROL = (-30, -150), (-130, -50)


def track(fixes: int) -> list[dict[str, float]]:
    frame, spots = Frame(*PARK), [START] * 30
    spots += [(START[0] - 2 * step, START[1] + 2 * step) for step in range(50)]
    angles = (step / 10 for step in itertools.count())
    spots += [
        (FIRST_CONTROL[0] + 40 * math.sin(angle), FIRST_CONTROL[1] + 40 - 40 * math.cos(angle))
        for angle in itertools.islice(angles, fixes - len(spots))
    ]
    return [dict(zip(("lat", "lng"), frame.to_earth(*spot), strict=True), accuracyMeters=5) for spot in spots]


async def answer(socket: ClientConnection, type: str) -> dict[str, object]:
    while (message := msgspec.msgpack.decode(await socket.recv(decode=False)))["type"] != type:
        assert message["type"] != "error", message
    return dict(message)


async def upload(socket: ClientConnection, positions: list[dict[str, float]], first_at: float) -> None:
    for start in range(0, len(positions), MAX_LATE_ENTRIES):
        first_age = time.monotonic() - first_at
        entries = [
            {"ageMs": round((first_age - number * FIX_EVERY_SECONDS) * 1000), "position": position}
            for number, position in enumerate(positions[start : start + MAX_LATE_ENTRIES], start)
        ]
        more = start + MAX_LATE_ENTRIES < len(positions)
        batch = {"type": "late", "id": start, "gameNumber": 1, "entries": entries, "more": more}
        await socket.send(msgspec.msgpack.encode(batch))
        await asyncio.sleep(float(str((await answer(socket, "late_ack")).get("waitMs", 0))) / 1000)


async def join(port: int, code: str, name: str) -> ClientConnection:
    url = f"ws://127.0.0.1:{port}/ws"
    socket = await connect(url, subprotocols=["wage.msgpack"], proxy=None, max_queue=None)  # type: ignore[list-item]
    await socket.send(msgspec.msgpack.encode({"type": "join", "sessionId": code, "name": name}))
    await answer(socket, "welcome")
    return socket


async def time_turns(cpu_seconds: list[float]) -> None:
    """Note the CPU time between timers. Unlike lateness, it leaves out what other processes took."""
    while True:
        began = time.thread_time()
        await asyncio.sleep(0.001)
        cpu_seconds.append(time.thread_time() - began)


async def measure(folder: Path, players: int, phones: int, fixes: int, *, ended: bool) -> str:
    beats = defaultdict[str, list[float]](list)
    turns: list[float] = []
    settings = Settings(HOST_KEY)
    with listen("127.0.0.1", 0) as listener:
        port = listener.getsockname()[1]
        async with (
            running(listener, settings, FileStore(folder), Library([])) as sessions,
            httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", headers=HEADERS, trust_env=False) as http,
        ):
            tune_garbage_collector()
            placement = {"lat": PARK[0], "lng": PARK[1]}
            body = {"ruleset": "orienteering", "placement": placement, "options": {"gameSeconds": 43200}}
            code = (await http.post("/api/sessions", json=body)).raise_for_status().json()["code"]
            sockets = [await join(port, code, f"Runner {number}") for number in range(players)]
            await asyncio.gather(*(socket.close() for socket in sockets[phones:]))
            commands, session = f"/api/sessions/{code}/commands", sessions.find(code)
            (await http.post(commands, json={"type": "start"})).raise_for_status()
            for _ in range(BYSTANDERS):
                watch(await bystander(sessions), beats)
            await asyncio.sleep(2)

            slept, began = fixes * FIX_EVERY_SECONDS + 10.0, time.monotonic()
            timer = asyncio.create_task(time_turns(turns))
            fall_behind(session, slept)
            await session.late_queue.caught_up()
            catching_up, first_at = time.monotonic() - began, began - slept + 2
            if ended:
                (await http.post(commands, json={"type": "end"})).raise_for_status()
            positions, began, cpu, seq = (
                track(fixes),
                time.monotonic(),
                time.process_time(),
                session.journal.seq,
            )
            await asyncio.gather(*(upload(socket, positions, first_at) for socket in sockets[:phones]))
            seconds, cpu = time.monotonic() - began, time.process_time() - cpu
            assert session.journal.seq - seq >= phones * fixes
            assert [len(run.punches) for run in session.game.world.runs] == [1] * phones
            timer.cancel()
            await asyncio.sleep(2)
    # Ticks are due a whole number of seconds apart, so a game's earliest shows when its others were due.
    offsets = [[moment - nth for nth, moment in enumerate(moments)] for moments in beats.values()]
    late = sorted(offset - min(each) for each in offsets for offset in each)
    return (
        f"{players} players, {'ended' if ended else 'running'}, {phones} x {fixes} fixes: "
        f"catching up {catching_up:.1f} s, upload {seconds:.1f} s, "
        f"{cpu / phones / fixes * 1e6:.0f} us of CPU a fix; "
        f"other ticks late by {late[len(late) * 99 // 100] * 1000:.0f} ms (99%), "
        f"{late[-1] * 1000:.0f} ms (worst); a timer waited for at most {max(turns) * 1000:.0f} ms of CPU"
    )


def fall_behind(session: Session, seconds: float) -> None:
    """As if the machine had slept, for this session alone."""
    session.journal._calendar_lead -= seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=30)
    parser.add_argument("--phones", type=int, default=30, help="how many of the players upload")
    parser.add_argument("--fixes", type=int, default=3600)
    parser.add_argument("--ended", action="store_true", help="end the game before the upload")
    wanted = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        print(
            uvloop.run(
                measure(Path(scratch), wanted.players, wanted.phones, wanted.fixes, ended=wanted.ended)
            )
        )


if __name__ == "__main__":
    main()
