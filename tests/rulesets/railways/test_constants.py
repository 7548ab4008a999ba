"""What an author of a variant is told, and what the package may import."""

import ast
import json
import re
import sys

import pytest
from park_railways.constants.title import Title
from pydantic import BaseModel

from tests.rulesets.railways.game_driver import title
from wage.bundled import RULESETS
from wage.ruleset import RulesetError, parse_ruleset

BUNDLE = RULESETS / "park_railways"
TWO = {"name": "2", "distance": 2, "price": 80, "num": 4}
FIRST = {"name": "2", "trainLimit": 3, "tiles": ["yellow"], "operatingRounds": 1}


@pytest.mark.parametrize(
    ("constants", "message"),
    [
        ({"market": [50, 50]}, "higher than the one before"),
        ({"pars": [51]}, "no price of 51"),
        ({"bankCash": 1000}, "the bank would break"),
        ({"bankCash": 100}, "make bankCash more than"),
        ({"currency": "%d%s"}, "currency"),
        ({"currency": "€"}, "%s for the number"),
        ({"trains": [TWO, TWO]}, 'the train "2" is there twice'),
        ({"trains": [TWO | {"rustsOn": "9"}]}, 'no train "9"'),
        ({"trains": [TWO | {"rustsOn": "2"}]}, "only a later train"),
        ({"trains": [TWO | {"availableOn": "X"}]}, 'no phase "X"'),
        ({"trains": [TWO | {"discount": {"X": 5}}]}, 'no train "X"'),
        ({"trains": [TWO | {"distance": 13}]}, "12"),
        ({"trains": [TWO | {"events": ["close_private"]}]}, 'did you mean "close_privates"'),
        ({"phases": [FIRST, FIRST | {"name": "3"}]}, "needs a train to begin on"),
        ({"phases": [FIRST | {"trainLimit": {"minor": 1}}]}, 'no limit for "major"'),
        ({"tiles": [{"id": "field", "upgrades": ["strait"]}]}, 'did you mean "straight"'),
        ({"tiles": [{"id": "wye", "upgrades": ["gentle"]}]}, "cannot be upgraded to a yellow"),
        ({"tiles": [{"id": "field", "upgrades": ["city_k"]}]}, "must keep the stop"),
        ({"tiles": [{"id": "city", "slots": 0}]}, "a city needs slots"),
        ({"tiles": [{"id": "gate", "revenue": 45}]}, "10"),
        ({"hexes": [{"id": "A3", "tile": "field"}]}, "off the grid"),
        ({"hexes": [{"id": "A6", "rotation": 0}]}, "runs off the map"),
        ({"hexes": [{"id": "C4", "remove": True}]}, "runs off the map"),
        ({"hexes": [{"id": f"Z{2 * n + 2}", "tile": "field"} for n in range(40)]}, "61"),
        ({"companies": [{"id": "OAK", "home": "B9"}]}, "no slot for its home"),
        ({"companies": [{"id": "OAK", "home": "Q1"}]}, 'no hex "Q1"'),
        ({"companies": [{"id": "OAK", "tokens": [10]}]}, "the home token is free"),
    ],
)
def test_a_wrong_constant_is_refused_with_its_cause(constants, message):
    with pytest.raises(RulesetError, match=re.escape(message)):
        title(**constants)


@pytest.mark.parametrize(
    ("step", "message"),
    [({"id": "x", "kind": "track"}, "entities are companies"), ({"id": "trade", "verbs": "pay"}, "no verb")],
)
def test_a_step_is_refused_where_it_could_not_be_played(step, message):
    with pytest.raises(RulesetError, match=message):
        parse_ruleset(json.dumps({"extends": "park_railways", "rounds": [{"id": "stock", "steps": [step]}]}))


def test_the_readme_names_every_constant():
    readme, models = (BUNDLE / "README.md").read_text(encoding="utf-8"), [Title]
    named = {word for code in re.findall("`(.+?)`", readme) for word in re.findall(r"\w+", code)}
    for model in models:
        assert {field.alias for field in model.model_fields.values()} <= named
        parts = [field.annotation for field in model.model_fields.values()]
        for part in parts:
            parts += getattr(part, "__args__", ())
        models += [one for one in parts if isinstance(one, type) and issubclass(one, BaseModel)]
    assert len(models) > 10


def test_the_package_imports_only_the_public_api_and_nothing_that_would_break_a_replay():
    imported = set()
    for file in (BUNDLE / "park_railways").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module)
    foreign = {name for name in imported if name.partition(".")[0] not in sys.stdlib_module_names}
    assert foreign == {"wage.extension", "msgspec", "pydantic"}
    assert not imported & {"random", "secrets", "time", "datetime"}


def test_the_engine_and_the_apps_know_nothing_of_railways():
    # bundled.py only lists the ids of the bundled games.
    files = [file for file in (RULESETS.parent / "wage").rglob("*.py") if file.name != "bundled.py"]
    files += [
        file
        for app in ("common", "phone", "gm")
        for file in (RULESETS.parent / "clients" / app).rglob("*.ts*")
    ]
    assert len(files) > 100
    assert [file for file in files if re.search("railway|18xx", file.read_text(encoding="utf-8"), re.I)] == []
