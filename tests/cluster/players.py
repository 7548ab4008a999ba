"""Players who count as fast as they are answered, and the check that each count is in the journal once."""

import asyncio
import json
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.server.harness import PARK, eventually
from wage.engine import inputs
from wage.journal import read_journal, replay
from wage.journal.records import InputRecord

TALLY = (Path(__file__).parents[1] / "cli" / "tally.yaml").read_text()


class Player:
    """Like the phone app, it sends what has no answer again under the same id, and what was refused anew.

    It tries its nodes in turn, as a proxy would. It never gives up on a socket that is only silent.
    """

    def __init__(self, name, code, nodes):
        self.nodes, self.is_busy = nodes, True
        self.join = {
            "type": "join",
            "sessionId": code,
            "name": name,
            "joinId": f"{name}-joins",
            "lastEvent": 0,
        }
        self.id, self.acks, self.events, self.ticks = None, {}, [], []
        self.welcomes, self.sent, self.unanswered = 0, 0, None

    async def play(self):
        while True:
            with suppress(OSError, WebSocketException):
                async with connect(f"ws://127.0.0.1:{self.nodes[0].port}/ws", proxy=None) as socket:
                    self.socket = socket
                    await socket.send(json.dumps(self.join))
                    welcomes = self.welcomes
                    async for data in socket:
                        is_time_to_send = self._hear(json.loads(data))
                        if self.welcomes == welcomes:  # It was turned away.
                            break
                        if is_time_to_send:
                            await asyncio.sleep(0.01)
                            await self._count(socket)
            self.nodes = [*self.nodes[1:], self.nodes[0]]
            await asyncio.sleep(0.02)

    def _hear(self, message):
        """Whether it is time to send."""
        assert message["type"] != "goodbye"
        match message["type"]:
            case "welcome":
                assert self.id in (None, message["playerId"])
                self.id, self.join["token"] = message["playerId"], message["token"]
                self.welcomes += 1
                return True
            case "ack":
                self.acks[message["id"]], self.unanswered = message["seq"], None
                return True
            case "error":
                assert message["code"] in ("busy", "not_running", "storage_unavailable"), message
                if "id" in message:
                    self.unanswered = None
                    return True
            case "event":
                self.join["lastEvent"] = message["number"]
                if not (text := message["event"]["text"]).startswith("The server restarted"):
                    self.events.append(text)
            case "world":
                self.ticks.append(message["world"]["tick"])
        return False

    async def _count(self, socket):
        if self.unanswered is None and self.is_busy:
            self.sent += 1
            payload = {"params": {"nth": self.sent}}
            self.unanswered = {"type": "action", "actionId": "count", "id": self.sent, "payload": payload}
        if self.unanswered:
            await socket.send(json.dumps({"type": "location", "position": PARK}))
            await socket.send(json.dumps(self.unanswered))


class Tally:
    def __init__(self, code, players):
        self.code, self.players = code, players

    async def goes_on(self, players=None):
        """Wait until each has had more counts acknowledged, and has seen the clock move."""
        before = [(one, len(one.acks) + 3, max(one.ticks, default=0) + 1) for one in players or self.players]
        await eventually(
            lambda: all(
                len(one.acks) > acks and max(one.ticks, default=0) > tick for one, acks, tick in before
            )
        )

    async def check(self, redis):
        for player in self.players:
            player.is_busy = False
        await eventually(lambda: not any(p.unanswered or len(p.events) < len(p.acks) for p in self.players))
        journal = await redis.journal(self.code)
        entries = [
            record.input for record in read_journal(journal).records if isinstance(record, InputRecord)
        ]
        world = replay(journal).world  # This fails on a journal that two owners have both written.
        assert sum(isinstance(entry, inputs.Join) for entry in entries) == len(self.players)
        for player in self.players:
            acts = [
                (entry.params["nth"], seq)
                for seq, entry in enumerate(entries, 1)
                if isinstance(entry, inputs.Act) and entry.player_id == player.id
            ]
            assert acts == list(player.acks.items())
            assert world.players[player.id].state["count"] == len(acts)
            assert player.events == [f"Counted {nth}" for nth in player.acks]
            assert player.ticks == sorted(player.ticks)


@asynccontextmanager
async def tally(owner, *routes):
    """A game under way on `owner`, with a player for each list of nodes to try."""
    code = (await owner.post("", source=TALLY, placement=PARK))["code"]
    game = Tally(code, [Player(f"Player {nth}", code, nodes) for nth, nodes in enumerate(routes)])
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(player.play()) for player in game.players]
        await eventually(lambda: all(player.id for player in game.players))
        await owner.post(f"/{code}/commands", type="start")
        await game.goes_on()
        yield game
        for task in tasks:
            task.cancel()
