"""The kinds of value that compare and decide."""

from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field, ValidationInfo

from wage.engine.expressions.scope import Scope
from wage.engine.expressions.values import Operands, Ref
from wage.engine.state.binding import Binding, Reader
from wage.engine.state.play import Play
from wage.engine.state.scalars import COMPARISONS, is_true
from wage.ruleset.analysis import AnalysisContext
from wage.ruleset.schema.registry import VARIES, Value, value

Pair = Annotated[list[Value], Field(min_length=2, max_length=2)]

# The ends of the paths whose values are ids.
_REFERENCES = {".teamId": "team", ".team.id": "team", "game.phase": "phase"}


def _with_ids_checked(sides: Any, info: ValidationInfo) -> Any:
    """Text that is compared with a team's id or with the phase must be declared, as in a filter."""
    if info.context and isinstance(sides, list) and len(sides) == 2:
        for index, side in enumerate(sides):
            path = str(other.get("ref")) if isinstance(other := sides[1 - index], dict) else ""
            for end, noun in _REFERENCES.items():
                if isinstance(side, str) and path.endswith(end) and ".state." not in path:
                    info.context.require(noun, side, index)
    return sides


EqualityPair = Annotated[Pair, BeforeValidator(_with_ids_checked)]


class Comparison(Value):
    """Its one field, named as its kind, holds the two values."""

    is_equality: ClassVar[bool] = False

    @property
    def sides(self) -> list[Value]:
        sides: list[Value] = getattr(self, self.kind)
        return sides

    def survey(self, site: AnalysisContext) -> None:
        for index, side in enumerate(self.sides if self.is_equality else ()):
            if side.kind == "inZone" and self.sides[1 - index].constant is (self.kind == "ne"):
                site.note("stale", "", self.kind)
            if isinstance(side, Ref) and (wanted := self.sides[1 - index].constant) is not VARIES:
                site.compares(side.ref, self.kind, index, wanted, is_needed=self.kind == "eq")

    def compile(self, scope: Scope) -> Reader:
        holds, (left, right) = COMPARISONS[self.kind], map(scope.value, self.sides)
        wanted, is_eq = self.sides[1].constant, self.kind == "eq"
        if self.is_equality and (wanted is None or isinstance(wanted, bool)):
            return lambda play, binding: (left(play, binding) is wanted) is is_eq
        if self.is_equality and isinstance(wanted, str):
            return lambda play, binding: (left(play, binding) == wanted) is is_eq
        return lambda play, binding: holds(left(play, binding), right(play, binding))


@value("eq", addition=True)
class Equal(Comparison):
    """Whether the two are the same. `null`, `false`, `0` and `""` all differ."""

    is_equality = True
    eq: EqualityPair


@value("ne", addition=True)
class NotEqual(Comparison):
    """Whether the two differ."""

    is_equality = True
    ne: EqualityPair


@value("gt", addition=True)
class Greater(Comparison):
    """Whether the first is greater. An ordering is false unless both are numbers."""

    gt: Pair


@value("gte", addition=True)
class AtLeast(Comparison):
    """Whether the first is at least the second."""

    gte: Pair


@value("lt", addition=True)
class Less(Comparison):
    """Whether the first is less."""

    lt: Pair


@value("lte", addition=True)
class AtMost(Comparison):
    """Whether the first is at most the second."""

    lte: Pair


@value("and", addition=True)
class AllOf(Value):
    """Whether all pass. As a test, `null`, `false`, `0` and `""` fail, and anything else passes."""

    and_: Operands

    def compile(self, scope: Scope) -> Reader:
        readers = [scope.value(operand) for operand in self.and_]

        def read(play: Play, binding: Binding) -> bool:
            for test in readers:
                result = test(play, binding)
                # A hot loop: most results are booleans, which need no call.
                if result is False or (result is not True and not is_true(result)):
                    return False
            return True

        return read


@value("or", addition=True)
class AnyOf(Value):
    """Whether any passes."""

    or_: Operands

    def compile(self, scope: Scope) -> Reader:
        readers = [scope.value(operand) for operand in self.or_]
        return lambda play, binding: any(is_true(test(play, binding)) for test in readers)


@value("not", addition=True)
class Negation(Value):
    """Whether it fails."""

    not_: Value

    def survey(self, site: AnalysisContext) -> None:
        if self.not_.kind == "inZone":  # A stale player is in no zone.
            site.note("stale", "", "not_")

    def compile(self, scope: Scope) -> Reader:
        read = scope.value(self.not_)
        return lambda play, binding: not is_true(read(play, binding))


@value("if", addition=True)
class Choice(Value):
    """The second if the first passes, and otherwise the third."""

    if_: list[Value] = Field(min_length=3, max_length=3)

    def compile(self, scope: Scope) -> Reader:
        test, then, otherwise = map(scope.value, self.if_)
        return lambda play, binding: (then if is_true(test(play, binding)) else otherwise)(play, binding)
