"""Conditions on two players being close."""

from collections.abc import Iterator

from wage.engine.expressions.scope import Scope
from wage.engine.spatial.proximity import Partners
from wage.engine.state.binding import Binding, Gate, Matcher
from wage.engine.state.play import Play
from wage.engine.state.world import Player
from wage.ruleset.analysis import AnalysisContext, Bound
from wage.ruleset.schema.fields import Duration, Meters
from wage.ruleset.schema.registry import Condition, condition
from wage.ruleset.schema.selectors import ANYONE, Selector


class _PairCondition(Condition):
    a: Selector = ANYONE
    """One of the pair."""
    b: Selector = ANYONE
    """The other."""
    meters: Meters
    """The range. Exactly this far counts as within it."""

    def survey(self, site: AnalysisContext) -> Bound:
        site.note("range", self.kind, "meters", self.meters)
        return site.binding("b" if self.b.word == "same" else "a") | {"other"}

    def _matcher(self, scope: Scope, for_ms: int | None) -> Matcher:
        """Match pairs that have been in range for `for_ms`, or with None, pairs that have just met."""
        a, b, meters = scope.who(self.a), scope.who(self.b), float(self.meters)
        if b.word == "same":  # a pair is symmetric, and matching starts from `same`
            a, b = b, a
        if meters not in scope.ranges:
            scope.ranges.append(meters)

        def partners_now(play: Play) -> Partners:
            key, now = (Partners, meters, for_ms), play.world.elapsed_ms
            if key not in play.memo:
                play.memo[key] = Partners(
                    play, meters, *((now, now) if for_ms is None else (0, now - for_ms))
                )
            partners: Partners = play.memo[key]
            return partners

        def match(play: Play, binding: Binding) -> Iterator[Binding]:
            if not (partners := partners_now(play)):
                return
            for player, bound in a.bind_players(play, binding):
                if bound.other is None:
                    for partner in partners.of(player):
                        play.spend()
                        if paired := b.bind_partner(play, bound, partner):
                            yield paired
                elif any(fits(play, bound, player, partner) for partner in partners.of(player)):
                    yield bound

        def fits(play: Play, bound: Binding, player: Player, partner: Player) -> bool:
            """Test a pair when `other` is already bound. A pair that starts from `same` must be those two."""
            play.spend()
            is_pinned = player is bound.same and isinstance(bound.other, Player)
            return (partner is bound.other or not is_pinned) and b.admits(play, bound, partner)

        return match


@condition("proximity")
class Proximity(_PairCondition):
    """On the tick that a pair comes within range, and again only after it has parted.

    Binds `a` as `same` and `b` as `other`, in both orders where both fit.
    """

    def gate(self) -> Gate:
        key = str(float(self.meters))
        return lambda play: key in play.world.pairs and play.world.pairs[key].met_ms == play.world.elapsed_ms

    def compile(self, scope: Scope) -> Matcher:
        return self._matcher(scope, None)


@condition("near", addition=True)
class Near(_PairCondition):
    """On every tick that a pair is within range. Binds `a` as `same` and `b` as `other`."""

    for_ms: Duration = 0
    """Only once this long has passed since they met."""

    def compile(self, scope: Scope) -> Matcher:
        return self._matcher(scope, self.for_ms)
