"""A bundled game plays the same in each of its languages."""

import pytest
from msgspec.structs import replace

from wage.engine import Game, inputs
from wage.engine.inspector import Inspector
from wage.i18n import languages
from wage.journal.records import NamedInput, UndoRecord
from wage.lab.scenarios import runner, scenario_files
from wage.lab.scenarios.harness import Harness
from wage.lint.catalogs import check_catalogs
from wage.ruleset import Library
from wage.ruleset.loading.text_file import read_text
from wage.ruleset.loading.yaml_reader import read_documents
from wage.ruleset.translation.translatable_game import TranslatableGame
from wage.ruleset.validation.validate import validate

LIBRARY = Library()
FOLDERS = {id: file.parent for id, file in LIBRARY.files().items() if file.with_name("locales").is_dir()}

pytestmark = pytest.mark.parametrize("name", FOLDERS)


def test_its_catalogs_are_complete(name):
    assert sorted(file.stem for file in FOLDERS[name].glob("locales/*.po")) == sorted(languages()[1:])
    assert [*map(str, check_catalogs(LIBRARY.load(name)))] == []


def played_scenarios(name):
    """Those that run on the game itself, and not on a variant of it."""
    for file in scenario_files(FOLDERS[name]):
        for document in read_documents(read_text(file), str(file))[0]:
            if "ruleset" not in document:
                scenario = validate(runner.Scenario, document, document)
                game = Game(LIBRARY.load(name), scenario.seed, scenario.options)
                harness = Harness(game, file.parent, restoring=False)
                assert runner._run(scenario, document, harness) is None
                yield scenario, harness


def translated_answer(action, english, translated):
    """A right answer for a right one, and a wrong choice for a wrong one."""
    for zone, twin in zip(english.map.all_zones(), translated.map.all_zones(), strict=True):
        if (asked := zone.challenge) and action.target_id in (None, zone.id):
            if asked.is_right(action.answer):
                return twin.challenge.answers[0]
            if choice := asked.choice_for(action.answer):
                return twin.challenge.choices[asked.choices.index(choice)]
    return action.answer


def replayed(scenario, english, ruleset):
    harness = Harness(Game(ruleset, scenario.seed, scenario.options), english.folder, restoring=False)
    for step in english._steps:
        if isinstance(step, UndoRecord):
            harness.revise(step.seq, undone=step.on)
            continue
        if isinstance(step, NamedInput) and isinstance(action := step.input, inputs.Act) and action.answer:
            answer = translated_answer(action, english.game.spec, ruleset.spec)
            step = replace(step, input=replace(action, answer=answer))
        assert harness.timeline.feed(step) is None, scenario.name
        harness._steps.append(step)
    return harness.game


def outcome(game):
    world = game.world
    players = {one.id: (one.team_id, one.x, one.y, one.finished) for one in game.players}
    return (
        world.status,
        world.tick,
        world.fired,
        world.result and world.result.winners,
        Inspector(game).scores(),
        players,
    )


def test_its_scenarios_have_the_same_outcomes_in_each_language(name):
    game = TranslatableGame(LIBRARY.load(name))
    rulesets = [game.in_language(language) for language in game.languages[1:]]
    scenarios = list(played_scenarios(name))
    assert rulesets
    assert scenarios
    for scenario, english in scenarios:
        for ruleset in rulesets:
            assert outcome(replayed(scenario, english, ruleset)) == outcome(english.game), scenario.name
