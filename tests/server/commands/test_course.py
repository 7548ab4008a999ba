"""Setting a whole course, and editing its checkpoints."""

import random

import pytest

from tests.server.harness import PARK, north
from wage import GM
from wage.journal import replay
from wage.results import anonymise

TRAIL = """
name: Trail
version: 1
minPlayers: 1
map:
  zones:
    - id: park
      placeable: true
      shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 100}]
      zones:
        - id: oak
          name: Oak
          tags: [checkpoint]
          state: {points: 5, lit: true}
          shapes: [{kind: circle, center: {x: 0, y: 50}, radius: 15}]
          challenge: {prompt: Bark?, answers: [tree], hint: Look up, qr: true}
        - {id: elm, name: Elm, tags: [checkpoint], shapes: [{kind: circle, center: {x: 9, y: 0}, radius: 15}]}
interactions: [{verb: check_in, target: zone, zoneTag: checkpoint}]
rules:
  - id: score
    when: {kind: interaction, verb: check_in}
    do: [{kind: set_state, target: same, key: score, value: {ref: zone.state.points}}]
"""
RACE = (
    TRAIL.replace(
        "      zones:\n",
        """      zones:
        - {id: start, tags: [start], shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 10}]}
        - {id: finish, tags: [finish], shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 10}]}
""",
    )
    + "options: [{id: course, type: choice, choices: [line, score], default: line}]\n"
)
PARIS = {"lat": 48.85, "lng": 2.35}
COURSE = [
    {"name": "Pond", **north(300), "question": "Which bird?", "answers": ["Heron"], "points": 7, "qr": True},
    {"name": "Gate", **north(600), "radius": 30},
    {"name": "Bench", **north(900), "clue": "Sit down"},
]
LOOP = [{"name": "S1", **PARK, "role": "start"}, *COURSE, {"name": "F1", **PARK, "role": "finish"}]


@pytest.fixture
async def trail(server):
    return await server.host(ruleset=None, source=TRAIL)


async def setup_of(game):
    """Less the labels of undo and redo."""
    setup = (await game.overview())["setup"]
    return {**setup, "venue": {**setup["venue"], "undo": None, "redo": None}}


async def course(game):
    return {zone["name"]: zone for zone in (await setup_of(game))["venue"]["zones"] if "checkpoint" in zone}


def position(zone):
    return {key: pytest.approx(zone["placement"][key], abs=1e-6) for key in ("lat", "lng")}


def is_inside_the_play_area(game):
    area = game.session.game.play.layout.play_area
    return all(area.region.covers(zone.region.center) for zone in area.children)


@pytest.mark.parametrize("placement", [None, PARIS, {**PARK, "rotationDegrees": 40, "scale": 2}])
async def test_a_course_lies_where_it_says_wherever_the_map_was_and_is_one_step(server, placement):
    game = await server.host(ruleset=None, source=TRAIL, placement=placement)
    before = await setup_of(game)
    await game.command("set_course", checkpoints=COURSE)
    zones, after = await course(game), await setup_of(game)
    assert [*zones] == ["Pond", "Gate", "Bench"]
    assert [position(zone) for zone in zones.values()] == [north(300), north(600), north(900)]
    assert [zone["checkpoint"]["radius"] for zone in zones.values()] == [15, 30, 15]
    assert [zone["checkpoint"]["points"] for zone in zones.values()] == [7, None, None]
    assert (zones["Pond"]["challenge"]["answers"], zones["Gate"]["challenge"]) == (["Heron"], None)
    assert is_inside_the_play_area(game)
    assert (await game.overview())["setup"]["venue"]["undo"] == "replace the course"
    await game.command("undo_map")
    assert await setup_of(game) == before
    await game.command("redo_map")
    assert await setup_of(game) == after


