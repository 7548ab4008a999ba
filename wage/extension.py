"""All that a Python extension may import from WAGE. `docs/authoring/extensions.md` is the guide."""

from wage.engine.corrections.base import Change, Correction, CorrectionText, invariant
from wage.engine.expressions.scope import Scope
from wage.engine.extension import Extension, NoState, emit, end_game, on_the_ground, on_the_map
from wage.engine.rounds.kinds import Entity, Move, Round, Step, Turn
from wage.engine.rounds.turns import active_step
from wage.engine.spatial.bot_context import BotContext, Tree
from wage.engine.state.binding import Binding, Effect, Matcher, Subject
from wage.engine.state.drawing import (
    Block,
    Circle,
    Label,
    Line,
    Paragraph,
    Picture,
    Polygon,
    Row,
    Shape,
    Table,
)
from wage.engine.state.forms import Ask, Pick
from wage.engine.state.play import Play
from wage.engine.state.world import Player, State
from wage.geo import XY
from wage.refusal import Refusal
from wage.ruleset.schema.extension_settings import Settings
from wage.ruleset.schema.fields import Color, Id
from wage.ruleset.schema.model import Model, mistake
from wage.ruleset.schema.registry import Action, Behavior, Condition, Value
from wage.ruleset.schema.selectors import Selector

# The released names of `BotContext` and `CorrectionText`.
Stride = BotContext
Words = CorrectionText

__all__ = [
    "XY",
    "Action",
    "Ask",
    "Behavior",
    "Binding",
    "Block",
    "BotContext",
    "Change",
    "Circle",
    "Color",
    "Condition",
    "Correction",
    "CorrectionText",
    "Effect",
    "Entity",
    "Extension",
    "Id",
    "Label",
    "Line",
    "Matcher",
    "Model",
    "Move",
    "NoState",
    "Paragraph",
    "Pick",
    "Picture",
    "Play",
    "Player",
    "Polygon",
    "Refusal",
    "Round",
    "Row",
    "Scope",
    "Selector",
    "Settings",
    "Shape",
    "State",
    "Step",
    "Stride",
    "Subject",
    "Table",
    "Tree",
    "Turn",
    "Value",
    "Words",
    "active_step",
    "emit",
    "end_game",
    "invariant",
    "mistake",
    "on_the_ground",
    "on_the_map",
]
