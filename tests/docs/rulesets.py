"""Making a ruleset out of a YAML example, whatever part of one it shows."""

import json

from tests.docs.pages import COOKBOOK, read
from wage.lab.scenarios import run_file
from wage.ruleset.loading.yaml_reader import read_documents
from wage.ruleset.schema import registry

PARK = read(COOKBOOK).examples[0]


def data_of(example):
    documents, problems = read_documents(example.text, str(example))
    assert documents
    assert not problems
    return documents[0]


def is_scenario(example):
    return "steps" in data_of(example)


def has(example, *keys):
    data = data_of(example)
    return isinstance(data, dict) and all(key in data for key in keys)


def above(example):
    """The rulesets and fragments that come before an example on its page, the nearest first."""
    earlier = [one for one in read(example.page).examples if one.line < example.line]
    return [one for one in reversed(earlier) if one.language == "yaml" and not is_scenario(one)]


def write_game(example, file):
    """A fragment extends the last whole ruleset above it, or else the cookbook's park."""
    text = example.text
    if not has(example, "extends") and not has(example, "name", "map"):
        base = next((one for one in above(example) if has(one, "name", "map")), PARK)
        write_game(base, file.with_name("base.yaml"))
        text = f"extends: base.yaml\n{_as_top_level_keys(example)}"
    file.write_text(text, encoding="utf-8")
    return file


def failures(file):
    outcomes = list(run_file(file))
    assert outcomes
    return [f"{outcome.name}: {outcome.failure}" for outcome in outcomes if outcome.failure]


def _as_top_level_keys(example):
    data = data_of(example)
    if isinstance(data, dict) and "kind" not in data:
        return example.text
    parts = data if isinstance(data, list) else [data]
    kinds = {part.get("kind") for part in parts}
    if kinds <= registry.action.kinds.keys():
        key, entries = "rules", [{"when": {"kind": "tick"}, "do": parts}]
    elif kinds <= registry.condition.kinds.keys():
        key, entries = "rules", [{"when": part, "do": []} for part in parts]
    elif kinds <= registry.behavior.kinds.keys():
        key, entries = "bots", [{"behavior": part} for part in parts]
    else:
        key, entries = "rules", parts
    return f"{key}: {json.dumps([{'id': f'example{n}', **entry} for n, entry in enumerate(entries)])}"