async def test_a_second_import_keeps_the_printed_code_of_a_checkpoint_with_the_same_name(trail):
    await trail.command("set_course", checkpoints=COURSE)
    code = (await course(trail))["Pond"]["challenge"]["code"]
    await trail.command("set_course", checkpoints=[{**COURSE[0], "name": "Weir"}, {**COURSE[0], **north(9)}])
    zones = await course(trail)
    assert zones["Pond"]["challenge"]["code"] == code != zones["Weir"]["challenge"]["code"]
    assert len(trail.session.game.world.venue.added) == 2


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        ({"question": "Why?"}, '"Bad": a challenge needs answers'),
        ({"answers": ["a"], "choices": ["b", "c"]}, "not one of the choices"),
        ({"lat": PARK["lng"], "lng": PARK["lat"]}, "km from the rest of the course"),
        ({"name": " "}, "name has from 1 to 60"),
    ],
)
async def test_one_bad_checkpoint_is_named_and_nothing_changes(server, bad, message):
    game = await server.host(ruleset=None, source=TRAIL, placement=None)
    before = game.session.game.save()
    refused = await game.attempt("set_course", checkpoints=[{"name": "Bad", **PARK, **bad}, *COURSE])
    assert message in refused.json()["error"]["message"]
    assert game.session.game.save() == before


async def test_a_game_without_checkpoints_takes_no_course(server):
    game = await server.host(ruleset="tag")
    assert await game.refusal("set_course", checkpoints=COURSE) == "bad_course"
    assert "takesCourse" not in (await setup_of(game))["venue"]


async def test_start_and_finish_are_zones_of_their_own_only_in_a_game_that_has_them(server, trail):
    await trail.command("set_course", checkpoints=LOOP, kind="score")
    assert [*await course(trail)] == ["S1", "Pond", "Gate", "Bench"]

    race = await server.host(ruleset=None, source=RACE)
    await race.command("set_course", checkpoints=LOOP, kind="score")
    roles = [(name, zone["checkpoint"]["role"]) for name, zone in (await course(race)).items()]
    assert (roles[0], roles[1], roles[-1]) == (("S1", "start"), ("Pond", "control"), ("F1", "finish"))
    assert race.session.game.world.options == {"course": "score"}
    await race.command("add_checkpoint", **north(5), name="Last")
    assert [*await course(race)][-2:] == ["Last", "F1"]
    assert await race.refusal("order_checkpoint", zoneId="finish", before="start") == "bad_course"
    for _ in range(2):
        await race.command("undo_map")
    assert race.session.game.world.options == {"course": "line"}

    await race.command("set_course", checkpoints=COURSE)
    zones = await course(race)
    assert [position(zones[name]) for name in ("Start", "Finish")] == [north(300), north(900)]


async def test_two_hosts_who_edit_different_fields_of_one_checkpoint_keep_both(trail):
    code = (await course(trail))["Oak"]["challenge"]["code"]
    await trail.command(
        "set_checkpoint", zoneId="oak", challenge={"answers": ["3"], "tolerance": 1}, radius=25
    )
    await trail.command("set_checkpoint", zoneId="oak", challenge={"hint": "", "attempts": 2}, **north(70))
    oak = (await course(trail))["Oak"]
    expected = {"prompt": "Bark?", "answers": ["3"], "tolerance": 1, "attempts": 2, "qr": True, "code": code}
    assert oak["challenge"] == expected
    assert (oak["checkpoint"], position(oak)) == ({"role": "control", "radius": 25, "points": 5}, north(70))


async def test_an_edit_of_a_removed_checkpoint_never_reaches_a_newer_one(trail):
    first = (await trail.command("add_checkpoint", **north(10)))["zoneId"]
    await trail.command("undo_map")
    second = (await trail.command("add_checkpoint", **north(20)))["zoneId"]
    assert (await course(trail))["Checkpoint 3"]["id"] == second
    assert await trail.refusal("set_checkpoint", zoneId=first, name="Late") == "unknown_zone"


async def test_the_rules_read_edited_points_and_the_new_order(trail):
    def live():
        zones = trail.session.game.play.layout.with_tag("checkpoint")
        return [(zone.id, zone.order, zone.state) for zone in zones]

    await trail.command("set_checkpoint", zoneId="oak", points=None)
    await trail.command("set_checkpoint", zoneId="elm", points=9)
    await trail.command("order_checkpoint", zoneId="elm", before="oak")
    assert live() == [("elm", 1, {"points": 9}), ("oak", 2, {"lit": True})]
    for _ in range(3):
        await trail.command("undo_map")
    assert live() == [("oak", 1, {"points": 5, "lit": True}), ("elm", 2, {})]


