"""The game engine: deterministic, with no clock, network or code for any particular game.

Importing it registers the ruleset language's conditions, actions, values and behaviour nodes.
"""

from wage.engine import inputs
from wage.engine.bots import behaviors
from wage.engine.expressions import geometry, logic, lookups, values
from wage.engine.game import Game
from wage.engine.rules import actions, conditions
from wage.engine.state import notices
from wage.engine.views import GM, Viewer
from wage.refusal import Refusal
from wage.semantics import SEMANTICS

__all__ = [
    "GM",
    "SEMANTICS",
    "Game",
    "Refusal",
    "Viewer",
    "actions",
    "behaviors",
    "conditions",
    "geometry",
    "inputs",
    "logic",
    "lookups",
    "notices",
    "values",
]
