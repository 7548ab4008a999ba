"""A session of one of the bundled games, with sockets that need no network."""

import json
from contextlib import asynccontextmanager

import msgpack

from tests.fuzz.mutation import as_json
from tests.server.harness import PARK, north
from wage.ruleset import Library
from wage.server.ws.connection import Connection

GAMES = Library().ids()


def as_msgpack(data):
    """What msgpack cannot hold is sent as the nearest thing that it can."""
    return msgpack.packb(data, unicode_errors="surrogatepass", default=lambda _: 2**64 - 1)


class Socket:
    buffered = 0

    def __init__(self, server, trial):
        self.subprotocol = trial.luck.choice([None, "wage.msgpack", "wage.changes", "wage.changes.2"])
        self.encode = as_msgpack if self.subprotocol else as_json
        self.latest, self._trial = {}, trial
        self.connection = Connection(self, server.sessions, "127.0.0.1")

    def say(self, message):
        self.connection.received(self.encode(message))

    def send(self, data):
        message = msgpack.unpackb(data, strict_map_key=False) if self.subprotocol else json.loads(data)
        if isinstance(message, dict):
            self.latest[message["type"]] = message
            if message["type"] in ("error", "ack"):
                self._trial.saw(message.get("code", "ok"))

    def close(self):
        pass

    abort = close


@asynccontextmanager
async def session_with_clients(server, trial, start=True):
    """The session, then four phones near each other and a console."""
    game = await server.host(ruleset=trial.luck.choice(GAMES), placement=PARK)
    sockets = [Socket(server, trial) for _ in range(5)]
    try:
        for number, phone in enumerate(sockets[:-1]):
            phone.say({"type": "join", "sessionId": game.code, "invite": game.invite, "name": f"P{number}"})
            phone.say({"type": "location", "position": north(2 * number)})
        sockets[-1].say({"type": "spectate", "sessionId": game.code, "token": game.token})
        if start:
            await game.attempt("start")
        await game.tick()
        yield game, sockets
        await game.tick(2)
    finally:
        for socket in sockets:
            socket.connection.closed()
        await server.sessions.delete(game.code, game.token)


def names_in(game, luck):
    """Something of each sort that a message may name in this game."""
    play = game.session.game.play
    spec, world = play.rules.spec, play.world
    sorts = {
        "player": world.players,
        "team": world.teams,
        "zone": play.layout.zones,
        "item": world.items,
        "target": [*world.players, *world.items, *play.layout.zones],
        "kind": play.rules.item_types,
        "verb": [one.verb for one in spec.interactions],
        "class": [one.id for one in spec.bots],
        "phase": [one.id for one in spec.phases],
        "option": world.options,
        "key": [key for player in world.players.values() for key in player.state],
        "claim": [claim.id for claim in world.claims],
    }
    return {sort: luck.choice(list(names) or ["none"]) for sort, names in sorts.items()}
