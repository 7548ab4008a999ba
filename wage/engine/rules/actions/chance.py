"""Actions that leave something to chance."""

from bisect import bisect
from itertools import accumulate
from typing import Literal

from pydantic import Field

from wage.engine.expressions.scope import Scope
from wage.engine.expressions.values import Lit
from wage.engine.rules.actions.messages import PhoneEvent, sender
from wage.engine.state.binding import Binding, Effect
from wage.engine.state.play import Play
from wage.engine.state.scalars import number
from wage.ruleset.analysis import AnalysisContext
from wage.ruleset.schema.annotations import Added
from wage.ruleset.schema.fields import OneOrMore, StateKey
from wage.ruleset.schema.model import Model
from wage.ruleset.schema.registry import Action, Value, action
from wage.ruleset.schema.selectors import ANYONE, Filters, Selector
from wage.ruleset.schema.spec import Actions


class Assignment(Model):
    """One key to write."""

    key: StateKey
    """Which key."""
    value: Value
    """What to write."""

    def survey(self, site: AnalysisContext) -> None:
        site.writes("player", value="value")


@action("assign_state_random")
class AssignStateRandom(Action):
    """Write state to one random player who fits, if there is one."""

    assigns: OneOrMore[Assignment] = []
    """What to write to each one chosen."""
    filters: Filters = []
    """Who may be chosen."""
    exclude: Literal["same", "other"] | None = None
    """Never this player."""
    notify: PhoneEvent | None = None
    """An event for each one chosen."""
    count: Added[Value] = Lit(lit=1)
    """How many to choose."""
    do: Added[Actions] = []
    """Run for each one chosen, with them as `other`."""

    def survey(self, site: AnalysisContext) -> None:
        if self.exclude:
            site.needs(self.exclude, "exclude")
        site.facing("filters")
        site.visit("assigns", site.bound | {"other"})
        site.visit("notify", site.bound | {"same", "other"})
        site.visit("do", site.bound | {"other"})

    def compile(self, scope: Scope) -> Effect:
        assigns = [(assign.key, scope.value(assign.value)) for assign in self.assigns]
        fits, count, then = scope.target_test(self.filters), scope.value(self.count), scope.actions(self.do)
        notify, exclude, cause = self.notify and sender(self.notify, scope), self.exclude, scope.cause

        def run(play: Play, binding: Binding) -> None:
            play.spend(len(play.players))
            excluded = getattr(binding, exclude) if exclude else None
            fitting = [p for p in play.players if p is not excluded and fits(play, binding, p)]
            for chosen in play.dice.sample(cause, fitting, int(number(count(play, binding)))):
                bound = binding if binding.other else binding.with_other(chosen)
                chosen.state.update([(key, read(play, bound)) for key, read in assigns])
                if notify:
                    notify(play, bound if bound.same else bound.with_same(chosen), [chosen])
                then(play, binding.with_other(chosen))

        return run


@action("assign_cycle")
class AssignCycle(Action):
    """Put players in one random ring: each one's `key` is the next one's id. One alone gets null."""

    key: StateKey
    """Where each keeps the next one's id."""
    who: Selector = ANYONE
    """Who is in the ring."""

    def survey(self, site: AnalysisContext) -> None:
        site.writes("player")

    def compile(self, scope: Scope) -> Effect:
        who, key, cause = scope.who(self.who), self.key, scope.cause

        def run(play: Play, binding: Binding) -> None:
            players = who.all(play, binding)
            play.spend(len(players))
            ring = play.dice.sample(cause, players, len(players))
            for player, following in zip(ring, ring[1:] + ring[:1], strict=True):
                player.state[key] = None if following is player else following.id

        return run


class Chance(Model):
    """One thing that may happen."""

    weight: Value = Lit(lit=1)
    """How likely it is, against the others."""
    do: Actions
    """What happens."""


@action("random_action")
class RandomAction(Action):
    """Run one of several lists of actions, each as likely as its weight."""

    choices: Added[list[Chance]] = Field(min_length=1)
    """What may happen."""

    def compile(self, scope: Scope) -> Effect:
        weights = [scope.value(choice.weight) for choice in self.choices]
        effects, cause = [scope.actions(choice.do) for choice in self.choices], scope.cause

        def run(play: Play, binding: Binding) -> None:
            limits = list(accumulate(max(0, number(weight(play, binding))) for weight in weights))
            if limits[-1] > 0:
                drawn = play.dice.draw(f"{cause}:{binding.same and binding.same.id}") * limits[-1]
                effects[bisect(limits, drawn, hi=len(limits) - 1)](play, binding)

        return run
