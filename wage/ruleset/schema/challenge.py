"""A zone's question, clue, hint and printed code."""

from pydantic import Field

from wage.ruleset.errors.problems import advice, quoted
from wage.ruleset.schema.annotations import PlainText
from wage.ruleset.schema.answers import is_same_answer, is_within, numbers_in
from wage.ruleset.schema.fields import OneOrMore, Picture
from wage.ruleset.schema.model import Model, mistake

MAX_CHOICES = 12


class Challenge(Model):
    """What a player must give to use a `zone` interaction here: an answer, a photo or its printed code."""

    prompt: str = ""
    """The question that players read."""
    answers: OneOrMore[str] = []
    """Any one will do. Case, spaces, punctuation and accents are ignored, and numbers match by value."""
    qr: bool = False
    """Take the zone's printed code, which proves presence without GPS."""
    code: str | None = Field(default=None, min_length=4)
    """That code, for a venue whose sheets are printed already. By default each session makes its own."""
    choices: list[str] = Field(default=[], max_length=MAX_CHOICES)
    """The phone shows these, and sends one as the answer."""
    tolerance: float | None = Field(default=None, ge=0)
    """The answer is a number, and is right within this of one of `answers`."""
    attempts: int | None = Field(default=None, ge=1)
    """For each team, or each player without one. A wrong answer then uses one, and emits `wrong_answer`."""
    clue: PlainText = ""
    """Shown on the way there, to those who can see the zone."""
    hint: str = ""
    """Shown to a team once a rule has set its `zone.teamState.hinted` to true."""
    picture: Picture | None = None
    """Shown with the prompt, or with the clue if nothing is asked."""
    photo: bool = False
    """The answer is a photograph, which the host judges. A rejected one uses one of the `attempts`."""

    def check(self) -> None:
        if not self.asks and (self.prompt or not (self.clue or self.hint or self.picture)):
            raise mistake("a challenge needs answers, or qr: true")
        if self.photo and self.answers:
            raise mistake("give answers or ask for a photo, not both", "photo")
        for name in ("choices", "tolerance") if self.photo else ("choices", "tolerance", "attempts"):
            if getattr(self, name) not in (None, []) and not self.answers:
                raise mistake(f"{name} needs answers", name)
        if self.choices and self.tolerance is not None:
            raise mistake("give choices or a tolerance, not both", "tolerance")
        if len({*filter(str.strip, self.choices)}) < max(len(self.choices), 2 * bool(self.choices)):
            raise mistake("choices needs two or more, all different and none empty", "choices")
        for answer in self.answers:
            if self.choices and self.choice_for(answer) is None:
                message = f"the answer {quoted(answer)} is not one of the choices"
                raise mistake(message + advice(answer, self.choices), "answers")
            if self.tolerance is not None and not numbers_in(answer):
                raise mistake(f"with a tolerance the answer is a number, not {quoted(answer)}", "answers")

    @property
    def asks(self) -> bool:
        """Whether it needs an answer, a photo or a code. If not, being there is enough."""
        return bool(self.answers or self.qr or self.photo)

    def choice_for(self, text: str) -> str | None:
        """An exact match comes first, since two choices may differ only in an accent."""
        return (
            text if text in self.choices else next((c for c in self.choices if is_same_answer(text, c)), None)
        )

    def is_right(self, typed: str) -> bool:
        if self.choices:
            return self.choice_for(typed) in map(self.choice_for, self.answers)
        if self.tolerance is not None:
            return any(is_within(typed, answer, self.tolerance) for answer in self.answers)
        return any(is_same_answer(typed, answer) for answer in self.answers)
