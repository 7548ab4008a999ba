"""Two games differ only in a hidden player's cards, traps and movements between sightings."""

import random

import pytest

from tests.server.harness import Server, north
from tests.server.session.test_hidden_state import Eavesdropper

RULES = """
name: Fugitive
version: 1
teams: [{id: police}, {id: fugitive}]
map: {zones: [{id: field, placeable: true, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 500}]}]}
visibility: [{target: other.teamId == 'fugitive', visible: false}]
theme: {zones: [{zoneTag: decoy, when: same.teamId == 'police', visible: false}]}
decks: [{id: tricks, cards: [{id: mask, count: 9}, {id: cloak, count: 9}, {id: wig, count: 9}]}]
interactions:
  - {verb: draw, target: self}
  - {verb: trap, target: self, params: [{id: really, type: number}]}
  - {verb: show, target: self}
  - {verb: keep, target: self, params: [{id: card, type: choice, from: drawn, deck: tricks}]}
  - {verb: search, target: self, params: [{id: where, type: choice, from: zones}]}
  - {verb: defuse, target: zone, zoneTag: trap}
  - {verb: arrest}
rules:
  - id: draw
    when: {kind: interaction, verb: draw}
    do: {kind: draw_cards, deck: tricks, to: same, count: 3, keep: 1}
  - id: trap
    when: {kind: interaction, verb: trap}
    if: params.really
    do:
      - {kind: make_zone, at: same, radius: 450, tags: trap, forMs: 9000, visibleTo: same.team}
      - {kind: make_zone, at: same, radius: 20, tags: decoy}
  - id: show
    when: {kind: interaction, verb: show}
    do:
      - {kind: reveal, who: same, to: any, live: false, trail: 2}
      - {kind: make_zone, at: same, radius: 30, name: Seen}
objectives:
  - {when: game.elapsedMs % 2000 == 0, text: Defuse, navigation: {target: {kind: zone, zoneTag: trap}}}
  - {text: Chase, navigation: {target: {kind: player}}}
"""


async def play(folder, script_seed, secret_seed):
    """What the viewer and the fugitive were each sent. Only `secret` may differ between two runs."""
    script, secret = random.Random(script_seed), random.Random(secret_seed)
    async with Server() as server:
        game = await (await server.start(folder)).host(ruleset=None, source=RULES)
        fugitive, viewer = Eavesdropper(game, "Fay", "fugitive"), Eavesdropper(game, "Vic", "police")
        target = {"byId": "p1"}

        async def act(who, verb, **payload):
            await who.send("action", actionId=verb, payload=payload)
            await game.tick()

        def put(meters):
            return game.command("correct", kind="put", target=target, position=north(meters))

        async def be_sighted():
            await put(script.uniform(80, 400))
            await act(fugitive, "show")
            await put(secret.uniform(80, 400))

        async def be_given_a_card():
            card = secret.choice(["mask", "cloak", "wig"])
            given = await game.command(
                "correct", kind="give_card", target=target, deckId="tricks", cardId=card
            )
            await game.command("undo", seq=given["seq"])

        moves = [
            be_sighted,
            be_given_a_card,
            lambda: put(secret.uniform(80, 400)),
            lambda: act(fugitive, "trap", params={"really": secret.randrange(2)}),
            lambda: act(viewer, "defuse"),
            lambda: act(viewer, "arrest", targetId="p1"),
            lambda: act(viewer, "search", params={"where": "zone-"}),
            lambda: act(viewer, "keep", params={"card": "mask"}),
            viewer.connect,
        ]
        for one, spot in (fugitive, 100), (viewer, 0):
            await one.connect()
            await one.send("location", position=north(spot))
        await game.command("start")
        await act(fugitive, "draw")
        for move in script.sample(moves * 3, k=len(moves) * 3):
            await move()
            await fugitive.listen()
            await viewer.listen()
        return viewer.transcript, fugitive.transcript


@pytest.mark.parametrize("seed", range(2))
async def test_a_viewer_is_sent_the_same_whatever_cards_and_zones_another_has(tmp_path, seed):
    viewer, fugitive = await play(tmp_path / "one", seed, secret_seed=100 + seed)
    same_viewer, other_fugitive = await play(tmp_path / "other", seed, secret_seed=200 + seed)
    assert fugitive != other_fugitive
    assert all(key in str(viewer) for key in ("trail", "Seen"))
    assert viewer == same_viewer