async def test_a_round_play_area_grows_to_a_checkpoint_and_a_drawn_boundary_does_not(trail):
    await trail.command("add_checkpoint", **north(700))
    assert is_inside_the_play_area(trail)
    corners = [(north(meters)["lat"], PARK["lng"] + east) for meters in (0, 999) for east in (-0.01, 0.01)]
    outline = [{"lat": corners[i][0], "lng": corners[i][1]} for i in (0, 1, 3, 2)]
    await trail.command("set_zone", zoneId="park", outline=outline)
    await trail.command("set_course", checkpoints=COURSE)
    await trail.command("add_checkpoint", **north(1200))
    assert (await setup_of(trail))["venue"]["zones"][0]["redrawn"]
    assert not is_inside_the_play_area(trail)


async def test_an_empty_course_cannot_start_and_its_first_checkpoint_places_the_map(server):
    game = await server.host(ruleset=None, source=TRAIL, placement=None)
    await game.command("set_course", checkpoints=[])
    await game.command("add_checkpoint", **PARIS)
    assert position((await course(game))["Checkpoint 1"]) == PARIS
    await game.command("set_course", checkpoints=[])
    assert "Add a checkpoint." in [problem["message"] for problem in (await game.world())["problems"]]


async def test_a_full_course_takes_no_more_checkpoints_but_still_takes_a_landmark(trail):
    await trail.command("set_course", checkpoints=[{"name": f"{n}", **north(n * 9)} for n in range(500)])
    assert await trail.refusal("add_checkpoint", **PARK) == "too_many_zones"
    await trail.command("add_zone", name="Toilets")


async def test_a_saved_venue_and_the_next_game_have_the_same_course(server, trail):
    def facts(zones):
        return [(name, zone["checkpoint"], zone["challenge"]) for name, zone in zones.items()]

    await trail.command("set_course", checkpoints=COURSE)
    await trail.command("order_checkpoint", zoneId=(await course(trail))["Pond"]["id"])
    prepared = facts(await course(trail))
    await trail.save_as("lake")
    assert facts(await course(await server.host(ruleset="lake", placement=None))) == prepared
    await trail.command("next_game")
    assert facts(await course(trail)) == prepared


@pytest.mark.parametrize("seed", range(2))
async def test_any_mix_of_edits_and_undos_replays_and_has_an_anonymous_copy(trail, seed, tmp_path):
    rng, maps, at = random.Random(seed), [await setup_of(trail)], 0
    for number in range(50):
        ids = [zone["id"] for zone in (await course(trail)).values()] or ["none"]
        one, secret = {"zoneId": rng.choice(ids)}, {"prompt": f"Secret {number}", "answers": ["Heron"]}
        kind, fields = rng.choice(
            [
                ("set_course", {"checkpoints": rng.sample(COURSE, 2)}),
                ("add_checkpoint", {**north(number * 9), "name": f"Secret {number}"}),
                ("set_checkpoint", {**one, "challenge": secret, "points": number}),
                ("set_checkpoint", {**one, **north(-number * 9)}),
                ("set_zone", {**one, "challenge": secret}),
                ("order_checkpoint", {**one, "before": rng.choice([*ids, None])}),
                ("remove_zone", one),
                *[("undo_map", {})] * 3,
                ("redo_map", {}),
            ]
        )
        steps = len(trail.session.game.world.map_undo)
        await trail.attempt(kind, **fields)
        if kind.endswith("_map"):
            at = min(max(at + (1 if kind == "redo_map" else -1), 0), len(maps) - 1)
        elif len(trail.session.game.world.map_undo) > steps:
            maps, at = [*maps[: at + 1], await setup_of(trail)], at + 1
        assert await setup_of(trail) == maps[at]
    assert replay(trail.journal()).save() == trail.session.game.save()
    (path := tmp_path / "copy.wage").write_bytes(anonymise(trail.journal().read_bytes()))
    copy = replay(path)
    assert [zone["id"] for zone in copy.setup(GM)["venue"]["zones"]] == [
        zone["id"] for zone in maps[at]["venue"]["zones"]
    ]
    assert not any(text in copy.save() for text in (b"Secret", b"Heron", b"Pond", b"Sit down"))
