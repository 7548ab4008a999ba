"""Undo and redo of changes to the venue."""

import random

import pytest

from tests.server.harness import PARK, north
from tests.server.restarts import on
from wage import Game, inputs, load_ruleset
from wage.engine.handlers.map_history import MAX_STEPS, MAX_STORED_VALUES
from wage.journal import replay

TRIANGLE = [north(0), north(150), {"lat": PARK["lat"], "lng": PARK["lng"] + 0.002}]
FAR = {"lat": 48.85, "lng": 2.35}
EDITS = {
    "move the map": ("place", north(40)),
    "turn the map": ("place", {**PARK, "rotationDegrees": 90}),
    "resize the map": ("place", {**PARK, "scale": 2}),
    "move Checkpoint 1": ("place", {**north(9), "zoneId": "one"}),
    "redraw Park": ("set_zone", {"zoneId": "park", "outline": TRIANGLE}),
    "rename Checkpoint 2": ("set_zone", {"zoneId": "two", "name": "Oak"}),
    "change the clue of Checkpoint 3": ("set_zone", {"zoneId": "three", "challenge": None}),
    "add Checkpoint 7": ("add_zone", {"copyOf": "four"}),
    "remove Checkpoint 5": ("remove_zone", {"zoneId": "five"}),
}


@pytest.fixture
async def hunt(server):
    return await server.host(ruleset="scavenger_hunt")


async def venue(game):
    return (await game.overview())["setup"]["venue"]


async def ground(game):
    """The host's setup, less the labels of undo and redo."""
    setup = (await game.overview())["setup"]
    return {**setup, "venue": {**setup["venue"], "undo": None, "redo": None}}


@pytest.mark.parametrize(("label", "edit"), [*EDITS.items(), ("move the map", ("place", FAR))])
async def test_each_kind_of_change_is_one_named_step(hunt, label, edit):
    before = await ground(hunt)
    await hunt.command(edit[0], **edit[1])
    after = await ground(hunt)
    assert after != before
    assert (await venue(hunt))["undo"] == label
    await hunt.command("undo_map")
    assert await ground(hunt) == before
    assert (await venue(hunt))["redo"] == label
    assert await hunt.refusal("undo_map") == "nothing_to_undo"
    await hunt.command("redo_map")
    assert await ground(hunt) == after
    assert await hunt.refusal("redo_map") == "nothing_to_redo"


@pytest.mark.parametrize("seed", range(3))
async def test_any_mix_of_edits_undos_and_redos_matches_a_list_of_maps_and_replays(hunt, seed):
    rng, maps, at = random.Random(seed), [await ground(hunt)], 0
    edits = [*EDITS.values(), ("place", FAR), ("set_zone", {"zoneId": "park", "outline": None})]
    for _ in range(40):
        kind, fields = rng.choice([*edits, *[("undo_map", {})] * 6, *[("redo_map", {})] * 3])
        steps = len(hunt.session.game.world.map_undo)
        await hunt.attempt(kind, **fields)
        if kind.endswith("_map"):
            at = min(max(at + (1 if kind == "redo_map" else -1), 0), len(maps) - 1)
        elif len(hunt.session.game.world.map_undo) > steps:
            maps, at = [*maps[: at + 1], await ground(hunt)], at + 1
        assert await ground(hunt) == maps[at]
    assert replay(hunt.journal()).save() == hunt.session.game.save()


async def test_commands_with_one_step_number_are_undone_together(hunt):
    before = await ground(hunt)
    for kind, fields in [("place", FAR), *EDITS.values()]:
        await hunt.command(kind, **fields, step=7)
    assert (await venue(hunt))["undo"] == "move the map and 8 more changes"
    await hunt.command("undo_map")
    assert await ground(hunt) == before


async def test_a_refused_or_empty_edit_keeps_the_redo(hunt):
    await hunt.command("remove_zone", zoneId="one")
    await hunt.command("undo_map")
    assert await hunt.refusal("remove_zone", zoneId="park") == "zone_required"
    await hunt.command("place", **PARK)
    assert (await venue(hunt))["redo"] == "remove Checkpoint 1"


async def test_the_first_placement_is_undone_in_the_lobby_alone(server):
    game = await server.host(ruleset="tag", placement=None)
    for name in ("Ann", "Bob", "Cy"):
        await game.phone(name)
    await game.command("place", **PARK)
    await game.command("undo_map")
    assert (await game.overview())["setup"]["placement"] is None
    await game.command("redo_map")
    await game.command("add_zone", name="Oak")
    await game.command("start")
    assert await game.refusal("undo_map") == "not_stopped"
    await game.command("pause")
    await game.command("undo_map")
    assert await game.refusal("undo_map") == "nothing_to_undo"
    await game.command("resume")
    await game.tick()


def test_the_history_is_bounded_and_is_part_of_the_saved_state():
    game = Game(load_ruleset("tag"))
    for given in [inputs.Anchor(51, 0), *(inputs.Place(x, 0, step=x) for x in range(MAX_STEPS + 20))]:
        assert game.apply(given) is None
    game.restore(game.save())
    assert sum(game.apply(inputs.UndoMap()) is None for _ in range(MAX_STEPS + 20)) == MAX_STEPS
    for step in range(1, 15):
        ring = [*((x, x % 2) for x in range(999)), (0, 50 + step)]
        assert game.apply(inputs.SetZone("field", outline=[[ring]], step=step)) is None
    assert 1 < len(game.world.map_undo) <= MAX_STORED_VALUES // 1000


async def test_the_history_and_a_saved_name_outlast_a_crash(server, hunt, crash):
    before = await ground(hunt)
    await hunt.command("remove_zone", zoneId="one")
    await hunt.command("remove_zone", zoneId="two")
    await hunt.command("undo_map")
    await hunt.save_as("lake", name="Lake")
    hunt = on(await crash(server), hunt)
    assert (await venue(hunt))["redo"] == "remove Checkpoint 2"
    await hunt.command("undo_map")
    after = await ground(hunt)
    assert (after["venue"], after["name"]) == (before["venue"], "Lake")
