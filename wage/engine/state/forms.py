"""Questions that are worked out in play, for a step's action or an extension's correction."""

from typing import Any, Literal

from msgspec import Struct, field, to_builtins

from wage.engine.state.drawing import Shape
from wage.ruleset.schema.options import Choice, Question

Scalar = str | int | float | bool


class Pick(Struct, frozen=True, omit_defaults=True):
    """One of a question's choices."""

    value: Scalar
    label: str
    picture: list[Shape] = field(default_factory=list)
    """Drawn beside the label, at whatever scale fits."""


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

    def described(self) -> dict[str, Any]:
        data: dict[str, Any] = to_builtins(self)
        return data

    def fault(self, given: Any) -> str | None:
        choices = [Choice.model_construct(value=pick.value) for pick in self.choices]
        return Question.model_construct(type=self.type, min=self.min, max=self.max, choices=choices).fault(
            given
        )
