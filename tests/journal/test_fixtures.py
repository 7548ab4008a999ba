"""Journals that a release wrote. Never regenerate them: when one fails, fix the engine."""

from typing import get_args

import pytest
from msgspec import to_builtins

import wage
from tests.fixtures.releases import FIXTURES, label, read_json, release_of, stored
from tests.upgrade.draws import compiling_afresh
from wage import JournalError, bundled, inputs
from wage.engine.expressions.scope import Scope
from wage.engine.handlers import location
from wage.engine.mechanics import challenges
from wage.engine.spatial import proximity, walls, zone_presence
from wage.engine.state.dice import Dice
from wage.geo import gps_filter
from wage.journal import read_journal
from wage.journal.records import InputRecord

SIMULATED = sorted(FIXTURES.glob("format-*/*.wagej"))
SCRIPTED = stored("journals/*.wagej")
assert SIMULATED


def outcome(journal):
    world = wage.replay(journal).world
    return {"tick": world.tick, **to_builtins(world.result)}


def stored_outcome(journal):
    return read_json(journal.with_name("results.json"))[journal.stem]


def test_every_bundled_game_has_a_stored_journal():
    games = {file.parent.name for file in bundled.RULESETS.glob("*/game.yaml")}
    assert games - {journal.stem for journal in SIMULATED} == set(), "run tests/fixtures/record.py"


@pytest.mark.parametrize("journal", SIMULATED + SCRIPTED, ids=label)
def test_a_stored_game_replays_to_its_result(journal):
    assert outcome(journal) == stored_outcome(journal)


@pytest.mark.parametrize("journal", stored("**/*.wagej"), ids=label)
def test_a_journal_in_a_releases_folder_was_written_by_that_release(journal):
    assert read_journal(journal).header.wage == release_of(journal)


@pytest.mark.parametrize("journal", stored("journals/every_input.wagej"), ids=label)
def test_a_release_has_stored_each_of_its_inputs(journal):
    released = read_json(journal.parents[1] / "record-fields.json")["record(2).1"]["kinds"]
    tags = {kind: kind.__struct_config__.tag for kind in get_args(inputs.Input)}
    entries = [record for record in read_journal(journal).records if isinstance(record, InputRecord)]
    assert {tags[type(entry.input)] for entry in entries} == set(released)


def setting(name, value, *owners):
    """A change that sets an attribute, in each module that has its own reference to it."""

    def change(monkeypatch):
        for owner in owners:
            monkeypatch.setattr(owner, name, value)

    return change


def wrapping(owner, name, wrapper):
    """A change that calls `wrapper` with the original function and then its arguments."""
    original = getattr(owner, name)
    return setting(name, lambda *arguments: wrapper(original, *arguments), owner)


def gps_default(**default):
    """Pydantic copies a default into its validator, so this writes it into rulesets that give none."""
    return lambda monkeypatch: lambda document: document | {"gps": default | document.get("gps", {})}


def margin_factor(factor):
    return setting(
        "margin", property(lambda reading: factor * (reading.accuracy or 10)), gps_filter.GpsReading
    )


def shortest_gap(milliseconds):
    def within_reach(_, earlier, later, max_speed):
        seconds = max(later.at_ms - earlier.at_ms, milliseconds) / 1000
        return gps_filter.distance(earlier.position, later.position) <= max_speed * seconds

    return wrapping(gps_filter, "_within_reach", within_reach)


def answers_differing_in(is_kept):
    """Answers are matched as before, except that these characters must be typed as the ruleset has them."""
    return wrapping(challenges, "_plain", lambda plain, text: (plain(text), [*filter(is_kept, text)]))


def skipping_a_site(site, scope):
    site(scope)
    return site(scope)


