"""Conditions that go with formulas: one that binds each player, and one that tests a formula."""

from collections.abc import Iterable, Iterator

from wage.engine.expressions.scope import Scope
from wage.engine.state.binding import Binding, Matcher, Reader
from wage.engine.state.play import Play
from wage.engine.state.scalars import is_true
from wage.ruleset.analysis import AnalysisContext, Bound
from wage.ruleset.schema.formulas import Formula
from wage.ruleset.schema.registry import Condition, condition
from wage.ruleset.schema.selectors import ANYONE, Selector


@condition("each_player", addition=True)
class EachPlayer(Condition):
    """Binds each player as `same`, on every tick."""

    who: Selector = ANYONE
    """Which players."""

    def survey(self, site: AnalysisContext) -> Bound:
        return site.binding("who")

    def compile(self, scope: Scope) -> Matcher:
        who = scope.who(self.who)

        def match(play: Play, binding: Binding) -> Iterable[Binding]:
            if who.word == "any" and binding.same is None:
                return map(binding.with_same, play.players)
            return (bound for _, bound in who.bind(play, binding))

        return match


@condition("test", addition=True)
class FormulaTest(Condition):
    """Keeps a match for which a formula passes. It binds nobody. A bare formula means the same."""

    formula: Formula
    """The test."""

    def compile(self, scope: Scope) -> Matcher:
        return filtered(lambda play, binding: (binding,), scope.value(self.formula))


def filtered(find: Matcher, formula: Reader) -> Matcher:
    """Those of the matches for which the formula passes. Each is tested again just before it runs."""

    def passes(play: Play, binding: Binding) -> bool:
        return is_true(formula(play, binding))

    def match(play: Play, binding: Binding) -> Iterator[Binding]:
        for found in find(play, binding):
            play.spend()
            if (result := formula(play, found)) is not False and is_true(result):
                yield found.provided(passes)

    return match
