"""Form fields that an extension computes during play, and how any form field is described to a client."""

from typing import Any, Literal

from msgspec import Struct, field, to_builtins

from wage.engine.state.drawing import Shape
from wage.engine.wire import forms as wire
from wage.i18n import joined, trc
from wage.ruleset.schema.interactions import Param
from wage.ruleset.schema.options import Choice, Question

Scalar = str | int | float | bool


class Pick(Struct, frozen=True, omit_defaults=True):
    """One of a question's choices."""

    value: Scalar
    label: str
    picture: list[Shape] = field(default_factory=list)
    """Drawn beside the label, at whatever scale fits."""
    detail: str = ""
    """Shown under the label."""


class Ask(Struct, frozen=True):
    """One field of a form. A verb is not offered while one of its `choice`s has nothing to choose from."""

    id: str
    label: str
    choices: list[Pick] = field(default_factory=list)
    type: Literal["choice", "number", "text"] = "choice"
    min: float | None = None
    max: float | None = None
    step: float | None = None
    default: Scalar | None = None

    def __post_init__(self) -> None:
        if not all(isinstance(choice, Pick) for choice in self.choices):
            raise TypeError(f"each of the choices for {self.id!r} must be a Pick(value, label)")

    def described(self) -> wire.Param:
        """As a client needs it, to draw the field."""
        return {
            "id": self.id,
            "label": self.label,
            "choices": [_choice_view(pick) for pick in self.choices],
            "type": self.type,
            "min": self.min,
            "max": self.max,
            "step": self.step,
            "default": self.default,
        }

    def fault(self, given: Any) -> str | None:
        """What is wrong with an answer, as the end of a sentence; or None."""
        choices = [Choice.model_construct(value=pick.value) for pick in self.choices]
        question = Question.model_construct(type=self.type, min=self.min, max=self.max, choices=choices)
        return question.problem_with(given)


def field_problem(label: str, problem: str) -> str:
    """The sentence that refuses a value. `problem` is its end, such as "must be at least 3, not 2"."""
    text = trc(
        "a field's label, then what is wrong with its value",
        "{field} {problem}",
        field=label,
        problem=problem,
    )
    return text if problem.endswith("?") else joined([text, "."], "")


def param_view(question: Ask | Param) -> wire.Param:
    if isinstance(question, Ask):
        return question.described()
    return {
        "id": question.id,
        "label": question.label or question.id,
        "type": question.type,
        "default": question.default,
        **field_limits(question),
        **choice_source(question),
        **_spot_limits(question),
    }


def _spot_limits(param: Param) -> wire.SpotLimits:
    limits: wire.SpotLimits = {}
    if param.within:
        limits["within"] = param.within
    if param.range_meters is not None:
        limits["rangeMeters"] = param.range_meters
    return limits


def choice_source(param: Param) -> wire.ChoiceSource:
    source: wire.ChoiceSource = {}
    if param.from_:
        source["source"] = param.from_
    if param.deck:
        source["deckId"] = param.deck
    return source


def field_limits(question: Question) -> wire.FieldLimits:
    limits: wire.FieldLimits = {
        "min": question.min,
        "max": question.max,
        "step": question.step,
        "choices": [{"value": one.value, "label": one.label or str(one.value)} for one in question.choices],
    }
    if question.is_whole:
        limits["whole"] = True
    return limits


def _choice_view(pick: Pick) -> wire.Choice:
    choice: wire.Choice = {"value": pick.value, "label": pick.label}
    if pick.picture != []:
        choice["picture"] = to_builtins(pick.picture)
    if pick.detail:
        choice["detail"] = pick.detail
    return choice
