"""`wage.changes.2` must rebuild exactly what `Game.view` builds from nothing."""

import json
from pathlib import Path
from random import Random

import msgpack
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.mobile_data import ruleset_for, table_for
from tests.engine.crowds import LIVE_GAMES, Crowd, bundled
from tests.server.harness import north
from tests.server.protocol.test_changes import CLIENT, exactly, keys, values, wire
from wage import GM, Game, inputs, load_ruleset, parse_ruleset
from wage.engine.state import kept_state
from wage.engine.views.zone_looks import ZoneLooks
from wage.server.protocol.host_table import with_table
from wage.server.protocol.split_delta import MessageDecoder, SplitDecoder, SplitEncoder, unsplit

TESTS = Path(__file__).parents[2]
OWN_GAMES = [
    TESTS.parent / "wage/lab/bench/game.yaml",
    *(TESTS / f"engine/{name}.yaml" for name in ("market", "sharing", "quiz", "clocks", "steady")),
]


def comparable(snapshot):
    """The new wire gives these two lists in another order."""
    return exactly(
        snapshot | {key: sorted(snapshot[key], key=lambda one: one["id"]) for key in ("players", "items")}
    )


def assert_alike(rebuilt, expected):
    """Exactly, but for the shapes of moved or resized zones, whose edges may be up to half a metre off."""
    zones = []
    for ours, theirs in zip(rebuilt["zones"], expected["zones"], strict=True):
        if ours.get("shape") != theirs.get("shape"):
            one, other = in_meters(ours["shape"]), in_meters(theirs["shape"])
            assert one.buffer(0.5).covers(other)
            assert other.buffer(0.5).covers(one)
        zones.append(ours | ({"shape": theirs["shape"]} if "shape" in theirs else {}))
    assert comparable(rebuilt | {"zones": zones}) == comparable(expected)


def in_meters(shape):
    polygons = [[[(at["lng"] * 69_440, at["lat"] * 111_258) for at in ring] for ring in one] for one in shape]
    return shapely.make_valid(shapely.MultiPolygon([(rings[0], rings[1:]) for rings in polygons]))


class Phones:
    """Each, and the console, is sent most updates, and must then hold what a full rebuild gives."""

    def __init__(self, game, luck):
        self.game, self.luck, self.sent, self.decoders = game, luck, {}, {}

    def view_of(self, id):
        if id is GM:
            return unsplit(with_table(self.game.short_gm_view(), self.game.world.at_ms))
        return self.game.unchanged_split_view(id) or self.game.split_view(id)

    def update(self, ids):
        encoder = SplitEncoder()
        for id in [*filter(self.game.player, ids), GM]:
            if id not in self.sent:
                whole = self.game.view(id)
                self.sent[id], self.decoders[id] = unsplit(whole), SplitDecoder(wire(whole))
            elif self.luck.random() < 0.85:
                # During a recall the server sends snapshots that are not split.
                view = unsplit(self.game.view(id)) if self.luck.random() < 0.03 else self.view_of(id)
                rebuilt = self.decoders[id].apply(msgpack.unpackb(encoder.message(self.sent[id], view)))
                self.sent[id] = view
                assert_alike(rebuilt, self.game.view(id))
                in_setup = {zone["id"] for zone in self.game.setup(id)["map"]["zones"]}
                assert in_setup == {zone["id"] for zone in rebuilt["zones"] if "made" not in zone}


