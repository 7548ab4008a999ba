"""Scenarios: a ruleset's tests, run on the engine alone. Importing this registers every step."""

from wage.lab.scenarios import act_step, correction_steps, late_steps, move_steps, time_step
from wage.lab.scenarios.files import scenario_files
from wage.lab.scenarios.runner import ScenarioOutcome, run_file

# The names that these were released under.
Outcome = ScenarioOutcome
deeds, moves, refereeing = act_step, move_steps, correction_steps

__all__ = [
    "Outcome",
    "ScenarioOutcome",
    "deeds",
    "late_steps",
    "moves",
    "refereeing",
    "run_file",
    "scenario_files",
    "time_step",
]
