"""Rounds and their steps: who may do what, and when."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field

from wage.ruleset.errors.problems import advice, quoted
from wage.ruleset.schema.annotations import AlternativeForm, Shown, shown_or_id
from wage.ruleset.schema.fields import Id, OneOrMore, Period, StateKey, Verb
from wage.ruleset.schema.model import Model, mistake
from wage.ruleset.schema.texts import Text

UNLIMITED = 2**31


class _Extensible(Model):
    """Validated as the engine's subclass, `played_as`; or, if it has a `kind`, as that extension's class."""

    noun: ClassVar[str]
    played_as: ClassVar[type[Model]]

    @classmethod
    def shorthand(cls, data: Any, context: Any) -> Any:
        if cls not in (Step, Round) or not isinstance(data, dict):
            return data
        kind, kinds = data.get("kind"), context.kinds(cls.noun) if context else {}
        if kind is not None and (not isinstance(kind, str) or kind not in kinds):
            raise mistake(
                f"no extension has a {cls.noun} of kind {quoted(kind)}{advice(kind, kinds)}", "kind"
            )
        return kinds.get(kind, cls.played_as).model_validate(data, context=context)


def _uses(data: Any) -> Any:
    if isinstance(data, str) and data != "unlimited":
        raise mistake(f"uses is a whole number, not {quoted(data)}{advice(data, ['unlimited'])}")
    return UNLIMITED if data == "unlimited" else data


Uses = Annotated[int, Field(ge=1), BeforeValidator(_uses), AlternativeForm(Literal["unlimited"])]


class Step(_Extensible):
    """A part of a turn. It is open until it is passed, used up or timed out."""

    noun: ClassVar[str] = "step"
    only_for: ClassVar[str | None] = None
    """For an extension's step that works with only one sort of `entities`: the sort its round must have."""

    id: Id
    """What rules, scenarios and `extends` call it."""
    kind: str | None = None
    """A step that an extension adds, which may have further fields."""
    label: Annotated[str | None, shown_or_id()] = None
    """What players see. By default, its id."""
    prompt: Text | None = None
    """Tells the player what to do while it is the active step."""
    verbs: OneOrMore[Verb] = []
    """These are offered only through the steps that name them."""
    blocking: bool = True
    """Whether the turn waits for it. It is skipped if the entity can use none of its verbs, at any range."""
    passable: bool = True
    """Whether `pass` is offered while it is the active step."""
    pass_label: Annotated[str, Shown("button")] = "Pass"
    """The words on that button."""
    uses: Uses = 1
    """How many actions close it; or `unlimited`."""
    timeout_ms: Period = 120_000
    """It is passed once it has been the active step for this long."""

    def survey(self, site: Any) -> frozenset[str]:
        for verb in self.verbs:
            site.note("verb", verb, "verbs")
        return frozenset({"same"})


class Order(Model):
    """`join`; `simultaneous`, for all at once; or by a key of their state, as it is when the round starts."""

    words: ClassVar[tuple[str, ...]] = ("join", "simultaneous")

    word: str | None = Field(default=None, exclude=True)
    key: StateKey | None = None
    """The least goes first, and equals in join order."""
    descending: bool = False
    """The greatest goes first."""

    @classmethod
    def shorthand(cls, data: Any, context: Any) -> Any:
        if isinstance(data, dict | cls):
            return data
        if data not in cls.words:
            raise mistake(f"{quoted(data)} is no order{advice(data, [*cls.words, '{key: …}'])}")
        return {"word": data}

    def check(self) -> None:
        if self.word not in self.words and not self.has("key"):
            raise mistake("this order needs a key")


class Round(_Extensible):
    """Some turns. Rounds are played in order, and then again from the first."""

    noun: ClassVar[str] = "round"

    id: Id
    """What rules, scenarios and `extends` call it."""
    kind: str | None = None
    """A round that an extension adds, which may have further fields."""
    name: Annotated[str | None, shown_or_id("round")] = None
    """What players see. By default, its id."""
    entities: str = "players"
    """Who has the turns: `players`, `teams` (any member acts), or a sort that an extension adds."""
    order: Order = Order(word="join")
    """Who goes first."""
    until: Literal["once", "all_pass"] = "once"
    """Each has one turn; or turns go round until all pass in succession."""
    steps: list[Step] = Field(min_length=1)
    """The parts of each turn, in order."""

    @classmethod
    def shorthand(cls, data: Any, context: Any) -> Any:
        if cls is not Round and isinstance(data, dict) and context and data.get("entities"):
            sorts = ["players", "teams", *context.kinds("entities")]
            if (sort := data["entities"]) not in sorts:
                raise mistake(f"{quoted(sort)} cannot have turns{advice(sort, sorts)}", "entities")
            if sort == "teams" and not context.declares_any("team"):
                raise mistake("this game has no teams", "entities")
        return super().shorthand(data, context)

    def survey(self, site: Any) -> None:
        if self.order.key and self.entities in ("players", "teams"):
            site.note("read", self.order.key, "order", owner=self.entities.removesuffix("s"))

    def check(self) -> None:
        ids = [step.id for step in self.steps]
        if again := next((index for index, id in enumerate(ids) if id in ids[:index]), None):
            raise mistake(f"this round already has a step {quoted(ids[again])}", "steps", again, "id")
        for index, step in enumerate(self.steps):
            if step.only_for not in (None, self.entities):
                message = f"a {step.kind} step needs a round whose entities are {step.only_for}"
                raise mistake(message, "steps", index, "kind")
        if not any(step.blocking for step in self.steps):
            raise mistake("no step of this round blocks, so every turn would end as it began", "steps")
