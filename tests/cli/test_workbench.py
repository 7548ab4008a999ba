import json
from pathlib import Path

import pytest
from jsonschema import validate
from typer.testing import CliRunner

from wage import load_ruleset
from wage.cli import app
from wage.ruleset import Library


@pytest.fixture(autouse=True)
def _in_an_empty_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def wage(*arguments):
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    return result.exit_code, result.output


def test_check_reports_every_game_of_a_folder_and_fails_on_an_error():
    Path("games").mkdir()
    Path("games/bad.yaml").write_text("extends: tag\nnam: Bad\nminPlayers: two")
    Path("games/odd.yaml").write_text("extends: tag\ninteractions: [{verb: wave}]")
    code, output = wage("check", "games", "park_railways")
    assert code == 1
    assert [line.split(": ")[:2] for line in output.replace("\\", "/").splitlines()] == [
        ["games/bad.yaml:2:1", 'unknown key "nam"; did you mean "name"?'],
        ["games/bad.yaml:3:13", 'minPlayers must be a whole number, not "two"'],
        ["games/odd.yaml:2:23", "warning"],
        ["3 games checked", "2 errors, 1 warning"],
    ]


def test_check_passes_with_warnings_and_can_give_json():
    Path("odd.yaml").write_text("extends: tag\ninteractions: [{verb: wave}]")
    code, output = wage("check", "odd.yaml", "--json")
    found = json.loads(output)
    assert (code, found["ok"]) == (0, True)
    assert [(p["file"], p["line"], p["column"], p["severity"]) for p in found["problems"]] == [
        ("odd.yaml", 2, 23, "warning")
    ]


@pytest.mark.parametrize(
    ("path", "message"),
    [
        (".", "has no game.yaml"),
        ("tga", 'did you mean "tag"'),
        ("a/\x1b[2J.yaml", "a/\ufffd[2J"),
        ("x" * 5000, "no file"),
    ],
    ids=["empty folder", "misspelt id", "escape", "long name"],
)
def test_check_fails_when_there_is_nothing_to_check(path, message):
    code, output = wage("check", path)
    assert code == 1
    assert message in output


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)


@pytest.mark.parametrize(
    ("file", "path", "name"),
    [
        ("games/mine/game.yaml.txt", "games", "game.yaml"),
        ("games/mine/game.yaml.txt", "games/mine", "game.yaml"),
        ("games/mine/smugglers.yaml", "games", "game.yaml"),
        ("games/mine.yaml.txt", "games", "mine.yaml"),
    ],
)
def test_check_names_a_game_that_is_skipped_for_its_file_name(file, path, name):
    write({file: "extends: tag", "games/good/game.yaml": "extends: tag"})
    code, output = wage("check", path)
    assert code == (path != "games")
    assert output.count(f'rename "{Path(file).name}" to "{name}"') == 1


def test_check_says_nothing_of_scenarios_or_of_what_games_share():
    write({"games/a/game.yaml": "extends: ../shared/base.yaml", "games/shared/base.yaml": "extends: tag"})
    write({"games/tests/playing.yaml": "steps: [start]", "games/a/old/draft.yaml": "extends: tag"})
    for path in ("games", "games/a"):
        assert wage("check", path) == (0, "1 game checked: no errors, no warnings\n")


@pytest.mark.parametrize("command", [["check"], ["test"], ["serve", "--rulesets"]])
@pytest.mark.parametrize(("typed", "meant"), [("gmaes", "games"), ("game/smuglers", "games/smugglers")])
def test_a_misspelt_path_leads_to_the_folder_that_is_there(command, typed, meant):
    write({"games/smugglers/game.yaml": "extends: tag"})
    code, output = wage(*command, typed)
    assert code == 1
    assert f"did you mean {Path(meant)}?" in output


def test_a_new_game_says_when_it_hides_a_bundled_one():
    assert "Yours hides it" in wage("new", "tag")[1]
    assert "hides" not in wage("new", "tig")[1]


def test_a_new_game_checks_clean_passes_its_scenarios_and_fits_its_schema():
    assert wage("new", "games/coin_hunt")[0] == 0
    assert wage("check", "games") == (0, "1 game checked: no errors, no warnings\n")
    assert wage("test", "games") == (0, "2 passed, 0 failed\n")
    game = Path("games/coin_hunt/game.yaml")
    schema = game.with_name(game.read_text(encoding="utf-8").partition("$schema=")[2].split()[0])
    validate(load_ruleset(game).document, json.loads(schema.read_text()))
    assert load_ruleset(game).spec.name == "Coin hunt"


@pytest.mark.parametrize("base", Library().ids())
def test_a_variant_of_a_bundled_game_works_as_it_is(base):
    assert wage("new", "mine", "--from", base)[0] == 0
    assert load_ruleset("mine").spec == load_ruleset(base).spec.model_copy(update={"name": "Mine"})
    assert wage("test", "mine") == (0, "1 passed, 0 failed\n")


def test_a_variant_finds_a_game_of_ones_own_from_its_new_folder():
    wage("new", "old/coins")
    assert wage("new", "new/true", "--from", "old/coins")[0] == 0
    spec = load_ruleset("new/true").spec
    assert (spec.name, spec.item_types[0].kind) == ("True", "coin")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["new", "mine"], "already there"),
        (["new", "mine/game.yaml"], "cannot be a game's name"),
        (["new", "mine/game.yaml/inner"], "cannot make"),
        (["new", "other", "--from", "tga"], 'did you mean "tag"'),
        (["schema", "-o", "mine/game.yaml"], "is not a schema"),
        (["schema", "-o", "no/such/file.json"], "cannot write"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(arguments, message):
    Path("mine").mkdir()
    Path("mine/game.yaml").write_text("an evening's work")
    code, output = wage(*arguments)
    assert code == 1
    assert message in output
    assert [path.name for path in Path().rglob("*")] == ["mine", "game.yaml"]
    assert Path("mine/game.yaml").read_text() == "an evening's work"


def test_the_schema_is_printed_or_written_and_is_not_taken_for_a_game():
    assert [wage("schema", "-o", ".")[0] for _ in range(2)] == [0, 0]
    assert Path("wage.schema.json").read_text() == wage("schema")[1]
    assert Library([Path()]).ids() == Library().ids()
