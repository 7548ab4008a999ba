# ruff: noqa: E501 - a table of one ruleset a line
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

from wage import RulesetError, parse_ruleset
from wage.bundled import RULESETS
from wage.lab.language import json_schema
from wage.ruleset.loading.yaml_reader import read_documents

SCHEMA = Draft7Validator(json_schema())
HEAD = "name: Test\nversion: 1\nmap: {zones: []}\n"
RULE = HEAD + "rules: [{id: r, when: %s, do: %s}]"


def schema_problems(text):
    return [error.message for error in SCHEMA.iter_errors(read_documents(text, "game.yaml")[0][0])]


def rulesets_in(file):
    for document in read_documents(file.read_text(encoding="utf-8"), str(file))[0]:
        for data in (document, document.get("ruleset")):
            if isinstance(data, dict) and data.keys() & {"map", "extends"}:
                yield data


def test_the_schema_is_valid_json_schema():
    Draft7Validator.check_schema(SCHEMA.schema)


@pytest.mark.parametrize("folder", [RULESETS, Path(__file__).parents[2]], ids=["bundled", "tests"])
def test_the_schema_accepts_every_ruleset_in_the_repository(folder):
    found = [data for file in sorted(folder.rglob("*.yaml")) for data in rulesets_in(file)]
    assert len(found) >= 12
    assert [f"{data.mark}: {error.message}" for data in found for error in SCHEMA.iter_errors(data)] == []


@pytest.mark.parametrize(
    "text",
    [
        HEAD + "x-notes: [1]\ngps: {x-why: trees}\nrules:",
        HEAD + "options: [{id: o, type: choice, choices: [5, {value: 9, label: Nine}], default: 5}]\nminPlayers: {option: o}",
        HEAD + "rules: [{id: 7, once: true, when: {kind: tick}, do: {kind: set_state, target: {team: same}, key: k, value: null}}]",
        HEAD + "visibility: [{when: {key: a, value: 1}, teamRelation: enemy, visible: false}]",
        HEAD + "bots: [{id: b, behavior: {kind: check, when: [{key: a, value: 1}]}}]",
        "name: T\nversion: 1\nmap: {zones: [], annotations: [{kind: text, at: {x: 0, y: 0}, font: big}]}",
        "extends: tag\noptions: [{id: roundSeconds, default: 60}]\nrules: [{id: warn, remove: true}, {id: tag, when: {verb: tag}}]",
        "extends: tag\nmap: {zones: [{id: field, color: red}]}\ninteractions: [{verb: tag, cooldownMs: 5}]",
    ],
)  # fmt: skip
def test_the_schema_accepts_the_loaders_shorthands(text):
    assert parse_ruleset(text)
    assert schema_problems(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "name: Test\nversion: 1",
        HEAD + "countdownSecond: 5",
        HEAD + "countdownSeconds: 5m",
        HEAD + "visibility: [{visible: no}]",
        HEAD + "interactions: [{verb: a, target: plyer}]",
        HEAD + "teams:\n- id: a\n  color: #ff0000",
        HEAD + "teams: [{id: a, remove: true}]",
        HEAD + "hud: [{label: L, value: {rf: same.id}}]",
        HEAD + "hud: [{label: L, value: {ref: same.id, add: [1]}}]",
        HEAD + "hud: [{label: L, value: {player: ann}}]",
        RULE % ("{kind: enterd_zone}", "[]"),
        RULE % ("{meters: 10}", "[]"),
        RULE % ("{kind: proximity}", "[]"),
        RULE % ("{kind: proximity, meters: -1}", "[]"),
        RULE % ("{kind: tick, meters: 10}", "[]"),
        RULE % ("{kind: tick}", "{kind: remove_bot, target: sam}"),
        RULE % ("{kind: tick}", "{kind: remove_bot, target: game}"),
        "name: T\nversion: 1\nmap: {zones: [{id: a, shapes: [{kind: circle, center: {x: 0, y: 0}}]}]}",
        "extends: tag\nrules: [{id: warn, remov: true}]",
        "extends: tag\nrules: [{id: warn, do: [{kind: log}]}]",
    ],
)  # fmt: skip
def test_the_schema_rejects_what_the_loader_rejects(text):
    with pytest.raises(RulesetError):
        parse_ruleset(text)
    assert schema_problems(text)


def test_every_step_of_a_path_has_a_meaning():
    def unexplained(step, path):
        for name, below in step.get("steps", {}).items():
            yield from [] if below["description"] else [f"{path}.{name}"]
            yield from unexplained(below, f"{path}.{name}")
        if "named" in step:
            yield from unexplained(step["named"], f"{path}.ID")

    paths = SCHEMA.schema["x-vocabulary"]["paths"]
    assert [path for sort, start in paths.items() for path in unexplained(start, sort)] == []
