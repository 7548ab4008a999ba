"""Conditions on state and inventories. They hold on every tick while they are true."""

from collections.abc import Iterable, Sequence

from wage.engine.expressions.scope import Scope
from wage.engine.expressions.selectors import CompiledSelector
from wage.engine.expressions.values import Lit, Ref
from wage.engine.state.binding import Binding, Check, Matcher, Subject, Test
from wage.engine.state.play import Play
from wage.engine.state.scalars import COMPARISONS, number
from wage.engine.state.world import Player
from wage.ruleset.analysis import AnalysisContext, Bound
from wage.ruleset.schema.annotations import Added
from wage.ruleset.schema.fields import ItemRef
from wage.ruleset.schema.paths import Key, is_rooted
from wage.ruleset.schema.registry import Condition, Value, condition
from wage.ruleset.schema.selectors import ANYONE, Filter, Op, Selector


def _each_that_passes(who: CompiledSelector, test: Test) -> Matcher:
    def passes(play: Play, binding: Binding) -> bool:
        subject = binding.other if who.word == "other" else binding.same
        return subject is not None and test(play, binding, subject)

    return lambda play, binding: (
        bound.provided(passes) for subject, bound in who.bind(play, binding) if test(play, bound, subject)
    )


def has_value(scope: Scope, key: str, value: Value) -> Test:
    return scope.test([Filter.model_construct(key=key, value=value)])


@condition("state_equals")
class StateEquals(Condition):
    """A player's state has that value. A missing key is null."""

    who: Selector = ANYONE
    """Who is tested."""
    key: Key
    """What to look at."""
    value: Value
    """What it must be."""

    def survey(self, site: AnalysisContext) -> Bound:
        site.bound = site.binding("who")
        site.reads("key", "value")
        return site.bound

    def compile(self, scope: Scope) -> Matcher:
        return _each_that_passes(scope.who(self.who), has_value(scope, self.key, self.value))


@condition("compare")
class Compare(Condition):
    """Two values compare so. Without `who` it binds nobody."""

    who: Selector | None = None
    """Test each of these, as `same`."""
    op: Op = "eq"
    """How the two compare. An ordering is false unless both are numbers."""
    left: Value
    """The first value."""
    right: Value
    """The second value."""

    def survey(self, site: AnalysisContext) -> Bound:
        for one, other in ((self.left, "right"), (self.right, "left")):
            if isinstance(one, Ref) and self.op in ("eq", "ne"):
                site.note("compared", one.ref, other, site.constant(other))
        return site.binding("who")

    def compile(self, scope: Scope) -> Matcher:
        compares, left, right = COMPARISONS[self.op], scope.value(self.left), scope.value(self.right)
        holds: Check = lambda play, binding: compares(left(play, binding), right(play, binding))  # noqa: E731
        if self.who:
            return _each_that_passes(scope.who(self.who), lambda play, binding, _: holds(play, binding))
        return lambda play, binding: (binding.provided(holds),) if holds(play, binding) else ()


@condition("count_state")
class CountState(Condition):
    """Exactly `n` of `who` have that value, or as `op` says. It is not counted again between matches.

    With `same` bound it keeps the match. Otherwise it binds each player counted, or matches once with
    nobody bound if there are none.
    """

    who: Selector = ANYONE
    """Among whom to count."""
    key: Key
    """What to look at."""
    value: Value
    """What it must be."""
    n: Value
    """How many."""
    op: Added[Op] = "eq"
    """How the count compares with `n`."""

    def survey(self, site: AnalysisContext) -> Bound:
        site.reads("key", "value")
        for name in ("who", "value", "n"):
            site.visit(name)
        return site.bound | {"same"}

    def compile(self, scope: Scope) -> Matcher:
        who, test = scope.who(self.who), has_value(scope, self.key, self.value)
        compares, wanted, site = COMPARISONS[self.op], scope.value(self.n), scope.site()
        same_for_every_match = (
            self.who.word == "any" and isinstance(self.value, Lit) and not is_rooted(self.key)
        )

        def counted(play: Play, binding: Binding) -> Sequence[Player]:
            key = site if same_for_every_match else (site, binding.same, binding.other, binding.zone)
            if key not in play.memo:
                play.memo[key] = [player for player in who.all(play, binding) if test(play, binding, player)]
            players: Sequence[Player] = play.memo[key]
            return players

        def match(play: Play, binding: Binding) -> Iterable[Binding]:
            players = counted(play, binding)
            if not compares(len(players), wanted(play, binding)):
                return ()
            return (binding,) if binding.same or not players else map(binding.with_same, players)

        return match


@condition("has_item", addition=True)
class HasItem(Condition):
    """A player holds at least `count` items of a kind."""

    who: Selector = ANYONE
    """Who is tested."""
    item_kind: ItemRef
    """Which kind."""
    count: Value = Lit(lit=1)
    """The least that they hold."""

    def survey(self, site: AnalysisContext) -> Bound:
        return site.binding("who")

    def compile(self, scope: Scope) -> Matcher:
        of_kind, least = scope.item_kind(self.item_kind), scope.value(self.count)
        # Most players hold nothing. A kind that is worked out is still read, since that counts as work.
        fails_without_items = (
            isinstance(self.item_kind, Lit | Ref)
            and isinstance(self.count, Lit)
            and number(self.count.lit) > 0
        )

        def holds(play: Play, binding: Binding, subject: Subject) -> bool:
            if fails_without_items and not play.held_by(subject.id):
                return False
            return len(of_kind(play, binding, subject.id)) >= number(least(play, binding))

        return _each_that_passes(scope.who(self.who), holds)
