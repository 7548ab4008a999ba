import json
import shlex
import subprocess
import sys

import pytest
import typer.main

import wage
from tests.docs.pages import examples
from tests.docs.rulesets import above, data_of, failures, is_scenario, write_game
from tests.journal.games import Recording
from wage.cli import app

YAML = examples("yaml")
COMMANDS = typer.main.get_command(app).commands


@pytest.mark.parametrize("example", [one for one in YAML if not is_scenario(one)], ids=str)
def test_a_ruleset_or_a_part_of_one_loads_and_makes_a_game(example, tmp_path):
    game = wage.Game(wage.load_ruleset(write_game(example, tmp_path / "game.yaml")))
    assert game.view(wage.GM)["status"] == "stopped"


@pytest.mark.parametrize("example", [one for one in YAML if is_scenario(one)], ids=str)
def test_a_scenario_passes_on_the_ruleset_that_it_names_or_the_one_above_it(example, tmp_path):
    if "ruleset" not in data_of(example):
        write_game(above(example)[0], tmp_path / "game.yaml")
    file = tmp_path / "scenario.yaml"
    file.write_text(example.text, encoding="utf-8")
    assert failures(file) == []


@pytest.mark.parametrize("example", examples("python"), ids=str)
def test_python_runs(example, tmp_path):
    (tmp_path / "ZOOT-1.wagej").write_bytes(Recording().data)
    # In a process of its own, because a kind that an example registers cannot be unregistered.
    ran = subprocess.run(
        [sys.executable, "-c", example.text], cwd=tmp_path, capture_output=True, text=True, timeout=60
    )
    assert ran.returncode == 0, ran.stderr


def commands_shown():
    for example in examples("sh", "console"):
        prompt = "$ " if example.language == "console" else ""
        for line in example.text.splitlines():
            if line.startswith(f"{prompt}wage "):
                yield pytest.param(line.removeprefix(prompt).rstrip("\\"), id=str(example))


@pytest.mark.parametrize("line", list(commands_shown()))
def test_a_command_and_its_flags_exist(line):
    _, name, *words = shlex.split(line, comments=True)
    command = COMMANDS[name]
    if subcommands := getattr(command, "commands", None):
        command = subcommands[words[0]]
    known = {flag for param in command.params for flag in (*param.opts, *param.secondary_opts)}
    assert {word.partition("=")[0] for word in words if word.startswith("--")} <= {*known, "--help"}


def test_every_example_is_marked_with_a_language_that_is_checked():
    """Mark a diagram or other plain output as `text`."""

    def is_covered(example):
        if example.language in ("", "text"):
            return not any(sign in example.text for sign in ("kind:", "steps:", "rules:", "import "))
        if example.language == "json":
            return json.loads(example.text) is not None
        return example.language in ("yaml", "python", "sh", "console")

    assert [str(example) for example in examples() if not is_covered(example)] == []
