"""A real `wage serve` is killed again and again under live clients."""

import asyncio
import json
import os
import random
import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path

import httpx
import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.environment import without_settings
from wage.engine import inputs
from wage.journal import read_journal, replay
from wage.journal.records import InputRecord

KILLS = 20
TALLY = Path(__file__).with_name("tally.yaml")
PARK = {"lat": 51.5, "lng": -0.15}
HOST_KEY = "the-host-key"

# Imports and games take most of a start, so they load once. Each server is a fork that runs the real command.
# It ticks fast, so that kills fall among ticks, events and checkpoints as well as actions.
FORK_SERVER = """
import functools, os, sys
import wage.cli.serve, wage.server.running, wage.trackers.mqtt, wage.trackers.routes
from wage.cli import app
library = wage.cli.serve.open_library([])
wage.cli.serve.open_library = lambda _: library
wage.server.registry.join_codes.all_codes()
wage.cli.serve.Settings = functools.partial(wage.cli.serve.Settings, tick_seconds=0.005)
for line in sys.stdin:
    if (pid := os.fork()) == 0:
        print(os.getpid(), flush=True)
        app(["serve", "--port", line.strip(), *sys.argv[1:]])
    print("ended", os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), flush=True)
"""


class KillableServer:
    def __init__(self, fork_server):
        self.fork_server, self.port, self.pid = fork_server, 0, None

    async def start(self):
        self.fork_server.stdin.write(f"{self.port}\n".encode())
        self.pid = int(await self._line())
        while "/gm#key=" not in (line := await self._line()):
            assert not line.startswith("ended")
        self.url = line.partition("/gm#")[0]
        self.port = int(self.url.rpartition(":")[2])

    async def kill(self):
        os.kill(self.pid, 9)
        self.pid = None
        while not (line := await self._line()).startswith("ended"):
            pass
        assert line == "ended -9\n"

    async def _line(self):
        line = await self.fork_server.stdout.readline()
        assert line
        return line.decode()


class Player:
    """Like the phone app, it sends whatever has no answer again, under the same id."""

    def __init__(self, name, code, killable):
        self.name, self.killable = name, killable
        self.join = {
            "type": "join",
            "sessionId": code,
            "name": name,
            "joinId": f"{name}-joins",
            "lastEvent": 0,
        }
        self.ids, self.acks, self.events, self.unanswered = set(), {}, [], None
        self.resent, self.is_busy = 0, True

    async def play(self):
        while True:
            with suppress(OSError, WebSocketException):
                async with connect(f"ws://127.0.0.1:{self.killable.port}/ws", proxy=None) as socket:
                    await socket.send(json.dumps(self.join))
                    async for data in socket:
                        for reply in self._hear(json.loads(data)):
                            await socket.send(json.dumps(reply))
            await asyncio.sleep(0.02)

    def _hear(self, message):
        if message.get("code") in ("busy", "not_running"):  # It is too soon.
            yield self.unanswered
            return
        assert message["type"] not in ("error", "goodbye"), message
        if message["type"] == "welcome":
            self.join["token"] = message["token"]
            self.ids.add(message["playerId"])
            self.resent += self.unanswered is not None
            yield from self._next()
        elif message["type"] == "ack":
            self.acks[message["id"]], self.unanswered = message["seq"], None
            yield from self._next()
        elif message["type"] == "event":
            self.join["lastEvent"] = message["number"]
            self.events.append(message)

    def _next(self):
        if self.unanswered is None and self.is_busy:
            nth = len(self.acks)
            action = {"type": "action", "actionId": "count", "payload": {"params": {"nth": nth}}}
            self.unanswered = {"id": nth} | (action if nth % 5 else {"type": "chat", "text": f"Word {nth}"})
        if self.unanswered:
            yield {"type": "location", "position": PARK}
            yield self.unanswered


async def until(condition):
    while not condition():  # noqa: ASYNC110
        await asyncio.sleep(0.005)


