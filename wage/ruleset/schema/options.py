"""Options: constants that the host may change before the start."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from wage.i18n import joined, trc
from wage.ruleset.errors.problems import advice, quoted
from wage.ruleset.errors.source_positions import option_named
from wage.ruleset.schema.annotations import Added, AlternativeForm, Shown, shown_or_id
from wage.ruleset.schema.fields import Id, Scalar
from wage.ruleset.schema.model import Model, mistake


class Choice(Model):
    """A bare value, or a value with the label to show for it."""

    value: Scalar
    """What is chosen."""
    label: Annotated[str | None, Shown(default=lambda data: data.get("value"))] = None
    """By default, the value."""

    @classmethod
    def shorthand(cls, data: Any, context: Any) -> Any:
        return data if isinstance(data, dict | cls) else {"value": data}


class Question(Model):
    """One field of a form."""

    id: Id
    """What rules call it."""
    label: Annotated[str | None, shown_or_id()] = None
    """What the form shows. By default, its id."""
    type: str
    min: float | None = None
    """The least that a number may be."""
    max: float | None = None
    """The most that a number may be."""
    step: float | None = None
    """How far one press moves a number in the form."""
    whole: Added[bool] = False
    """A number must be whole, as a count is. Ignored if `default` or `step` is not."""
    choices: list[Annotated[Choice, AlternativeForm(Scalar)]] = []
    """What a `choice` offers."""
    default: Scalar = None
    """The answer that the form starts with."""

    def check(self) -> None:
        if self.type == "choice" and not self.choices:
            raise mistake("a choice needs choices")
        if self.default is not None and (problem := self.problem_with(self.default)):
            raise mistake(f"the default {problem}", "default")

    def problem_with(self, given: Any) -> str | None:
        """What is wrong with an answer, as the end of a sentence."""
        if self.type == "choice":
            values = [choice.value for choice in self.choices]
            if not any(given == value and (given is True) == (value is True) for value in values):
                return joined(
                    [
                        trc("what is wrong with a value", "cannot be {given}", given=quoted(given)),
                        advice(given, map(str, values)),
                    ],
                    "",
                )
        elif self.type == "boolean":
            if not isinstance(given, bool):
                return trc(
                    "what is wrong with a value", "must be true or false, not {given}", given=quoted(given)
                )
        elif self.type == "text":
            if not isinstance(given, str):
                return trc("what is wrong with a value", "must be text, not {given}", given=quoted(given))
        elif type(given) not in (int, float) or not abs(given) < 2**53:
            return trc("what is wrong with a value", "must be a number, not {given}", given=quoted(given))
        elif self.min is not None and given < self.min:
            return trc(
                "what is wrong with a value",
                "must be at least {limit:.15g}, not {given}",
                limit=self.min,
                given=quoted(given),
            )
        elif self.max is not None and given > self.max:
            return trc(
                "what is wrong with a value",
                "must be at most {limit:.15g}, not {given}",
                limit=self.max,
                given=quoted(given),
            )
        elif self.is_whole and given % 1:
            return trc(
                "what is wrong with a value", "must be a whole number, not {given}", given=quoted(given)
            )
        return None

    @property
    def is_whole(self) -> bool:
        # A ruleset may give a fractional default or step to an option that it inherits, and must stay valid.
        return self.whole and not any(isinstance(one, float) and one % 1 for one in (self.default, self.step))

    fault = problem_with  # Its name in release 0.1.0.


class Option(Question):
    """A constant that the host may set. `{option: id}` stands for it wherever a scalar may stand."""

    type: Literal["number", "boolean", "choice"]
    """What sort of value it is."""
    default: Scalar
    """Its value unless the host sets another."""
    unit: Annotated[str | None, Shown("unit", keywords=("seconds", "minutes", "hours", "days"))] = None
    """Shown after the number. The console converts a duration to `minutes` or `seconds`.

    It converts the option of `countdownSeconds` to `hours` or `days` too.
    """

    def check(self) -> None:
        if self.default is None:
            raise mistake("an option needs a default", "default")
        super().check()


def case_name(value: Any) -> str:
    """An option's value as a key of `cases`."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def with_option_values(document: Any, values: Mapping[str, Any]) -> Any:
    """A copy of a document with each option's value in the place of its name."""
    if isinstance(name := option_named(document), str) and name in values:
        cases = document.get("cases")
        return cases.get(case_name(values[name])) if isinstance(cases, dict) else values[name]
    if isinstance(document, dict):
        return {key: with_option_values(part, values) for key, part in document.items()}
    if isinstance(document, list):
        return [with_option_values(part, values) for part in document]
    return document