# Each change in play, and a journal that must notice it.
CHANGES = {
    "more agreeing fixes": ("jumps", setting("AGREEING_FIXES", 4, gps_filter)),
    "fewer agreeing fixes": ("jumps", setting("AGREEING_FIXES", 2, gps_filter)),
    "a higher default speed": ("speeds", gps_default(maxSpeedMps=12.2)),
    "a lower default speed": ("speeds", gps_default(maxSpeedMps=11.95)),
    "a looser default accuracy": ("poor_accuracy", gps_default(maxAccuracyMeters=50.5)),
    "a stricter default accuracy": ("poor_accuracy", gps_default(maxAccuracyMeters=49.5)),
    "less allowance for bunched fixes": ("bunched_fixes", shortest_gap(900)),
    "more allowance for bunched fixes": ("bunched_fixes", shortest_gap(1100)),
    "lingering longer in a zone": ("zone_edges", setting("LINGER_MS", 7000, zone_presence)),
    "lingering less in a zone": ("zone_edges", setting("LINGER_MS", 5000, zone_presence)),
    "lingering longer in range": ("range_edges", setting("LINGER_MS", 7000, proximity)),
    "lingering less in range": ("range_edges", setting("LINGER_MS", 5000, proximity)),
    "lingering longer in a crowd": ("noisy_crowd", setting("LINGER_MS", 7000, proximity)),
    "lingering less in a crowd": ("noisy_crowd", setting("LINGER_MS", 5000, proximity)),
    "a worse unknown accuracy": ("zone_edges", setting("_UNKNOWN_ACCURACY", 10.1, gps_filter)),
    "a better unknown accuracy": ("zone_edges", setting("_UNKNOWN_ACCURACY", 9.9, gps_filter)),
    "a wider margin round zones": ("zone_edges", margin_factor(1.52)),
    "a narrower margin round zones": ("zone_edges", margin_factor(1.48)),
    "a wider margin round ranges": ("range_edges", margin_factor(1.52)),
    "a narrower margin round ranges": ("range_edges", margin_factor(1.48)),
    "no margin for noisy fixes": ("noisy_fixes", margin_factor(0)),
    "phones that never go stale": ("stale_phones", wrapping(location.alerts, "set_stale", lambda *_: None)),
    "answers with case": ("answers", answers_differing_in(str.isupper)),
    "answers with spaces": ("answers", answers_differing_in(str.isspace)),
    "answers with accents": ("answers", answers_differing_in(lambda letter: letter in "èûé")),
    "answers with strokes and curls": ("answers", setting("_PLAINER", {}, challenges)),
    "other printed codes": ("answers", setting("_ALPHABET", challenges._ALPHABET[::-1], challenges)),
    "walls that do not confine": ("walls", wrapping(walls, "_confines", lambda *_: False)),
    "walls that block everyone": ("walls", wrapping(walls, "_blocks", lambda *_: True)),
    "walls that ignore blockedBy": (
        "walls",
        wrapping(walls, "_blocks", lambda _, play, zone, player: not zone.spec.navigable),
    ),
    "walls that ignore navigable": (
        "walls",
        wrapping(walls, "_blocks", lambda blocks, *given: given[1].spec.navigable and blocks(*given)),
    ),
    "a shifted site number": ("chance", wrapping(Scope, "site", skipping_a_site)),
    "another key for bots' choices": (
        "railway_bots",
        wrapping(Dice, "peek", lambda peek, dice, *key: peek(dice, *key, "")),
    ),
}


def notices(journal, change, monkeypatch):
    with compiling_afresh(change(monkeypatch) or (lambda document: document)):
        try:
            return outcome(journal) != stored_outcome(journal)
        except JournalError as error:
            if "now fails" in str(error) or "cannot be made" in str(error):
                raise  # The change itself is broken, which shows nothing about the journal.
            return True


@pytest.mark.parametrize("name", CHANGES)
def test_a_change_in_play_makes_a_stored_game_fail(name, monkeypatch):
    journal, change = CHANGES[name]
    # The changes are made to the code that plays the first release's games.
    assert notices(FIXTURES / "release-0.1.0" / "journals" / f"{journal}.wagej", change, monkeypatch)


@pytest.mark.parametrize(
    "change",
    [gps_default(maxSpeedMps=12), margin_factor(1.5), shortest_gap(1000)],
    ids=["gps", "margin", "gap"],
)
def test_the_same_patches_with_the_released_values_fail_no_stored_game(change, monkeypatch):
    for name in ("speeds", "zone_edges", "bunched_fixes"):
        assert not notices(FIXTURES / "release-0.1.0" / "journals" / f"{name}.wagej", change, monkeypatch)
