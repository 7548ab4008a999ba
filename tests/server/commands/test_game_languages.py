"""Listing, hosting and saving a game in another language."""

import shutil
from pathlib import Path

import pytest

from tests.server.harness import north
from wage import GM
from wage.journal import replay
from wage.results import anonymise

GAMES = Path(__file__).parents[2] / "fixtures" / "translated"


@pytest.fixture
def catalog(tmp_path):
    shutil.copytree(GAMES, tmp_path / "games")
    return tmp_path / "games" / "trail" / "locales" / "de.po"


@pytest.fixture
async def server(start_server, catalog):
    return await start_server(rulesets=[catalog.parents[2]])


async def card(server, id, wishes=""):
    cards = await server.http.get("/api/rulesets", headers={"Accept-Language": wishes})
    return next(one for one in cards.json() if one["id"] == id)


async def setup_of(game):
    return (await game.overview())["setup"]


async def zone_names(game):
    return [zone["name"] for zone in (await setup_of(game))["venue"]["zones"]]


async def test_the_list_gives_each_games_languages_and_follows_the_readers(server):
    german = await card(server, "trail", "sv, de-CH;q=0.8, en;q=0.5")
    assert (german["name"], german["abstract"]) == ("Pfad", "Laufen und antworten.")
    assert (german["languages"], german["teams"]) == (["en", "de"], ["Füchse", "Eulen"])
    assert [option["label"] for option in german["options"]] == ["Zu findende Posten", "Wartezeit", "Tempo"]
    assert german["options"][1]["perUnit"] == 60_000
    assert (await card(server, "trail"))["name"] == (await card(server, "trail", "sv"))["name"] == "Trail"


@pytest.mark.parametrize(
    ("asked", "played"), [(None, ("en", "Trail")), ("de-CH", ("de", "Pfad")), ("sv", ("en", "Trail"))]
)
async def test_a_game_is_played_in_the_language_asked_for_if_it_has_it(server, asked, played):
    setup = await setup_of(await server.host(ruleset="trail", language=asked))
    assert (setup["language"], setup["name"]) == played


@pytest.mark.parametrize("nonsense", ["xx", "German", "../de", ""])
async def test_what_is_no_language_is_refused(server, nonsense):
    response = await server.create(ruleset="trail", language=nonsense)
    assert response.status_code == 422
    assert "is not a language" in response.text


async def test_a_german_game_takes_german_answers_and_replays_without_its_catalog(server, catalog):
    game = await server.host(ruleset="trail", language="de", options={"goal": 1})
    phone = await game.phone("Ann", 0)
    await game.command("start")
    await game.tick()
    await phone.act("check_in", "1", targetId="oak", answer="pilz")
    await game.tick(2)
    catalog.unlink()
    replayed = replay(game.journal())
    assert (replayed.world.result.reason, replayed.setup(GM)["name"]) == ("Alle gefunden", "Pfad")


async def test_a_broken_catalog_is_refused_with_its_line_and_english_still_works(server, catalog):
    game = await server.host(ruleset="trail", language="de")
    catalog.write_text('msgid "Trail"\nmsgstr "Pfad')
    response = await server.create(ruleset="trail", language="de")
    assert response.status_code == 422
    assert "de.po:2:1" in response.text
    assert (await card(server, "trail", "de"))["name"] == "Trail"
    await game.command("next_game", ruleset="trail")
    assert (await setup_of(game))["name"] == "Trail"


async def test_the_next_game_keeps_the_language_and_a_change_of_language_keeps_the_venue(server):
    game = await server.host(ruleset="trail", language="de", options={"goal": 5})
    await game.command("set_checkpoint", zoneId="rose", name="Our hut")
    for fields, names in [
        ({}, ["Grünanlage", "Eiche", "Our hut"]),
        ({"ruleset": "trail"}, ["Grünanlage", "Eiche", "Our hut"]),
        ({"language": "sv"}, ["Grünanlage", "Eiche", "Our hut"]),
        ({"language": "en"}, ["Park", "Oak", "Our hut"]),
        ({"ruleset": "trail", "language": "de"}, ["Grünanlage", "Eiche", "Our hut"]),
    ]:
        await game.command("next_game", **fields)
        assert await zone_names(game) == names, fields
        assert (await setup_of(game))["options"][0]["value"] == 5
    await game.command("next_game", ruleset="poke")
    assert (await setup_of(game))["language"] == "en"


async def test_a_saved_venue_keeps_the_hosts_words_and_gets_the_games_text_in_german(server):
    game = await server.host(ruleset="trail")
    await game.command("set_checkpoint", zoneId="rose", name="Oak")
    await game.command("set_checkpoint", zoneId="oak", challenge={"answers": ["birch"]})
    await game.save_as("ours", name="Our trail")
    assert (await card(server, "ours"))["languages"] == ["en", "de"]
    setup = await setup_of(again := await server.host(ruleset="ours", language="de", placement=None))
    assert (setup["name"], setup["briefing"]) == ("Our trail", "Findet 2 Posten.")
    assert await zone_names(again) == ["Grünanlage", "Eiche", "Oak"]
    prompts = [zone["challenge"]["prompt"] for zone in setup["venue"]["zones"][1:]]
    assert prompts == ["What has a bark but no bite?", "Wo geht die Sonne auf?"]


@pytest.mark.parametrize("id", ["trail", "quiz_trail"])
async def test_a_course_saved_from_a_german_session_opens_in_german(server, id):
    game = await server.host(ruleset=id, language="de")
    checkpoints = [{"name": "Trees", **north(300), "question": "Welcher Vogel?", "answers": ["Reiher"]}]
    await game.command("set_course", checkpoints=checkpoints)
    await game.save_as("unser", name="Unser Pfad")
    source = (await server.as_host("GET", "/api/rulesets/unser")).json()["source"]
    assert source.startswith("extends: quiz_trail\nlanguage: de\n") == (id == "quiz_trail")
    assert (await card(server, "unser"))["languages"] == ["de"]
    before = await setup_of(game)
    after = await setup_of(again := await server.host(ruleset="unser", language="en", placement=None))
    assert (after["language"], after["briefing"], after["teams"]) == (
        "de",
        before["briefing"],
        before["teams"],
    )
    assert await zone_names(again) == await zone_names(game)


async def test_an_anonymous_copy_keeps_a_bundled_games_translated_names(server, tmp_path):
    game = await server.host(ruleset="turf", language="de")
    (copy := tmp_path / "copy.wagej").write_bytes(anonymise(game.journal().read_bytes()))
    played, anonymous = await setup_of(game), replay(copy).setup(GM)
    assert [anonymous[key] for key in ("name", "teams")] == [played[key] for key in ("name", "teams")]
