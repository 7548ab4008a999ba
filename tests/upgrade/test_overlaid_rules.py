"""A saved game may restate a part of a bundled game's rule, however that rule is now written."""

import json

import pytest

from tests.fixtures.releases import read_json, stored
from wage.ruleset import Library

LIBRARY = Library()


def released_games():
    """For each release and game, the `when` and any lone `do` of its rules, by id."""
    for pin in stored("rules.json"):
        games = {}
        for name, rule in read_json(pin).items():
            game, id = name.split("/")
            games.setdefault(game, {})[id] = rule
        for game, rules in games.items():
            yield pytest.param(game, rules, id=f"{pin.parent.name}/{game}")


def overlaid(game, key, parts):
    """The game's ruleset, with each of these rules given that part as its `key`."""
    rules = [{"id": id, key: part} for id, part in parts.items()]
    return LIBRARY.parse(json.dumps({"extends": game, "rules": rules}), "variant")


def by_id(ruleset):
    return {rule["id"]: rule for rule in ruleset.document["rules"]}


def one_key_at_a_time(parts):
    """Overlays that each restate one key of each part, until all keys have been."""
    for index in range(max(map(len, parts.values()), default=0)):
        yield {id: dict([list(part.items())[index]]) for id, part in parts.items() if index < len(part)}


@pytest.mark.parametrize(("game", "released"), list(released_games()))
def test_an_overlay_may_restate_a_released_when_or_any_one_of_its_keys(game, released):
    whens = {id: rule["when"] for id, rule in released.items()}
    today = by_id(LIBRARY.load(game))
    for overlay in [whens, *one_key_at_a_time(whens)]:
        rules = by_id(overlaid(game, "when", overlay))
        for id, restated in overlay.items():
            rule = rules[id]
            if restated == {"kind": "and"}:
                assert rule == today[id]
            else:
                assert "if" not in rule, id
                assert rule["when"].keys() == whens[id].keys(), id
                assert rule["when"] == {**rule["when"], "kind": whens[id]["kind"], **restated}, id


@pytest.mark.parametrize(("game", "released"), list(released_games()))
def test_an_overlay_may_restate_any_one_key_of_a_released_lone_action(game, released):
    actions = {id: rule["do"] for id, rule in released.items() if "do" in rule}
    for overlay in one_key_at_a_time(actions):
        rules = {rule.id: rule for rule in overlaid(game, "do", overlay).spec.rules}
        assert {id: [one.kind for one in rules[id].do] for id in overlay} == {
            id: [actions[id]["kind"]] for id in overlay
        }


def test_an_overlay_changes_one_key_of_a_lone_assignment_or_tell():
    changes = {"away": {"by": -5}, "warn": {"event": {"text": "Zurück!"}}}
    rules = by_id(overlaid("bots_vs_humans", "do", changes))
    assert rules["away"]["do"] == {
        "kind": "increment_state",
        "target": "same",
        "key": "state.health",
        "by": -5,
    }
    assert rules["warn"]["do"] == {
        "kind": "send_event",
        "to": "same",
        "event": {"type": "toast", "text": "Zurück!"},
    }


def test_a_formula_replaces_an_inherited_filter_with_a_key():
    formula = {"formula": "other.state.bites == 0"}
    overlay = {"extends": "zombie", "interactions": [{"verb": "bite", "targetFilters": formula}]}
    assert (
        LIBRARY.parse(json.dumps(overlay), "variant").document["interactions"][0]["targetFilters"] == formula
    )
