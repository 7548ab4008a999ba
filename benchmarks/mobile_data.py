"""Bytes a second to a phone and a console, in each bundled game. The clock and the sockets are fakes.

python -m benchmarks.mobile_data [--players 30] [--seconds 300] [--fix-every 2] [--keys] [GAME ...]
"""

import argparse
import asyncio
import json
import math
import tempfile
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from msgspec import msgpack

from wage import Game, inputs, load_ruleset, parse_ruleset
from wage.engine.inspector import Inspector
from wage.geo import XY, Frame
from wage.geo.region import random_point
from wage.journal import FileStore, Recorder
from wage.lab.noise import Noise, Receiver
from wage.lab.simulation.player.agent import SimulatedPlayer
from wage.lab.simulation.player.bodies import Bodies
from wage.lab.simulation.player.rule_knowledge import RuleKnowledge
from wage.ruleset import Library, Ruleset
from wage.server.protocol.delta import KEYS
from wage.server.protocol.sender import SPLIT_SUBPROTOCOL
from wage.server.protocol.split_delta import is_toast
from wage.server.registry.sessions import Sessions
from wage.server.session.session import Session
from wage.server.settings import Settings
from wage.server.storage.records import SessionSettings
from wage.server.ws.connection import Connection

PARK = 51.5, -0.12
PING_EVERY_SECONDS = 4
WINDOW_SECONDS = 30


class Client:
    """A socket that counts what it is sent, with the websocket's framing."""

    buffered = 0

    def __init__(self, sessions: Sessions, subprotocol: str, address: str) -> None:
        self.subprotocol = subprotocol
        self.received: list[bytes] = []
        self._connection = Connection(self, sessions, address)

    def say(self, type: str, **fields: object) -> None:
        self._connection.received(msgpack.encode({"type": type, **fields}))

    def send(self, data: bytes) -> None:
        self.received.append(data)

    def close(self) -> None:
        raise ConnectionError(f"The server closed a socket after {msgpack.decode(self.received[-1])}")

    abort = close

    def take(self) -> list[bytes]:
        received, self.received = self.received, []
        return received


def framed_size(messages: list[bytes]) -> int:
    return sum(len(data) + (2 if len(data) < 126 else 4 if len(data) < 65536 else 10) for data in messages)


class Table:
    """A session with a console, and phones that simulated players carry."""

    session: Session
    console: Client

    def __init__(self, folder: Path, subprotocol: str) -> None:
        self.second, self._subprotocol, self._rng, self._frame = 0, subprotocol, Random(1), Frame(*PARK)
        settings = Settings(
            host_key="k" * 20,
            tick_seconds=1e6,
            clock=lambda: 1000.0 + self.second,
            calendar=lambda: 1.8e9 + self.second,
        )
        self.sessions = Sessions(FileStore(folder), settings)
        self.phones: dict[str, Client] = {}
        self._people: list[tuple[SimulatedPlayer, Receiver]] = []
        self._bodies = Bodies()

    async def open(self, ruleset: Ruleset) -> None:
        await self.sessions.recover()
        recorder = Recorder(Game(ruleset, 1))
        recorder.apply(recorder.game.placing(*PARK), 0)
        self.session, token = await self.sessions.create(recorder, "http://localhost", SessionSettings())
        self._inspector = Inspector(self.session.game)
        self._knowledge = RuleKnowledge(self._inspector)
        self.console = Client(self.sessions, self._subprotocol, "127.0.0.1")
        self.console.say("spectate", sessionId=self.session.code, token=token)
        await self.settle()

    async def join(self, count: int) -> None:
        invite = self.session.links.join.partition("#invite=")[2]
        for number in range(len(self.phones), len(self.phones) + count):
            phone = Client(self.sessions, self._subprotocol, "127.0.0.1")
            phone.say("join", sessionId=self.session.code, invite=invite, name=f"Player {number}")
            id, rng = self.session.game.players[-1].id, Random(number)
            ground = self._inspector.play_region or self._knowledge.open_ground
            spot = (ground and random_point(ground.geometry, rng.random)) or (rng.uniform(-50, 50), 0)
            self.phones[id] = phone
            person = SimulatedPlayer(id, self._knowledge, rng, spot, self._bodies)
            self._people.append((person, Receiver(Noise(), (1, str(number)))))
        await self.settle()

    async def play_a_second(self, fix_every: int) -> None:
        inspector, tick = self._inspector, self.session.game.world.tick
        self.second += 1
        acts: list[inputs.Act | None] = []
        for number, (person, receiver) in enumerate(self._people, self.second):
            phone, me = self.phones[person.id], inspector.active_player(person.id)
            if me and self.session.game.running:
                person.step(inspector, me)
                acts += person.buttons.due(tick)
                acts += [person.turns.move(inspector, me)] if self.session.game.spec.rounds else []
            if number % fix_every == 0:
                self._send_fix(phone, receiver.read(person.position) or person.position)
            if number % PING_EVERY_SECONDS == 0:
                phone.say("ping", clockMs=self.second * 1000)
        for act in filter(None, acts):
            self._press(act)
        await self.settle()
        self.sessions._tick(self.session)
        await self.settle()

    async def settle(self) -> None:
        await self.session.stored()
        while self.session.subscribers.due:
            await self.session.stored()

    def _send_fix(self, phone: Client, spot: XY) -> None:
        lat, lng = self._frame.to_earth(*spot)
        heading, accuracy = self._rng.uniform(0, 359), self._rng.uniform(4, 10)
        phone.say(
            "location",
            position={"lat": lat, "lng": lng, "accuracyMeters": accuracy, "headingDegrees": heading},
        )

    def _press(self, act: inputs.Act) -> None:
        payload = {
            "targetId": act.target_id,
            "claimId": act.claim_id,
            "answer": act.answer,
            "params": act.params,
        }
        given = {key: value for key, value in payload.items() if value}
        self.phones[act.player_id].say(
            "action", actionId=act.verb, payload=given, id=self._rng.randbytes(6).hex()
        )


