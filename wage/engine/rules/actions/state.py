"""Actions that write state."""

from pydantic import AliasChoices, Field

from wage.engine.expressions.scope import Scope
from wage.engine.expressions.values import Lit
from wage.engine.mechanics.scheduled import write_later
from wage.engine.state.binding import Binding, Effect, StateHolder
from wage.engine.state.play import Play
from wage.engine.state.scalars import duration, normalize_number, number
from wage.ruleset.analysis import AnalysisContext
from wage.ruleset.schema.fields import StateKey
from wage.ruleset.schema.registry import Action, Value, action
from wage.ruleset.schema.selectors import Holder


def _add(holder: StateHolder, key: str, amount: float) -> None:
    holder.state[key] = normalize_number(number(holder.state.get(key)) + amount)


@action("set_state")
class SetState(Action):
    """Write a value. It is worked out once, however many targets there are."""

    target: Holder
    """Whose state."""
    key: StateKey
    """Which key."""
    value: Value
    """What to write."""

    def survey(self, site: AnalysisContext) -> None:
        site.writes(self.target.owner, value="value")

    def compile(self, scope: Scope) -> Effect:
        targets, key, read = scope.holders(self.target), self.key, scope.value(self.value)

        def run(play: Play, binding: Binding) -> None:
            value = read(play, binding)
            for target in targets(play, binding):
                target.state[key] = value

        return run


@action("set_state_delayed")
class SetStateDelayed(Action):
    """Write a value at the start of the first tick at or after the delay. Target and value are fixed now."""

    target: Holder = Field(default=Holder(word="any"), validation_alias=AliasChoices("target", "who"))
    """Whose state."""
    key: StateKey
    """Which key."""
    value: Value
    """What to write."""
    delay_ms: Value
    """After how many milliseconds."""

    def survey(self, site: AnalysisContext) -> None:
        site.writes(self.target.owner, value="value")

    def compile(self, scope: Scope) -> Effect:
        targets, key = scope.holders(self.target), self.key
        read, delay = scope.value(self.value), scope.value(self.delay_ms)

        def run(play: Play, binding: Binding) -> None:
            value, delay_ms = read(play, binding), duration(delay(play, binding))
            for target in targets(play, binding):
                write_later(play, target, key, value, delay_ms)

        return run


@action("increment_state")
class IncrementState(Action):
    """Add to a number; what is not one counts as 0. With `byTeam` it adds to each member."""

    target: Holder
    """Whose state."""
    key: StateKey
    """Which key."""
    by: Value = Lit(lit=1)
    """How much to add. It may be negative."""

    def survey(self, site: AnalysisContext) -> None:
        site.writes(self.target.owner)

    def compile(self, scope: Scope) -> Effect:
        targets, key, by = scope.holders(self.target), self.key, scope.value(self.by)

        def run(play: Play, binding: Binding) -> None:
            amount = number(by(play, binding))
            for target in targets(play, binding):
                _add(target, key, amount)

        return run


@action("transfer", addition=True)
class Transfer(Action):
    """Move an amount from one holder to another, never more than `from` has.

    Where they select several, each of `from` pays each of `to`, in join order.
    """

    from_: Holder
    """Who pays."""
    to: Holder
    """Who is paid."""
    key: StateKey
    """The state key that both keep it under."""
    amount: Value
    """How much."""

    def survey(self, site: AnalysisContext) -> None:
        site.writes(self.to.owner)
        site.writes(self.from_.owner)

    def compile(self, scope: Scope) -> Effect:
        payers, payees = scope.holders(self.from_), scope.holders(self.to)
        key, amount = self.key, scope.value(self.amount)

        def run(play: Play, binding: Binding) -> None:
            asked, receivers = number(amount(play, binding)), payees(play, binding)
            for payer in payers(play, binding):
                play.spend(len(receivers))
                for payee in receivers:
                    if (paid := min(asked, number(payer.state.get(key)))) > 0:
                        _add(payer, key, -paid)
                        _add(payee, key, paid)

        return run
