"""The pure engine. It knows no clock, no socket and no game; importing it registers the language's kinds."""

from wage.engine import actions, behaviors, conditions, inputs, notices, values
from wage.engine.game import Game
from wage.engine.refusal import Refusal
from wage.engine.views import GM, Viewer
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
    "inputs",
    "notices",
    "values",
]