@asynccontextmanager
async def table_for(
    ruleset: Ruleset, players: int, subprotocol: str = SPLIT_SUBPROTOCOL
) -> AsyncIterator[Table]:
    """In the lobby, with everyone on the map."""
    with tempfile.TemporaryDirectory() as folder:
        table = Table(Path(folder), subprotocol)
        await table.open(ruleset)
        await table.join(players)
        await table.play_a_second(1)
        yield table
        await table.sessions.stop()


def ruleset_for(name: str) -> Ruleset:
    """A bundled game with no limit on players. `manhunt_drawn` has a drawn outline with a lake across it."""
    document: Any = deepcopy(dict(load_ruleset(name.removesuffix("_drawn")).document))
    if not document.get("extensions"):
        document.pop("maxPlayers", None)
    else:
        return load_ruleset(name)
    if name.endswith("_drawn"):
        area = document["map"]["zones"][0]
        area["shapes"] = [_wavy_outline(300, 150, (0, 0))]
        lake = {"id": "lake", "exclusion": True, "shapes": [_wavy_outline(60, 50, (100, 0))]}
        area["zones"] = [*area.get("zones", ()), lake]
    return parse_ruleset(json.dumps(document))


def _wavy_outline(corners: int, radius: float, center: XY) -> dict[str, object]:
    angles = [math.tau * corner / corners for corner in range(corners)]
    reaches = [radius * (1 + 0.15 * math.sin(5 * angle) + 0.03 * math.sin(31 * angle)) for angle in angles]
    points = [
        {"x": center[0] + reach * math.cos(angle), "y": center[1] + reach * math.sin(angle)}
        for angle, reach in zip(angles, reaches, strict=True)
    ]
    return {"kind": "polygon", "points": points}


@dataclass
class Usage:
    """In bytes a second."""

    phone: float
    """The mean of all phones, over the whole run."""
    busiest: float
    """The most that any one phone took over `WINDOW_SECONDS`."""
    console: float
    phone_keys: Counter[str]
    """Of that phone, in that time."""
    console_keys: Counter[str]


async def measure(
    name: str, players: int = 30, seconds: int = 300, fix_every: int = 2, subprotocol: str = SPLIT_SUBPROTOCOL
) -> Usage:
    """The time is shared equally between the game's phases."""
    ruleset = ruleset_for(name)
    async with table_for(ruleset, min(players, ruleset.spec.max_players or players), subprotocol) as table:
        clients, phases = [table.console, *table.phones.values()], ruleset.spec.phases
        table.session.submit(inputs.Start())
        await table.play_a_second(fix_every)
        heard: list[list[list[bytes]]] = []
        for client in clients:
            client.take()
        while len(heard) < seconds and table.session.game.running:
            if (due := len(heard) * len(phases) // seconds) > table.session.game.world.phase:
                table.session.submit(inputs.Correct("set_phase", {"phase": phases[due].id}))
            await table.play_a_second(fix_every)
            heard.append([client.take() for client in clients])
    console, *phones = zip(*heard, strict=True)
    sizes = [list(map(framed_size, phone)) for phone in phones]
    window = min(WINDOW_SECONDS, len(heard))
    most, phone, start = max(
        (sum(one[at : at + window]), phone, at)
        for phone, one in enumerate(sizes)
        for at in range(len(heard) - window + 1)
    )
    return Usage(
        phone=sum(map(sum, sizes)) / len(phones) / len(heard),
        busiest=most / window,
        console=sum(map(framed_size, console)) / len(heard),
        phone_keys=_by_key(phones[phone][start : start + window]),
        console_keys=_by_key(console),
    )


def _by_key(seconds: Any) -> Counter[str]:
    """Bytes a second, by the type of message or by the key of the snapshot."""
    sizes: Any = Counter()

    def add(prefix: str, edits: list[Any]) -> None:
        for name, change in zip(edits[::2], edits[1::2], strict=True):
            key = prefix + (KEYS[name] if isinstance(name, int) else name)
            if key == "you" and change[0] == 2:
                add("you.", change[1:])
            else:
                sizes[key] += (len(msgpack.encode([name, change])) - 1) / len(seconds)

    for data in (data for second in seconds for data in second):
        message = msgpack.decode(data)
        if isinstance(message, list) and is_toast(message):
            sizes["<toast>"] += len(data) / len(seconds)
        elif isinstance(message, list):
            add("", message)
        else:
            sizes[f"<{message.get('of', message['type'])}>"] += len(data) / len(seconds)
    return sizes


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=[*Library().ids(), "manhunt_drawn"])
    parser.add_argument("--players", type=int, default=30)
    parser.add_argument("--seconds", type=int, default=300)
    parser.add_argument("--fix-every", type=int, default=2)
    parser.add_argument("--subprotocol", default=SPLIT_SUBPROTOCOL)
    parser.add_argument("--keys", action="store_true", help="say which keys and messages take the bytes")
    given = parser.parse_args()
    print("| Game | A phone | Its busiest 30 s | A console |\n|---|---|---|---|")
    for name in given.games:
        usage = await measure(name, given.players, given.seconds, given.fix_every, given.subprotocol)
        print(f"| {name} | {usage.phone:,.0f} | {usage.busiest:,.0f} | {usage.console:,.0f} |", flush=True)
        for sizes in (usage.phone_keys, usage.console_keys) if given.keys else ():
            print("   ", ", ".join(f"{key} {size:.0f}" for key, size in sizes.most_common(9)))


if __name__ == "__main__":
    asyncio.run(main())
