"""WAGE: a server for location-based games, and the pure engine inside it.

>>> import wage
>>> game = wage.Game(wage.load_ruleset("tag"), seed=1)
>>> game.apply(wage.inputs.Start()).code
'not_ready'
"""

from wage import old_paths
from wage.engine import GM, Game, inputs
from wage.journal import JournalError, replay
from wage.refusal import Refusal, RefusalCode
from wage.ruleset import Problem, Ruleset, RulesetError, load_ruleset, parse_ruleset

old_paths.install()

__all__ = [
    "GM",
    "Game",
    "JournalError",
    "Problem",
    "Refusal",
    "RefusalCode",
    "Ruleset",
    "RulesetError",
    "inputs",
    "load_ruleset",
    "parse_ruleset",
    "replay",
]
