from functools import cache
from pathlib import Path

import yaml
from msgspec import json, msgpack

from tests.fuzz.harness import fuzz
from tests.fuzz.mutation import Mutator, damaged
from wage.engine import GM, Game, inputs
from wage.journal import Recorder, replay
from wage.lint import lint_ruleset
from wage.ruleset import Library, RulesetError

ROOT = Path(__file__).parents[2]
TICKS = 8


@cache
def corpus():
    """The library, its games' documents, and a mutator that also knows the tests' own games."""
    library = Library([ROOT / "examples"])
    documents = [ruleset.document for ruleset in library.playable().values()]
    scenarios = sorted((ROOT / "tests/engine/scenarios").glob("*.yaml"))
    donors = [list(yaml.load_all(file.read_text(), yaml.CSafeLoader)) for file in scenarios]
    return library, documents, Mutator([documents, donors])


def play(ruleset, luck):
    """What the server would do with it: every input may be refused, but none may raise."""
    lint_ruleset(ruleset)
    recorder, people = Recorder(Game(ruleset, seed=1)), [f"p{number}" for number in range(1, 5)]
    game = recorder.game

    def take(input):
        recorder.apply([input], game.world.at_ms + 200)

    for input in [] if ruleset.spec.map.origin else game.placing(51.5, -0.15):
        take(input)
    for id in people:
        take(inputs.Join(id, id))
        take(inputs.Fix(id, luck.uniform(-6, 6), luck.uniform(-6, 6), 5.0))
    for bots in ruleset.spec.bots:
        take(inputs.AddBots(bots.id, 2))
    take(inputs.Start())
    verbs = [*(one.verb for one in ruleset.spec.interactions), "confirm"]
    for _ in range(TICKS):
        take(inputs.Tick())
        for id in filter(game.player, people):
            take(inputs.Act(id, luck.choice(verbs), luck.choice([None, *game.world.players])))
            spots = [
                zone.region.interior_point for zone in game.play.layout.zones.values() if zone.placed.pieces
            ]
            take(inputs.Move(id, *luck.choice([(0.0, 0.0), *spots])))
        for viewer in GM, *filter(game.player, people[:2]):
            shown = [
                game.setup(viewer),
                game.roster(),
                game.view(viewer),
                game.displays(viewer),
                game.drain(),
            ]
            json.encode(shown), msgpack.encode(shown)
    played = game.world.tick > 0
    take(inputs.End())
    assert replay(recorder.take().data).digest() == game.digest()
    return played


def load_and_play(trial, load):
    try:
        ruleset = load()
    except RulesetError as error:
        json.encode(str(error))
        trial.saw("bad_ruleset")
    else:
        trial.saw("played" if play(ruleset, trial.luck) else "loaded")


async def test_a_damaged_file_is_refused_or_plays(tmp_path):
    library, file = corpus()[0], tmp_path / "damaged.yaml"
    files = [path for _, path in sorted(library.files().items())]

    def target(trial):
        original = trial.luck.choice(files)
        file.write_bytes(data := damaged(original.read_bytes(), trial.luck))
        trial.trying((original.parent.name, differing(data, original.read_bytes())))
        load_and_play(trial, lambda: library.open(file))

    assert "bad_ruleset" in await fuzz(target, trials=40)


async def test_a_mutated_game_is_refused_or_plays():
    library, documents, mutator = corpus()

    def target(trial):
        original = trial.luck.choice(documents)
        text = as_yaml(mutator.mutated(original, trial.luck))
        trial.trying((original["name"], differing(text.encode(), as_yaml(original).encode())))
        load_and_play(trial, lambda: library.parse(text, "mutated.yaml"))

    assert {"played", "bad_ruleset"} <= (await fuzz(target, trials=45)).keys()


def as_yaml(document):
    """Half a surrogate pair is written as its escape, which libyaml will not do."""
    try:
        return yaml.dump(document, Dumper=yaml.CSafeDumper, sort_keys=False)
    except UnicodeEncodeError:
        return yaml.safe_dump(document, sort_keys=False)


def differing(data, original):
    """A whole game is too long to read in a failure."""
    known = set(original.splitlines())
    return [(number, line[:200]) for number, line in enumerate(data.splitlines(), 1) if line not in known]