def play(ruleset, luck, people, seconds, watched=5):
    game, now_ms = Game(ruleset, seed=1), 0
    ids = [f"p{n}" for n in range(people)]
    for one in [*game.placing(51.5, -0.12), *(inputs.Join(id, id) for id in ids)]:
        game.apply(one)
    spots = [(0.0, 0.0), *(zone.region.interior_point for zone in game.play.layout.zones.values())]
    places, phones = {id: luck.choice(spots[:2]) for id in ids}, Phones(game, luck)
    phones.update(ids[:watched])
    for second in range(seconds):
        now_ms += 1000
        for id in ids[1:] if second < 5 else ids:
            if luck.random() < 0.05:
                places[id] = luck.choice(spots)
                game.apply(inputs.Move(id, *places[id]), now_ms) if luck.random() < 0.3 else None
            if luck.random() < 0.5:
                x, y = (meters + luck.gauss(0, 3) for meters in places[id])
                game.apply(inputs.Fix(id, x, y, luck.choice([5] * 9 + [99]), luck.uniform(0, 359)), now_ms)
        if second == 2:
            assert game.apply(inputs.Start()) is None
        elif luck.random() < 0.25:
            game.apply(random_input(game, luck, ids), now_ms)
            phones.update(ids[:watched])
        game.tick(now_ms)
        phones.update(ids[:watched])
    game.apply(inputs.End())
    phones.update(ids[:watched])


def random_input(game, luck, ids):
    id = luck.choice(ids)
    if game.world.status == "paused":
        return inputs.Resume()
    if game.player(id) and (offers := game.view(id)["you"]["offers"]) and luck.random() < 0.8:
        return inputs.Act(id, luck.choice(offers)["verb"])
    phases = [inputs.Correct("set_phase", {"phase": phase.id}) for phase in game.spec.phases[1:2]]
    return luck.choice(
        [
            *phases * 3,
            *[inputs.Presence(id, stale=True)] * 3,
            inputs.Pause(),
            inputs.Leave(ids[-1]),
            inputs.Bench(id, True),
        ]
    )


@pytest.mark.parametrize("name", [*LIVE_GAMES, "park_railways"])
def test_the_fast_path_equals_a_full_rebuild_in_each_bundled_game(name):
    play(load_ruleset(name), Random(name), people=5, seconds=45)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("file", OWN_GAMES, ids=lambda file: file.stem)
def test_the_fast_path_equals_a_full_rebuild_whatever_the_rules_change(file, seed):
    play(load_ruleset(file), Random(seed), people=5, seconds=45)


