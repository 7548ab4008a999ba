"""Two games differ only in where a hidden player is, and in their private state. A viewer cannot tell."""

import json
import random
from pathlib import Path

import pytest

from tests.server.harness import Server, north

GHOSTS = (Path(__file__).parents[1] / "ghosts.yaml").read_text()
FAR = (80, 480)  # Out of range, and in or out of the crypt, the field and the band of a close call.


class Eavesdropper:
    """A phone that keeps all that it is sent over any socket: each delta, and the snapshot it gives."""

    subprotocol = "wage.changes.2"

    def __init__(self, game, name, team):
        self.game, self.name, self.team, self.token, self.messages = game, name, team, None, []

    async def connect(self):
        fields = {"token": self.token, "lastEvent": 0} if self.token else {"teamId": self.team}
        self.phone = await self.game.request_join(
            self.name, self.subprotocol, invite=self.game.invite, **fields
        )
        self.id, self.token = self.phone.answer["playerId"], self.phone.answer["token"]
        self.messages.append(self.phone.answer)
        await self.listen()

    async def send(self, type, **fields):
        await self.phone.send(type, **fields)
        await self.listen()

    async def listen(self):
        self.messages += await self.phone.heard()

    @property
    def transcript(self):
        return json.loads(json.dumps(self.messages).replace(self.token, "").replace(self.game.code, ""))


async def play(folder, script_seed, secret_seed):
    """What the viewer and the ghost were each sent. Only `secret` may differ between two runs."""
    script, secret = random.Random(script_seed), random.Random(secret_seed)
    async with Server() as server:
        game = await (await server.start(folder)).host(ruleset=None, source=GHOSTS)
        everyone = ghost, friend, viewer = [
            Eavesdropper(game, *who) for who in [("Gus", "dead"), ("Fay", "living"), ("Vic", "living")]
        ]
        target, spot, undoable = {"byId": "p1"}, secret.uniform(*FAR), []

        async def haunt():
            nonlocal spot
            spot = secret.choice([spot, min(max(spot + secret.uniform(-10, 10), FAR[0]), FAR[1]), 300])
            accuracy, heading = secret.choice([3, 20, 90]), secret.randrange(360)
            await ghost.send(
                "location", position=north(spot) | {"accuracyMeters": accuracy, "headingDegrees": heading}
            )

        async def correct():
            fields = script.choice(
                [
                    {"kind": "set_state", "key": "power", "value": secret.randrange(6)},
                    {"kind": "set_state", "key": secret.choice(["mood", "aura"]), "value": secret.random()},
                    {"kind": "put", "position": north(secret.uniform(*FAR))},
                    {"kind": "give_item", "itemKind": "relic"},
                    {"kind": "place_item", "itemKind": "relic"},
                ]
            )
            undoable.append((await game.command("correct", target=target, **fields))["seq"])

        async def undo():
            if undoable:
                await game.command("undo", seq=undoable.pop(script.randrange(len(undoable))))

        async def probe():
            verb, whom = (
                script.choice(["banish", "duel", "take", "confirm", "grab"]),
                script.choice(["p1", "p2", None]),
            )
            await viewer.send("action", actionId=verb, id=len(viewer.messages), payload={"targetId": whom})

        moves = [
            haunt,
            haunt,
            correct,
            undo,
            probe,
            probe,
            game.tick,
            game.tick,
            viewer.connect,
            lambda: viewer.send("location", position=north(script.uniform(-8, 8))),
            lambda: ghost.send("action", actionId="brood"),
            lambda: ghost.send("chat", text=f"I am at {spot}", channel=script.choice(["team", "gm"])),
            lambda: ghost.send("sos", position=north(spot)),
            lambda: friend.send("chat", text="Anyone?", channel=script.choice(["team", "all"])),
        ]
        await ghost.connect()
        await ghost.send("location", position=north(spot))
        await friend.connect()
        await friend.send("location", position=north(3))
        await viewer.connect()
        await game.command("start")
        for move in script.choices(moves, k=70):
            await move()
            for one in everyone:
                await one.listen()
        await game.command("end")
        await viewer.connect()
        return viewer.transcript, ghost.transcript


@pytest.mark.parametrize("seed", range(6))
async def test_a_viewer_is_sent_the_same_whatever_a_hidden_player_hides(tmp_path, seed, monkeypatch):
    monkeypatch.setattr(Eavesdropper, "subprotocol", "wage.changes.2" if seed % 2 else "wage.msgpack")
    viewer, ghost = await play(tmp_path / "one", seed, secret_seed=100 + seed)
    same_viewer, other_ghost = await play(tmp_path / "other", seed, secret_seed=200 + seed)
    assert ghost != other_ghost
    assert {message["type"] for message in viewer} >= {"welcome", "chat_history", "world", "error", "event"}
    assert viewer == same_viewer


async def grab_blindly(folder, script_seed, meters, denies):
    """What the viewer was sent, and how often the ghost was asked."""
    script = random.Random(script_seed)
    async with Server() as server:
        game = await (await server.start(folder)).host(ruleset=None, source=GHOSTS)
        ghost, viewer = Eavesdropper(game, "Gus", "dead"), Eavesdropper(game, "Vic", "living")
        for one, spot in (ghost, meters), (viewer, 0):
            await one.connect()
            await one.send("location", position=north(spot))
        await game.command("start")

        async def answer():
            # Either is one accepted input, so that the numbers in the viewer's acks stay the same.
            await ghost.send("action", actionId="deny" if denies else "nothing")
            if ghost.messages[-1]["type"] == "error":
                await ghost.send("location", position=north(meters))

        def grab(whom):
            payload = {"targetId": whom}
            return lambda: viewer.send("action", actionId="grab", id=len(viewer.messages), payload=payload)

        moves = [grab(None), grab(None), grab("p1"), answer, game.tick, game.tick, viewer.connect]
        for move in script.choices(moves, k=40):
            await move()
            await ghost.listen()
            await viewer.listen()
        return viewer.transcript, json.dumps(ghost.transcript).count('"closeCall"')


@pytest.mark.parametrize("seed", range(4))
async def test_a_presser_is_sent_the_same_whether_a_hidden_player_was_asked_or_not(tmp_path, seed):
    viewer, asked = await grab_blindly(tmp_path / "near", seed, 100, denies=seed % 2)
    same_viewer, not_asked = await grab_blindly(tmp_path / "far", seed, 300, denies=seed % 2)
    assert asked > not_asked == 0
    assert viewer == same_viewer