@pytest.fixture
async def killable(tmp_path):
    arguments = ["--data-dir", str(tmp_path), "--host-key", HOST_KEY]
    for rate in ("messages_per_second", "message_burst", "chats_per_minute"):
        arguments += ["--limit", f"{rate}=100000"]
    plain = without_settings()
    pipes = {"stdin": asyncio.subprocess.PIPE, "stdout": asyncio.subprocess.PIPE}
    fork_server = await asyncio.create_subprocess_exec(
        sys.executable, "-c", FORK_SERVER, *arguments, env=plain, **pipes
    )
    yield (killable := KillableServer(fork_server))
    if killable.pid:
        with suppress(ProcessLookupError):
            os.kill(killable.pid, 9)
    fork_server.stdin.close()
    await fork_server.communicate()


@pytest.mark.long
@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGKILL")
async def test_twenty_kills_lose_nothing_acknowledged_and_apply_nothing_twice(killable, tmp_path):
    dice, headers = random.Random(6), {"Authorization": f"Bearer {HOST_KEY}"}
    async with asyncio.timeout(150), asyncio.TaskGroup() as group, httpx.AsyncClient(trust_env=False) as http:

        async def post(path, **body):
            reply = await http.post(f"{killable.url}/api/sessions{path}", json=body, headers=headers)
            return reply.raise_for_status().json()

        await killable.start()
        code = (await post("", source=TALLY.read_text(), placement=PARK))["code"]
        await post(f"/{code}/commands", type="admission", mode="open")
        players = [Player("First", code, killable)]
        tasks = [group.create_task(players[0].play())]
        await until(lambda: players[0].ids)
        await post(f"/{code}/commands", type="start")
        for kill in range(KILLS):
            before = [len(player.acks) for player in players]
            await until(lambda: all(len(p.acks) > n for p, n in zip(players, before, strict=True)))  # noqa: B023
            if kill % 5 == 4:
                players.append(Player(f"Player {kill}", code, killable))
                tasks.append(group.create_task(players[-1].play()))
            await asyncio.sleep(dice.uniform(0, 0.2))
            await killable.kill()
            await killable.start()
        for player in players:
            player.is_busy = False
        await until(lambda: all(player.unanswered is None for player in players))
        with suppress(TimeoutError):  # What is missing is named below.
            await asyncio.wait_for(until(lambda: all(len(toasts(p)) >= len(counted(p)) for p in players)), 10)
        await post(f"/{code}/commands", type="pause")
        for task in tasks:
            task.cancel()

    journal = tmp_path / "sessions" / code / "1.wagej"
    records, world = read_journal(journal).records, replay(journal).world
    entries = [record.input for record in records if isinstance(record, InputRecord)]
    notes = [record.body for record in records if hasattr(record, "body")]
    assert Counter(type(entry) for entry in entries)[inputs.Join] == len(players)
    assert sum(player.resent for player in players) >= KILLS
    for player in players:
        (id,) = player.ids
        acts = [
            (seq, e) for seq, e in enumerate(entries, 1) if isinstance(e, inputs.Act) and e.player_id == id
        ]
        assert {act.params["nth"]: seq for seq, act in acts} == counted(player)
        assert len(acts) == len(counted(player)) == world.players[id].state["count"]
        said = [note["messageId"] for note in notes if note["type"] == "said" and note["sender"] == id]
        assert said == [nth for nth in player.acks if nth % 5 == 0]
        assert [event["number"] for event in player.events] == list(range(1, len(player.events) + 1))
        assert toasts(player) == [f"Counted {nth}" for nth in counted(player)]


def toasts(player):
    """The toasts from rules, without the restart notice that a phone gets if it is back before the others."""
    texts = (message["event"]["text"] for message in player.events)
    return [text for text in texts if not text.startswith("The server restarted")]


def counted(player):
    return {nth: seq for nth, seq in player.acks.items() if nth % 5}