@pytest.mark.parametrize("people", [25, 51, 52, 70])
@pytest.mark.parametrize("name", ["tag", "manhunt"])
def test_the_fast_path_equals_a_full_rebuild_in_a_crowd(name, people):
    play(bundled(name), Random(people), people, seconds=12, watched=people // 6)


@pytest.mark.parametrize("name", ["quiz_trail", "scavenger_hunt", "orienteering", "turf", "domination"])
async def test_kept_results_about_zones_equal_a_full_rebuild_while_players_take_them(name):
    async with table_for(ruleset_for(name), 4) as table:
        game, first = table.session.game, None
        phones = Phones(game, Random(1))
        table.session.submit(inputs.Start())
        for _ in range(100):
            await table.play_a_second(2)
            phones.update(table.phones)
            first = first or repr((game.world.kept_states, game.world.zone_states, game.world.runs))
        assert repr((game.world.kept_states, game.world.zone_states, game.world.runs)) != first


def test_a_change_to_one_teams_state_redraws_only_that_teams_zones(monkeypatch):
    crowd = Crowd(bundled("quiz_trail", zones=20), people=4)
    game, drawn_for, draw = crowd.game, set(), ZoneLooks.look
    players = game.players
    assert len({player.team_id for player in players}) > 1
    for player in players:
        game.split_view(player.id)
    monkeypatch.setattr(
        ZoneLooks, "look", lambda *given, **named: drawn_for.add(given[2].team_id) or draw(*given, **named)
    )
    kept_state.holder(game.world, game.play.layout.zones["zone_19"], players[0]).state["solved"] = True
    crowd.tick()
    for player in players:
        game.split_view(player.id)
    assert drawn_for == {players[0].team_id}


def moving_zones(luck):
    """A drawn area with a lake across its edge, each of which is moved and resized. So is the round camp."""
    document = json.loads(json.dumps(dict(ruleset_for("manhunt_drawn").document)))
    actions = [
        action
        for zone in luck.sample(["area", "lake", "camp"], luck.randint(1, 3))
        for action in (
            {"kind": "resize_zone", "zoneId": zone, "scale": luck.choice([0, 0.3, 3, 9]), "overMs": 15_000},
            {"kind": "move_zone", "zoneId": zone, "toPoint": "far", "overMs": 90_000},
        )
    ]
    document["map"]["points"] = [{"id": "far", "position": {"x": 900, "y": -700}}]
    document["rules"].append({"id": "warp", "when": {"kind": "tick", "everyMs": 4000}, "do": actions})
    return parse_ruleset(json.dumps(document))


@pytest.mark.parametrize("seed", range(5))
def test_an_outline_gives_the_shape_of_a_zone_that_is_moved_and_resized(seed):
    play(moving_zones(Random(seed)), Random(seed), people=5, seconds=22, watched=1)


lists = st.lists(st.integers(-(2**40), 2**40) | st.just(0)) | st.lists(
    values | st.floats(0, 9).map(lambda n: round(n, 1))
)


@given(st.dictionaries(keys, values | lists), st.dictionaries(keys, values | lists))
def test_the_short_changes_turn_any_data_into_any_other(old, new):
    decoder = MessageDecoder()
    decoder.expand({"type": "group", "group": old})
    rebuilt = decoder.expand(msgpack.unpackb(SplitEncoder().changes_message("group", old, new)))
    assert exactly(rebuilt) == exactly({"type": "group", "group": new})


def test_phones_whose_own_part_is_unchanged_are_sent_the_very_same_bytes():
    game, ids = Game(load_ruleset(OWN_GAMES[0])), ["it", "a", "b"]
    for one in [*game.placing(51.5, -0.12), *(inputs.Join(id, id) for id in ids)]:
        game.apply(one)
    for number, id in enumerate(ids):
        game.apply(inputs.Fix(id, 0, 100 * number, 5))
    game.apply(inputs.Start())
    game.tick()
    before = {id: game.split_view(id) for id in "ab"}
    game.apply(inputs.Fix("a", 1, 100, 5))
    game.tick()
    encoder = SplitEncoder()
    assert game.split_view("a").own is before["a"].own
    assert encoder.message(before["a"], game.split_view("a")) is encoder.message(
        before["b"], game.split_view("b")
    )


def test_the_apps_examples_are_read_as_the_server_means_them():
    examples = json.loads((CLIENT / "snapshots.examples.json").read_text())
    decoder = SplitDecoder(examples["first"])
    assert [decoder.apply(step["edits"]) for step in examples["steps"]] == [
        s["snapshot"] for s in examples["steps"]
    ]


def test_the_apps_examples_of_short_forms_are_read_as_the_server_means_them():
    def with_bytes(value):
        return bytes(value["bytes"]) if value.keys() == {"bytes"} else value

    decoder = MessageDecoder()
    for step in json.loads((CLIENT / "messages.examples.json").read_text(), object_hook=with_bytes):
        assert decoder.expand(step["sent"]) == step.get("means", step["sent"])


async def test_a_phone_keeps_step_through_a_failed_write_a_recall_and_the_next_game(game):
    _, bob = await game.under_way()
    await game.command("admission", mode="open")
    phone = await game.request_join("Cy", "wage.changes.2", invite=game.invite)
    await phone.walk_to(north(1))

    async def check():
        await game.tick(2)
        worlds = await phone.heard("world")
        assert "edits" in worlds[-1]
        expected = game.session.views.player_snapshot(phone.answer["playerId"])
        assert comparable(worlds[-1]["world"]) == comparable(expected)
        return worlds[-1]["world"]

    await bob.walk_to(north(6))
    assert len((await check())["players"]) >= 2
    await bob.walk_to(north(8))
    game.server.disk.full = True
    await game.tick()
    game.server.disk.full = False
    await game.tick()
    await check()
    await game.command("recall", **north(0))
    assert (await check())["players"] == []
    await game.command("resume")
    assert "recall" not in await check()
    await game.command("end")
    await check()
    await game.command("next_game")
    await check()
