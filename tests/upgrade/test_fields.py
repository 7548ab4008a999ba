"""Stored games leave out whatever is at its default, and name the rest by key, kind and tag."""

from copy import deepcopy

import pytest

from tests.fixtures.releases import FIXTURES, label, read_json, stored
from tests.upgrade.compatibility import breaks
from tests.upgrade.fields import record_fields, ruleset_fields

ADVICE = """
Games that were stored by that release rely on this. Do not edit the pin.
- A released default never changes. Write the new value in the bundled rulesets, or add a field.
- A released key, kind or tag stays. A new spelling goes beside the old, and a new field has a default.
- The validator only ever accepts more. Make a new check a warning of `wage check`.
- A change in play goes behind a flag in wage/semantics.py."""


@pytest.mark.parametrize("pin", stored("ruleset-fields.json"), ids=label)
def test_rulesets_keep_their_released_keys_defaults_bounds_and_choices(pin):
    found = list(breaks(read_json(pin), ruleset_fields()))
    assert not found, "\n".join([*found, ADVICE])


@pytest.mark.parametrize("pin", stored("record-fields.json"), ids=label)
def test_inputs_and_records_keep_their_released_tags_keys_and_defaults(pin):
    found = list(breaks(read_json(pin), record_fields()))
    assert not found, "\n".join([*found, ADVICE])


RELEASED = read_json(FIXTURES / "release-0.1.0" / "ruleset-fields.json")
NUMBER = {"is": "float"}


def edited(route, value):
    """The first release's description with one entry set, or with None removed."""
    holder = description = deepcopy(RELEASED)
    for step in route[:-1]:
        holder = holder[step]
    if value is None:
        del holder[route[-1]]
    else:
        holder[route[-1]] = value
    return description


SPEED = ("ruleset.gps", "fields", "maxSpeedMps")
ORDER = ("ruleset.scoring", "fields", "order", "type", "choices")
KINDS = ("ruleset.onStart", "kinds")


@pytest.mark.parametrize(
    ("route", "value", "message"),
    [
        ((*SPEED, "default"), 13, "ruleset.gps.maxSpeedMps had the default 12, and now has 13"),
        ((*SPEED, "default"), None, "ruleset.gps.maxSpeedMps is now required"),
        (SPEED, None, "ruleset.gps.maxSpeedMps is gone"),
        ((*SPEED, "type", "le"), 100, "ruleset.gps.maxSpeedMps has a tighter upper bound"),
        ((*SPEED, "type", "ge"), 1, "ruleset.gps.maxSpeedMps has a tighter lower bound"),
        ((*SPEED, "type", "is"), "int", "ruleset.gps.maxSpeedMps no longer takes float"),
        (("ruleset.gps", "fields", "new"), {"type": NUMBER}, "ruleset.gps.new is new and has no default"),
        (("ruleset.visibility", "fields", "target", "also"), None, "ruleset.visibility.when is gone"),
        (ORDER, ["high"], "ruleset.scoring.order no longer takes ['low']"),
        ((*KINDS, "log"), None, "ruleset.onStart(log) is gone"),
    ],
)
def test_accepting_less_or_changing_a_default_is_a_break(route, value, message):
    assert list(breaks(RELEASED, edited(route, value))) == [message]


@pytest.mark.parametrize(
    ("route", "value"),
    [
        (("ruleset.gps", "fields", "new"), {"type": NUMBER, "default": 1}),
        ((*SPEED, "type"), NUMBER | {"ge": 0}),
        ((*SPEED, "type"), {"is": "union", "of": [{"is": "str"}, NUMBER]}),
        ((*SPEED, "also"), ["fastest"]),
        (ORDER, ["high", "low", "nearest"]),
        ((*KINDS, "new"), {"is": "mapping", "at": "ruleset.gps"}),
    ],
)
def test_an_addition_is_no_break(route, value):
    assert list(breaks(RELEASED, edited(route, value))) == []
