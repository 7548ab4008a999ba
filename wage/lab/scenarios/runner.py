"""Running the scenarios in a file."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wage.engine import Game, inputs
from wage.lab.scenarios.harness import Harness, StepFailure
from wage.lab.scenarios.steps import Expect, Join, PlayerSetup, Start, Step
from wage.refusal import Refusal
from wage.ruleset import Library, Ruleset, RulesetError, UnknownRuleset
from wage.ruleset.errors.source_positions import Route, locate
from wage.ruleset.extensions import describe_extension_fault
from wage.ruleset.loading.library import game_file
from wage.ruleset.loading.misplaced_files import path_suggestion
from wage.ruleset.loading.text_file import read_text
from wage.ruleset.loading.yaml_reader import read_documents
from wage.ruleset.schema.model import Model
from wage.ruleset.validation.validate import validate


class Scenario(Model):
    name: str | None = None
    ruleset: Any = None
    """A bundled id, a path from this file, or the ruleset itself. By default, the game of this folder."""
    seed: int = 0
    options: dict[str, Any] = {}
    players: list[PlayerSetup] = []
    steps: list[Step]


@dataclass(frozen=True)
class ScenarioOutcome:
    """Whether one scenario passed."""

    file: Path
    name: str
    failure: str | None = None
    """Where it failed, and why."""


def run_file(file: Path, library: Library | None = None) -> Iterator[ScenarioOutcome]:
    """Run each scenario in a file. A problem in the file is reported as a failed outcome."""
    try:
        documents, problems = read_documents(read_text(file), str(file))
        if problems:
            raise RulesetError(problems)
    except RulesetError as error:
        yield ScenarioOutcome(file, file.name, f"{error}{path_suggestion(file)}")
        return
    library = library or Library()
    rulesets: dict[str | None, Ruleset] = {}
    for number, document in enumerate(documents, start=1):
        name = str((isinstance(document, dict) and document.get("name")) or f"scenario {number}")
        try:
            if not isinstance(document, dict):
                raise RulesetError([locate(document, ())._replace(file=str(file)).problem(_NOT_A_SCENARIO)])
            scenario = validate(Scenario, document, document)
            ruleset = _ruleset(document, file, library, rulesets)
            yield ScenarioOutcome(file, name, _run_both_ways(scenario, document, ruleset, file.parent))
        except RulesetError as error:
            yield ScenarioOutcome(file, name, str(error))
        except Exception as error:
            yield ScenarioOutcome(file, name, _extensions_fault(error))


def _extensions_fault(error: Exception) -> str:
    if fault := describe_extension_fault(error):
        return fault
    raise error


_NOT_A_SCENARIO = "a scenario is a mapping with a name, players and steps; put --- between several"


def _ruleset(document: Any, file: Path, library: Library, known: dict[str | None, Ruleset]) -> Ruleset:
    named, mark = document.get("ruleset"), locate(document, ("ruleset",))
    if not isinstance(named, str | None):
        return library.adopt(named, file)
    if named not in known:
        beside = game_file(file.parent) or game_file(file.absolute().parent.parent)
        if not (name := named or beside):
            raise RulesetError([mark.problem("this is not in a game's folder, so it needs a ruleset")])
        try:
            known[named] = library.open(name, file.parent if named else Path())
        except UnknownRuleset as error:
            raise RulesetError([mark.problem(error.problems[0].message)]) from None
    return known[named]


def _run_both_ways(scenario: Scenario, document: Any, ruleset: Ruleset, folder: Path) -> str | None:
    """Run it plainly, and again with a save and restore at every tick. Returns the failure, if any."""
    if not any(isinstance(step, Expect) or step.refused for step in scenario.steps):
        return str(locate(document, ("steps",), key=True).problem("this scenario expects nothing"))
    people = [*scenario.players, *(step.join for step in scenario.steps if isinstance(step, Join))]
    keys = [key for person in people for key in person.state]
    try:
        harnesses = [
            Harness(Game(ruleset, scenario.seed, scenario.options), folder, restoring=r, given_keys=keys)
            for r in (False, True)
        ]
    except Refusal as refusal:
        return str(locate(document, ("options",)).problem(refusal.message))
    if failure := _run(scenario, document, harnesses[0]):
        return failure
    if failure := _run(scenario, document, harnesses[1]):
        return f"{failure}\nThis fails only when the game is saved and restored at every tick."
    if harnesses[0].game.save() != harnesses[1].game.save():
        return str(
            locate(document, ()).problem("saving and restoring the game at every tick changes its state")
        )
    return None


def _run(scenario: Scenario, document: Any, harness: Harness) -> str | None:
    route: Route = ()
    step: Step | None = None
    try:
        harness.apply(inputs.Place())
        for index, person in enumerate(scenario.players):
            route = "players", index
            person.join(harness)
        for index, step in enumerate(scenario.steps):
            route = "steps", index
            _play(step, harness)
    except Refusal as refusal:
        message = f"refused with {refusal.code}: {refusal.message}"
    except StepFailure as failure:
        route, message = (*route, *failure.route), str(failure)
    except Exception as error:
        message = _extensions_fault(error)
    else:
        return None
    ran = ", ".join(harness.rules_that_ran) or "none"
    where = locate(document, route, key=True).problem(message)
    if harness.game.world.status == "lobby" and step and not isinstance(step, Start):
        return f"{where}\nthe game has not been started, so no rule has run; is a start step missing?"
    return f"{where}\nat tick {harness.game.world.tick}; rules that ran on it: {ran}"


def _play(step: Step, harness: Harness) -> None:
    try:
        step.play(harness)
    except Refusal as refusal:
        if step.refused is None:
            raise
        if step.refused != refusal.code:
            raise StepFailure(
                f"expected {step.refused}, but refused with {refusal.code}: {refusal.message}"
            ) from None
    else:
        if step.refused:
            raise StepFailure(f"expected {step.refused}, but it was accepted")
        if step.label is not None:
            harness.labels[step.label] = harness.timeline.seq
