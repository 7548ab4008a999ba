import shutil
from pathlib import Path

import pytest
import yaml
from typer.testing import CliRunner

from tests.docs.pages import COOKBOOK, read
from tests.docs.rulesets import PARK, failures, write_game
from wage.cli import app

SCENARIOS = Path(__file__).with_name("cookbook.yaml")
RECIPES = [example for example in read(COOKBOOK).examples if example is not PARK]


@pytest.fixture
def recipes(tmp_path):
    """A folder with each recipe in a file that is named after its heading."""
    for recipe in RECIPES:
        write_game(recipe, tmp_path / f"{recipe.anchor}.yaml")
    return tmp_path


def test_each_recipe_does_what_the_page_says(recipes):
    assert failures(Path(shutil.copy(SCENARIOS, recipes))) == []


def test_each_recipe_has_a_scenario_and_a_place_in_the_index():
    anchors = sorted(recipe.anchor for recipe in RECIPES)
    tested = {scenario["ruleset"] for scenario in yaml.safe_load_all(SCENARIOS.read_text(encoding="utf-8"))}
    assert sorted(f"{anchor}.yaml" for anchor in anchors) == sorted(tested)
    assert {f"#{anchor}" for anchor in anchors} <= set(read(COOKBOOK).links)


def test_no_recipe_has_a_lint_warning(recipes):
    checked = CliRunner().invoke(app, ["check", str(recipes)])
    assert checked.output == f"{len(RECIPES) + 1} games checked: no errors, no warnings\n"
