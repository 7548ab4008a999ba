"""Two games differ only in what `visibleTo` keeps to the red team, and in its holds. Blue cannot tell."""

import json
import random

import pytest

from tests.server.harness import Server, north
from tests.server.session.test_hidden_state import Eavesdropper

AMBUSH = """
name: Ambush
version: 1
teams: [{id: red}, {id: blue}]
visibility: [{teamRelation: enemy, visible: false}]
map:
  zones:
    - {id: field, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 500}]}
    - id: den
      name: Den %(number)s
      tags: shelter
      visibleTo: red
      challenge: {qr: true}
      shapes: [{kind: circle, center: {x: 0, y: %(north)s}, radius: 30}]
      zones: [{id: bed, tags: shelter, shapes: [{kind: circle, center: {x: 0, y: %(north)s}, radius: 25}]}]
itemTypes: [{kind: mine}, {kind: key, visibleTo: red}]
items: [{kind: key, spawnZoneId: bed}]
interactions:
  - {verb: rest, target: zone, zoneTag: shelter}
  - {verb: lift, target: worldItem, rangeMeters: 60}
  - {verb: lay, target: self, initiatorFilters: "same.teamId == 'red'", params: [{id: at, type: spot}]}
  - {verb: stalk, rangeMeters: 60, holdMs: 60000, initiatorFilters: "same.teamId == 'red'"}
rules:
  - id: laid
    when: {kind: interaction, verb: lay}
    do:
      - {kind: spawn_item, item: mine, at: same, visibleTo: same.team}
      - {kind: place_marker, at: {ref: params.at}, label: "%(number)s", visibleTo: same.team}
      - {kind: place_marker, at: field, label: Something stirs, forMs: 2000}
route: [{zoneTag: shelter, verb: rest}]
objectives:
  - {when: game.elapsedMs %% 3000 == 0, text: Go, navigation: {target: {kind: marker}}}
  - {when: game.elapsedMs %% 3000 == 1000, text: Go, navigation: {target: {kind: itemKind, itemKind: mine}}}
  - {text: "Go to {zone.name}", navigation: {target: {kind: zone, zoneTag: shelter}}}
"""


async def play(folder, script_seed, secret_seed):
    """What blue and red were each sent. Only `secret` may differ between two runs."""
    script, secret = random.Random(script_seed), random.Random(secret_seed)
    source = AMBUSH % {"number": secret_seed, "north": 0 if secret_seed % 2 else 300}
    async with Server() as server:
        game = await (await server.start(folder)).host(ruleset=None, source=source)
        red, blue = Eavesdropper(game, "Rae", "red"), Eavesdropper(game, "Bo", "blue")
        for one, meters in (red, secret.uniform(-40, 40)), (blue, 0):
            await one.connect()
            await one.send("location", position=north(meters))
        await game.command("start")

        async def lay():
            await red.send(
                "action", actionId="lay", payload={"params": {"at": north(secret.uniform(-99, 99))}}
            )
            await game.tick()

        async def probe():
            verb, target = script.choice(["rest", "lift"]), script.choice(["den", "bed", "mine", None])
            if target == "mine":
                target = next(iter(game.session.game.world.items))
            await blue.send("action", actionId=verb, id=len(blue.messages), payload={"targetId": target})

        await lay()
        # Either is one accepted input, so that the numbers in blue's messages stay the same.
        if secret_seed % 2:
            await red.send("action", actionId="stalk")
            assert game.session.game.world.holds
        else:
            await red.send("location", position=north(1))
        for move in script.choices([lay, probe, probe, game.tick, blue.connect], k=25):
            await move()
            await red.listen()
            await blue.listen()
        return blue.transcript, red.transcript


@pytest.mark.parametrize("seed", range(2))
async def test_a_team_is_sent_the_same_whatever_the_other_keeps_to_itself(tmp_path, seed):
    blue, red = await play(tmp_path / "one", seed, secret_seed=101)
    same_blue, other_red = await play(tmp_path / "other", seed, secret_seed=202)
    assert "Den 101" in json.dumps(red)
    assert "Something stirs" in json.dumps(blue)
    assert red != other_red
    assert blue == same_blue
