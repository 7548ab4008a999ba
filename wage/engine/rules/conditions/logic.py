"""Conditions made of other conditions."""

from collections.abc import Iterable, Iterator
from typing import Any

from pydantic import Field

from wage.engine.expressions.scope import Scope
from wage.engine.state.binding import Binding, Gate, Matcher
from wage.engine.state.play import Play
from wage.ruleset.analysis import AnalysisContext, Bound
from wage.ruleset.schema.registry import Condition, condition


@condition("and")
class And(Condition):
    """Each child in turn, on the matches of the one before."""

    children: list[Condition]
    """All must hold. Put those that bind first."""

    def survey(self, site: AnalysisContext) -> Bound:
        return site.in_turn("children")

    def gate(self) -> Gate | None:
        gates = [gate for child in self.children if (gate := child.gate())]
        if len(gates) > 1:
            return lambda play: all(gate(play) for gate in gates)
        return gates[0] if gates else None

    def compile(self, scope: Scope) -> Matcher:
        children = [scope.condition(child) for child in self.children]

        def match(play: Play, binding: Binding) -> Iterator[Binding]:
            # Depth first, with an explicit stack: there may be more children than Python's recursion limit.
            stack: list[Iterator[Binding]] = [iter((binding,))]
            while stack:
                found = next(stack[-1], None)
                if found is None:
                    stack.pop()
                elif len(stack) > len(children):
                    yield found
                else:
                    play.spend()
                    stack.append(iter(children[len(stack) - 1](play, found)))

        return match


@condition("or", addition=True)
class Or(Condition):
    """The matches of all its children, without repeats."""

    children: list[Condition] = Field(min_length=1)
    """Any may hold."""

    def survey(self, site: AnalysisContext) -> Bound:
        return site.visit("children")

    def gate(self) -> Gate | None:
        gates = [gate for child in self.children if (gate := child.gate())]
        return (lambda play: any(gate(play) for gate in gates)) if len(gates) == len(self.children) else None

    def compile(self, scope: Scope) -> Matcher:
        children = [scope.condition(child) for child in self.children]

        def match(play: Play, binding: Binding) -> Iterable[Binding]:
            ways: dict[tuple[Any, ...], list[Binding]] = {}
            for child in children:
                play.spend()
                for found in child(play, binding):
                    ways.setdefault((found.same, found.other, found.zone, found.claim), []).append(found)
            return [_either(alike) if len(alike) > 1 else alike[0] for alike in ways.values()]

        return match


def _either(alike: list[Binding]) -> Binding:
    """Merge duplicate matches into one, which holds as long as any of them does."""
    first = alike[0]
    bare = Binding(first.same, first.other, first.zone, first.params, first.claim)
    return bare.provided(lambda play, _: any(way.still_holds(play) for way in alike))


@condition("not", addition=True)
class Not(Condition):
    """Keeps a match from which its child finds none. It binds nobody, so put it after what does."""

    child: Condition
    """What must not hold."""

    def survey(self, site: AnalysisContext) -> None:
        if self.child.kind == "in_zone":  # A stale player is in no zone.
            site.note("stale", "", "child")

    def compile(self, scope: Scope) -> Matcher:
        child = scope.condition(self.child)

        def finds_none(play: Play, binding: Binding) -> bool:
            return next(iter(child(play, binding)), None) is None

        return lambda play, binding: (binding.provided(finds_none),) if finds_none(play, binding) else ()
