"""Someone whom a rule has finished keeps their result, and is tracked only when a host needs to find them."""

import pytest

from tests.server.harness import PARK, north

RACE = """
name: Race
version: 1
latecomers: open
gps: {holdOnOutage: true, maxSpeedMps: 1000}
map:
  zones:
    - {id: park, placeable: true, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 300}]}
    - {id: goal, shapes: [{kind: circle, center: {x: 0, y: 100}, radius: 20}]}
scoring: {key: time, order: low, unscored: unranked}
interactions: [{verb: again, target: self, while: finished}]
rules:
  - id: home
    when: {kind: in_zone, who: any, zoneId: goal}
    do:
      - {kind: set_state, target: same, key: time, value: {ref: game.elapsedMs}}
      - {kind: finish, target: same}
  - {id: again, when: {kind: interaction, verb: again}, do: {kind: return_to_play, target: same}}
"""


@pytest.fixture
async def race(server):
    """Ann has finished, and Bob has not."""
    game = await server.host(ruleset=None, source=RACE)
    ann, bob = await game.under_way()
    await game.tick()
    await ann.walk_to(north(100))
    await game.tick()
    assert await game.roster("finished") == [True, None]
    return game, ann, bob


async def test_their_positions_are_neither_shown_nor_stored_and_their_silence_raises_no_alert(race):
    game, ann, bob = race
    size = game.journal().stat().st_size
    await ann.walk_to(north(120))
    await game.session.outbox.stored()
    assert game.journal().stat().st_size == size
    console = await game.console()
    for _ in range(8):
        await bob.walk_to(north(5))
        await game.tick(5)
    shown = await game.player(ann)
    assert (shown["position"], shown["lastFix"], shown["stale"]) == (None, None, False)
    assert await console.heard("alert") == []


async def test_a_recall_finds_them_and_the_game_resumes_without_them(race):
    game, ann, _ = race
    await game.command("recall", **PARK)
    await ann.walk_to(north(150))
    assert (await game.player(ann))["position"] == pytest.approx(north(150))
    await game.command("resume")
    await game.tick()
    assert (await game.player(ann))["position"] is None


@pytest.mark.parametrize("runs_again", [False, True])
async def test_they_win_although_they_have_left(race, runs_again):
    game, ann, _ = race
    if runs_again:
        assert (await ann.act("again", 1))["type"] == "ack"
        await game.tick()
        assert await game.roster("finished") == [None, None]
    await ann.send("leave")
    await ann.closed()
    await game.tick(3)
    await game.command("end")
    results = (await game.request("GET", "/results")).json()
    rows = [(one["name"], one["score"], one["rank"], one["won"]) for one in results["players"]]
    assert rows == [("Ann", 2000, 1, True), ("Bob", None, None, False)]


async def test_a_latecomer_needs_no_approval_unless_the_host_asks_for_that(race):
    game, _, _ = race
    assert (await game.request_join("Cy")).answer["type"] == "welcome"
    await game.command("admission", mode="approve")
    assert (await game.request_join("Di")).answer["type"] == "waiting"
