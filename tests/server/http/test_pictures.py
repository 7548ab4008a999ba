import pytest

from tests.pictures.samples import SECRET, color_at, from_a_camera, plain
from tests.server.harness import POKE, bearer
from tests.server.restarts import on
from wage import RulesetError, load_ruleset

FOLDER_GAME = """
extends: scavenger_hunt
map: {zones: [{id: park, zones: [{id: one, challenge: {picture: %s}}]}]}
"""


async def upload(game, data):
    return await game.request("POST", "/pictures", content=data)


async def picture_at_one(game):
    zones = (await game.overview())["setup"]["venue"]["zones"]
    return next(zone["challenge"].get("picture") for zone in zones if zone["id"] == "one")


async def color_at_one(game):
    return color_at((await game.request("GET", f"/pictures/{await picture_at_one(game)}")).content)


async def hunt_with_picture(server, color="blue"):
    game = await server.host(ruleset="scavenger_hunt")
    picture = (await upload(game, plain(color))).json()["picture"]
    await game.command("set_zone", zoneId="one", challenge={"answers": ["crow"], "picture": picture})
    return game


def game_folder(tmp_path, written):
    (folder := tmp_path / "games" / "birds").mkdir(parents=True)
    (folder / "game.yaml").write_text(FOLDER_GAME % written)
    (folder / "crow.jpg").write_bytes(from_a_camera())
    (folder / "notes.jpg").write_text("Not a picture")
    (folder.parent / "outside.jpg").write_bytes(plain())
    return folder


async def test_a_phone_is_told_of_a_picture_only_with_its_zone_and_can_then_fetch_it(server):
    game = await hunt_with_picture(server)
    fox, otter = await game.phone("Ann", teamId="foxes"), await game.phone("Bob", teamId="otters")
    await game.command("start")
    await game.tick()
    picture = await picture_at_one(game)
    assert (picture in str(await fox.heard()), picture in str(await otter.heard())) == (True, False)
    answer = await server.http.get(f"/api/sessions/{game.code}/pictures/{picture}", headers=bearer(fox.token))
    assert (answer.headers["content-type"], color_at(answer.content)) == ("image/jpeg", "blue")


async def test_a_picture_stays_until_an_edit_names_it(server):
    game = await hunt_with_picture(server)
    await game.command("set_zone", zoneId="one", challenge={"answers": ["rook"]})
    assert await color_at_one(game) == "blue"
    await game.command("set_zone", zoneId="one", challenge={"answers": ["rook"], "picture": None})
    assert await picture_at_one(game) is None
    await game.command("undo_map")
    assert await color_at_one(game) == "blue"


async def test_a_picture_outlasts_a_crash_and_the_next_game(server, crash):
    game = await hunt_with_picture(server)
    game = on(await crash(server), game)
    await game.command("next_game")
    assert await color_at_one(game) == "blue"


async def test_a_saved_game_and_its_sessions_each_have_their_own_copy(server):
    first = await hunt_with_picture(server)
    (await first.save_as("birds")).raise_for_status()
    await first.request("DELETE")
    second, third = await server.host(ruleset="birds", placement=None), await server.host()
    await third.command("next_game", ruleset="birds")
    await server.as_host("DELETE", "/api/rulesets/birds")
    assert list(server.rulesets_folder.rglob("*.jpg")) == []
    assert (await color_at_one(second), await color_at_one(third)) == ("blue", "blue")


async def test_an_idle_sessions_unsaved_map_keeps_its_pictures(server, crash):
    game = await hunt_with_picture(server)
    server = await crash(server, down=7200)
    assert not (server.folder / game.code).exists()
    (saved,) = server.rulesets_folder.glob("*.yaml")
    assert await color_at_one(await server.host(ruleset=saved.stem, placement=None)) == "blue"


async def test_a_game_folders_file_is_served_clean_under_a_name_that_gives_nothing_away(
    start_server, tmp_path
):
    server = await start_server(rulesets=[game_folder(tmp_path, "crow.jpg").parent])
    game = await server.host(ruleset="birds")
    picture = await picture_at_one(game)
    data = (await game.request("GET", f"/pictures/{picture}")).content
    assert ("crow" in picture, SECRET in data, color_at(data, down=0.2)) == (False, False, "red")


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("crwo.jpg", "no such file; did you mean .*crow.jpg"),
        ("notes.jpg", "not a JPEG"),
        ("../outside.jpg", "must be in the game's folder"),
    ],
)
def test_a_bad_picture_file_is_an_error_at_its_line(tmp_path, written, cause):
    with pytest.raises(RulesetError, match=f"game.yaml:3:.*{cause}"):
        load_ruleset(game_folder(tmp_path, written))


async def test_a_game_sent_as_text_cannot_name_a_file(server):
    answer = await server.create(source=FOLDER_GAME % POKE)
    assert "is not an uploaded picture" in answer.json()["error"]["message"]


async def test_the_host_is_told_of_a_picture_that_the_server_lacks(server):
    game = await server.host(ruleset=None, source=FOLDER_GAME % f"{'a' * 32}.jpg")
    assert "lacks 1 of the game's pictures" in str(await (await game.console()).heard("log"))


async def test_uploads_past_a_limit_are_refused(start_server):
    game = await (await start_server(pictures=1, picture_bytes=5000)).host()
    sent = [b"text", b"\0" * 5001, plain("red"), plain("red"), plain("blue")]
    answers = [await upload(game, data) for data in sent]
    assert [answer.status_code for answer in answers] == [422, 413, 201, 201, 409]
    assert answers[-1].json()["error"]["message"] == "This session has reached its limit of 1 picture."
