"""A draw is a hash of its key, so another key gives a stored game other numbers."""

import pytest

from tests.fixtures.releases import label, read_json, stored
from tests.upgrade.draws import fields_that_can_hold_a_value, fields_with_a_random, keys_by_place, keys_drawn
from wage.journal import read_journal
from wage.ruleset import Ruleset

KEEP_KEYS = """
Stored games would draw other numbers. Do not edit the pin.
`scope.site()` numbers follow the order of compiling, so put the lines of `compile` back in their order, and
compile a new field only when it is given. Or keep the old keys behind a flag in wage/semantics.py."""

PIN_THE_FIELD = """
Put an R in each of these fields in tests/fixtures/recording/rulesets/draws.yaml, and then run
`python tests/fixtures/record_release.py draws`, which adds a pin beside the others."""


@pytest.mark.parametrize("journal", stored("draws/*.wagej"), ids=label)
def test_each_random_value_keeps_its_released_key(journal):
    released, today = read_json(journal.with_suffix(".json")), keys_by_place(journal)
    moved = [f"{at}: {keys} is now {today.get(at)}" for at, keys in released.items() if today.get(at) != keys]
    assert not moved, "\n".join([*moved, KEEP_KEYS])


@pytest.mark.parametrize("pin", stored("dice-keys.json"), ids=label)
def test_spots_ids_choices_and_bots_keep_their_released_keys(pin):
    for name, released in read_json(pin).items():
        assert keys_drawn(pin.parent / "journals" / f"{name}.wagej") == released, KEEP_KEYS


def test_every_field_that_can_hold_a_value_is_in_some_pin():
    unpinned = fields_that_can_hold_a_value()
    assert unpinned
    for journal in stored("draws/*.wagej"):
        unpinned -= fields_with_a_random(Ruleset.from_document(read_journal(journal).header.ruleset).spec)
    names = sorted(f"{model.__name__}.{name}" for model, name in unpinned)
    assert not names, "\n".join([*names, PIN_THE_FIELD])
