"""Conditions that go with formulas: one that binds each player, and one that tests a formula."""

from wage.engine.expressions.scope import Scope
from wage.engine.state.binding import Binding, Matcher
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
        return lambda play, binding: (bound for _, bound in who.bind(play, binding))


@condition("test", addition=True)
class FormulaTest(Condition):
    """Keeps a match for which a formula passes. It binds nobody. A bare formula means the same."""

    formula: Formula
    """The test."""

    def compile(self, scope: Scope) -> Matcher:
        read = scope.value(self.formula)

        def passes(play: Play, binding: Binding) -> bool:
            return is_true(read(play, binding))

        return lambda play, binding: (binding.provided(passes),) if passes(play, binding) else ()
