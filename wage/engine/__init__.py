"""The pure engine. It knows no clock, no socket and no game; importing it registers the language's kinds."""

from wage.engine import inputs
from wage.engine.bots import behaviors
from wage.engine.expressions import values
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
    "inputs",
    "notices",
    "values",
]
