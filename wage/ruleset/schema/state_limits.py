"""The bounds within which a host may correct state."""

from typing import Any, Literal

from wage.ruleset.schema.annotations import Added
from wage.ruleset.schema.fields import Scalar
from wage.ruleset.schema.model import Model, mistake
from wage.ruleset.schema.options import Choice, Question


class StateLimit(Model):
    """What the host's corrections may write under one state key. Rules are not bound by it."""

    type: Literal["number", "boolean", "text"] | None = None
    """What sort of value it is. With `min` or `max`, a number."""
    min: float | None = None
    """The least that it may be."""
    max: float | None = None
    """The most that it may be."""
    whole: Added[bool] = False
    """It is a whole number, as a count is."""
    choices: list[Scalar] | None = None
    """The only values that it may have."""

    @classmethod
    def shorthand(cls, data: Any, context: Any) -> Any:
        if isinstance(data, dict) and data.get("type") in ("string", "choice"):
            return data | {"type": "text" if data["type"] == "string" else None}
        return data

    def check(self) -> None:
        if self.min is not None and self.max is not None and self.max < self.min:
            raise mistake("max is less than min", "max")
        if self.type not in (None, "number") and (self.min, self.max) != (None, None):
            raise mistake("only a number has a min or a max", "type")

    def problem_with(self, value: Any) -> str | None:
        """What is wrong with a value, as the end of a sentence."""
        sort = self.type or ("number" if self.whole or (self.min, self.max) != (None, None) else None)
        choices = [Choice(value=choice) for choice in self.choices or ()]
        questions = (
            Question.model_construct(type=one, min=self.min, max=self.max, whole=self.whole, choices=choices)
            for one in (sort, "choice" if choices else None)
            if one
        )
        return next(filter(None, (question.problem_with(value) for question in questions)), None)

    fault = problem_with  # Its name in release 0.1.0.
