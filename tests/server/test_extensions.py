"""Games with Python extensions, on a server."""

import pytest
from msgspec import msgpack
from msgspec.structs import replace

import wage
from tests.extensions.bundles import EXAMPLES, Bundle
from tests.server.harness import HOST_KEY, PARK, bearer, eventually
from tests.server.restarts import on
from wage.journal import read_journal
from wage.journal.frames import PREAMBLE, frame


@pytest.fixture
async def server(start_server):
    return await start_server(rulesets=[EXAMPLES])


def first_choice(game, player_id):
    [dig, _] = game.session.game.view(player_id)["you"]["offers"]
    return dig["params"][0]["choices"][0]["value"]


async def with_a_hole_dug(server, **body):
    game = await server.host(ruleset="gold_rush", **body)
    ann, _ = await game.under_way()
    plot = first_choice(game, ann.id)
    assert (await ann.act("dig", "first", params={"plot": plot}))["type"] == "ack"
    await game.tick(2)
    return game, plot


async def test_a_game_with_an_extension_survives_a_crash(server, crash):
    game, _ = await with_a_hole_dug(server)
    before, after = await game.world(), await on(await crash(server, rulesets=[EXAMPLES]), game).world()
    for key in ("round", "layers", "panels", "rulings"):
        assert after[key] == before[key] != []


async def test_the_replay_carries_the_board_and_whose_turn_it_was(server):
    game, _ = await with_a_hole_dug(server)
    replay_data, world = (await game.request("GET", "/replay")).json(), await game.world()
    assert replay_data["turn"] == [[0, "Day 1 · Ann: Dig"], [1, "Day 1 · Bob: Dig"]]
    assert [tick for tick, _ in replay_data["layers"]] == [0, 1]
    assert (replay_data["layers"][-1][1], replay_data["panels"][-1][1]) == (world["layers"], world["panels"])


async def test_an_anonymous_journal_keeps_what_was_picked_from_an_extensions_forms(server):
    game, plot = await with_a_hole_dug(server, options={"nuggets": 1})
    await game.command("correct", kind="fill_in", plot=plot)
    await game.command("correct", kind="skip_step")
    [_, bob] = await game.roster("id")
    plot = first_choice(game, bob)
    await game.command("correct", kind="interact", target={"byId": bob}, verb="dig", params={"plot": plot})
    data = (await game.request("GET", "/journal?anonymous=true")).raise_for_status().content
    assert b"Ann" not in data
    assert wage.replay(data).world.extended == game.session.game.world.extended


async def test_a_saved_venue_has_its_board_where_the_host_put_it(server):
    game = await server.host(ruleset="gold_rush")
    await game.command("place", lat=PARK["lat"] + 0.001, lng=PARK["lng"], rotationDegrees=30, scale=2)
    (await game.save_as("our_field")).raise_for_status()
    again = await server.host(ruleset="our_field", placement=None)
    [placed], [saved] = (await game.world())["layers"], (await again.world())["layers"]
    assert saved == placed
    assert (saved["placement"]["rotationDegrees"], saved["placement"]["scale"]) == (30, 2)


async def test_an_extensions_exception_pauses_its_game_and_no_other(start_server, tmp_path):
    bundle = Bundle(tmp_path / "games", "1 / 0")
    server = await start_server(rulesets=[bundle.folder.parent])
    faulty, sound = await server.host(ruleset=bundle.name), await server.host()
    for game in (faulty, sound):
        await game.under_way()
        await game.tick(4)
    worlds = [await game.world() for game in (faulty, sound)]
    assert [(world["tick"], world["paused"]) for world in worlds] == [(2, True), (4, False)]


async def test_a_panel_that_raises_is_left_out_and_play_goes_on(start_server, tmp_path):
    bundle = Bundle(
        tmp_path / "games", more="extension.panel('odds', 'Odds')(lambda play, viewer: {}['secret'])"
    )
    game = await (await start_server(rulesets=[bundle.folder.parent])).host(ruleset=bundle.name)
    ann, _ = await game.under_way()
    await game.tick(2)
    for world in (await game.world(), (await ann.heard("world"))[-1]["world"]):
        [panel] = world["panels"]
        assert panel["blocks"][0]["text"] == "Odds cannot be shown, for a fault in this game (KeyError)."
        assert (world["tick"], world["paused"]) == (2, False)


async def test_a_panel_that_never_returns_is_stopped_and_pauses_its_game(start_server, tmp_path):
    spin = "lambda play, viewer: [] if play.world.tick == 0 else [0 for _ in iter(int, 1) if False]"
    bundle = Bundle(tmp_path / "games", more=f"extension.panel('odds', 'Odds')({spin})")
    limits = dict.fromkeys(["work_seconds", "spare_work_seconds", "lone_work_seconds"], 0.1)
    game = await (await start_server(rulesets=[bundle.folder.parent], **limits)).host(ruleset=bundle.name)
    await game.under_way()
    await game.tick()
    await eventually(lambda: game.session.game.world.status == "paused")


async def test_nothing_that_comes_over_the_api_brings_code(server, game, tmp_path):
    """One bundle lies beside the saved games and one among them, where the operator has not pointed."""
    header = read_journal(game.journal()).header
    for bundle in (Bundle(tmp_path), Bundle(server.rulesets_folder)):
        paths = (bundle.folder, bundle.folder / "game.yaml", f"../{bundle.name}", bundle.name)
        for source in (bundle.text, *(f"extends: {path}" for path in paths)):
            assert (await server.create(source=source)).is_client_error
            assert (await server.as_host("PUT", "/api/rulesets/mine", source=source)).is_client_error
            assert (await server.as_host("POST", "/api/check", source=source)).json()["preview"] is None
        (server.rulesets_folder / "by_hand.yaml").parent.mkdir(exist_ok=True)
        (server.rulesets_folder / "by_hand.yaml").write_text(f"extends: {bundle.folder}")
        assert (await server.create(ruleset="by_hand")).is_client_error
        assert not bundle.was_imported
    named = replace(header, ruleset=header.ruleset | {"extensions": {bundle.name: {}}})
    journal = PREAMBLE + frame(msgpack.encode(named))
    refusal = (await server.http.post("/api/replay", content=journal, headers=bearer(HOST_KEY))).json()
    assert f'no extension "{bundle.name}"' in refusal["error"]["message"]
    assert not bundle.was_imported
