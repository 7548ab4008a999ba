"""A journal holds its ruleset, and a saved game is a file, so what a release accepted must go on loading."""

import json
import lzma

import pytest

from tests.fixtures.releases import label, read_json, stored
from wage.ruleset import Library, Ruleset, RulesetError

ACCEPT_MORE = """
That release accepted these, so a stored game may hold one like them. Do not edit the corpus.
The validator only ever accepts more: make the new check a warning of `wage check`."""

KEEP_IDS = """
A saved game that extends a bundled one may name any of these. Do not edit the pin.
Keep each released id in the bundled game, or publish the changed game under a new id."""


@pytest.mark.parametrize("corpus", stored("accepted.json.xz"), ids=label)
def test_every_ruleset_that_a_release_accepted_still_loads(corpus):
    library, refused = Library(), []
    for name, one in json.loads(lzma.decompress(corpus.read_bytes())).items():
        try:
            library.parse(one, name) if isinstance(one, str) else Ruleset.from_document(one)
        except RulesetError as error:
            refused.append(f"{name}: {error.problems[0].message}")
    assert not refused, "\n".join([*refused, ACCEPT_MORE])


@pytest.mark.parametrize("pin", stored("overlays.json"), ids=label)
def test_a_saved_game_can_still_name_every_released_id_of_the_game_that_it_extends(pin):
    library, lost = Library(), []
    for name, overlay in read_json(pin).items():
        try:
            # An id that the game has lost would be added as a new entry, which some lists would accept.
            if library.parse(json.dumps(overlay), name).document != library.load(name).document:
                lost.append(f"{name}: has lost one of {overlay}")
        except RulesetError as error:
            lost.append(f"{name}: {error.problems[0].message}; it must have all of {overlay}")
    assert not lost, "\n".join([*lost, KEEP_IDS])
