"""A host's saved game is not hidden when a later release bundles a game with the same id."""

import shutil

from tests.server.harness import Server
from wage import bundled


def test_the_original_games_are_all_still_bundled():
    assert {file.parent.name for file in bundled.RULESETS.glob("*/game.yaml")} >= bundled.ORIGINAL_GAMES


async def test_a_saved_game_keeps_an_id_that_a_later_release_bundles(tmp_path, monkeypatch):
    later = tmp_path / "bundled"
    for id in ("tag", "park_run"):
        shutil.copytree(bundled.RULESETS / "tag", later / id)
    monkeypatch.setattr("wage.ruleset.loading.library.RULESETS", later)
    saved = tmp_path / "rulesets"
    saved.mkdir()
    (saved / "park_run.yaml").write_text("{extends: tag, name: Our run, minPlayers: 7}")

    async with Server() as server:

        async def card():
            cards = (await server.http.get("/api/rulesets")).json()
            return next((one["name"], one["origin"]) for one in cards if one["id"] == "park_run")

        await server.start(tmp_path)
        assert await card() == ("Our run", "saved")
        game = await server.host(ruleset=None, source="extends: park_run")
        assert (await game.overview())["setup"]["name"] == "Our run"
        edit = await server.as_host(
            "PUT", "/api/rulesets/park_run", source="{extends: tag, name: Our walk}", replace=True
        )
        assert edit.json()["name"] == "Our walk"
        assert (await server.as_host("DELETE", "/api/rulesets/park_run")).status_code == 204
        assert await card() == ("Tag", "bundled")
