"""An extension under `wage test` and `wage simulate`."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import pytest
from typer.testing import CliRunner

import wage
from tests.extensions.bundles import DEEDS_LINE, EXAMPLES, Bundle
from wage.cli import app
from wage.lab.simulation import Match, Plan, play_series, series


@pytest.mark.parametrize("command", [["test"], ["simulate"], ["simulate", "--runs", "2", "--jobs", "2"]])
def test_an_author_is_shown_the_line_at_which_their_extension_failed(tmp_path, command):
    bundle = Bundle(tmp_path, "play.world.players['nobody']")
    ran = CliRunner().invoke(app, [*command, str(bundle.folder)], catch_exceptions=False)
    assert ran.exit_code == 1
    assert f"{bundle.code}:{DEEDS_LINE}: the extension {bundle.name} failed in Misbehave" in ran.output
    assert "KeyError: 'nobody'" in ran.output


def test_wage_test_draws_the_layers_too(tmp_path):
    bundle = Bundle(tmp_path, more="extension.layer('board')(lambda play, viewer: 1 / 0)")
    ran = CliRunner().invoke(app, ["test", str(bundle.folder)], catch_exceptions=False)
    assert f"{bundle.code}:16: the extension {bundle.name} failed" in ran.output


def panel(returned):
    return f"extension.panel('p', 'P')(lambda play, viewer: {returned})"


def correction(words, plan):
    return (
        "@extension.correction('c')\nclass C(wage.Correction):\n"
        f"    def words(self, play): return {words}\n    def plan(self, play): return {plan}\n"
    )


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (panel("'Coins'"), "the panel 'p' must be a list of Paragraph or Table or Picture, not str"),
        (panel("[wage.Table(['A'], [['1']])]"), "must be a list of Row, not one with list in it"),
        (panel("[wage.Table(['A'], [wage.Row('12')])]"), "a Row in the panel 'p' must be a list"),
        (panel("[wage.Picture(None, 'Alt')]"), "a Picture in the panel 'p' must be a list"),
        ("extension.layer('l')(lambda play, viewer: None)", "the layer 'l' must be a list"),
        ("wage.Ask('n', 'How many?', [1, 2])", "must be a Pick"),
        (correction("'did it'", "print"), "words must return Words"),
        (correction("wage.Words('did it')", "None"), "and plan a function"),
        ("class S(wage.NoState):\n    n: int\nwage.Extension('x', 1, wage.Settings, S)", "needs a default"),
    ],
)
def test_an_author_is_told_what_should_have_been_given(tmp_path, code, message):
    bundle = Bundle(tmp_path, more=code)
    with (bundle.folder / "scenario.yaml").open("a") as scenario:
        scenario.write("- correct: {kind: c}\n")
    ran = CliRunner().invoke(app, ["test", str(bundle.folder)], catch_exceptions=False)
    assert ran.exit_code == 1
    assert message in ran.output


def test_a_refusal_in_the_middle_of_a_tick_is_a_fault(tmp_path):
    bundle = Bundle(tmp_path, "raise wage.Refusal('no', 'No.')")
    ran = CliRunner().invoke(app, ["test", str(bundle.folder)], catch_exceptions=False)
    assert f"{bundle.code}:{DEEDS_LINE}: " in ran.output
    assert "came after the game had begun to change" in ran.output


def test_simulated_people_walk_to_a_steps_destination_and_take_their_turns():
    outcome = Match(wage.load_ruleset(EXAMPLES / "gold_rush"), Plan(3), seed=1).play()
    assert outcome.end_reason == "All the gold is found"
    assert [event.text for event in outcome.events if "ran out of time" in event.text] == []
    assert min(player.meters for player in outcome.players) > 20


def test_workers_that_are_not_forked_find_the_extension_too(monkeypatch):
    spawning = partial(ProcessPoolExecutor, mp_context=multiprocessing.get_context("spawn"))
    monkeypatch.setattr(series, "ProcessPoolExecutor", spawning)
    outcomes = play_series(wage.load_ruleset(EXAMPLES / "gold_rush"), Plan(2), [1, 2], jobs=2)
    assert [outcome.ended for outcome in outcomes] == [True, True]
