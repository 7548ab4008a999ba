"""Actions that decide what runs next."""

from typing import Annotated

from wage.engine.expressions.scope import Scope
from wage.engine.interactions.claims import takes_effect
from wage.engine.mechanics.scheduled import emit
from wage.engine.state.binding import Binding, Effect
from wage.engine.state.play import Play
from wage.engine.state.scalars import duration
from wage.engine.state.world import Ending
from wage.ruleset.analysis import AnalysisContext
from wage.ruleset.schema.annotations import Added, Shown
from wage.ruleset.schema.registry import Action, Condition, Value, action
from wage.ruleset.schema.selectors import Selector
from wage.ruleset.schema.spec import Actions
from wage.ruleset.schema.texts import Text


@action("end_game")
class EndGame(Action):
    """End the game. This match's actions finish, and nothing runs after them."""

    winner: Added[Selector | None] = None
    """By default, whoever would have won had time run out."""
    reason: Added[Annotated[Text, Shown(keywords=("rule", "countdown", "elimination", "gm"))]] = "rule"
    """The result's `endReason`."""

    def survey(self, site: AnalysisContext) -> None:
        site.note("ending", self.reason)

    def compile(self, scope: Scope) -> Effect:
        winner, reason = self.winner and scope.who(self.winner), scope.text(self.reason)

        def run(play: Play, binding: Binding) -> None:
            winner_ids = [player.id for player in winner.all(play, binding)] if winner else None
            play.world.ending = play.world.ending or Ending(reason(play, binding), winner_ids)

        return run


@action("emit", addition=True)
class Emit(Action):
    """Emit an event, which carries this match's binding to the rules and phases that wait for it."""

    name: str
    """Any name, which an `event` condition or a phase's `on` waits for."""
    params: dict[str, Value] = {}
    """Read as `params.KEY`, along with those of this match."""
    delay_ms: Value | None = None
    """Emit it this many milliseconds from now."""

    def survey(self, site: AnalysisContext) -> None:
        site.note("emit", self.name, "name", site.bound)
        for key in self.params:
            site.note("write", key, "params", owner="params")

    def compile(self, scope: Scope) -> Effect:
        name, delay = self.name, scope.value(self.delay_ms)
        params = {key: scope.value(value) for key, value in self.params.items()}

        def run(play: Play, binding: Binding) -> None:
            values = {key: read(play, binding) for key, read in params.items()}
            emit(play, name, binding, values, duration(delay(play, binding)))

        return run


@action("for_each", addition=True)
class ForEach(Action):
    """Run actions for each player selected: with them as `other`, or as `same` while nobody is."""

    who: Selector
    """For whom."""
    do: Actions
    """What to run."""

    def survey(self, site: AnalysisContext) -> None:
        site.visit("do", site.bound | {"other" if "same" in site.bound else "same"})

    def compile(self, scope: Scope) -> Effect:
        who, effect = scope.who(self.who), scope.actions(self.do)

        def run(play: Play, binding: Binding) -> None:
            for player in who.all(play, binding):
                effect(play, binding.with_other(player) if binding.same else binding.with_same(player))

        return run


@action("if", addition=True)
class If(Action):
    """Run `do` if a condition finds a match from this one, and otherwise `else`. It binds nobody."""

    when: Condition
    """The test."""
    do: Actions = []
    """Run if it holds."""
    else_: Actions = []
    """Run if it does not."""

    def compile(self, scope: Scope) -> Effect:
        match, then, otherwise = scope.condition(self.when), scope.actions(self.do), scope.actions(self.else_)

        def run(play: Play, binding: Binding) -> None:
            # The rule's memo predates its actions, so this condition must not use it. The rule needs it back
            # afterwards.
            memo, play.memo = play.memo, {}
            try:
                found = any(not b.claim or takes_effect(play, b.claim) for b in match(play, binding))
            finally:
                play.memo = memo
            (then if found else otherwise)(play, binding)

        return run


@action("add_time", addition=True)
class AddTime(Action):
    """Lengthen the countdown, as for a team that starts late."""

    ms: Value
    """By how many milliseconds."""

    def compile(self, scope: Scope) -> Effect:
        length = scope.value(self.ms)

        def run(play: Play, binding: Binding) -> None:
            play.world.extra_ms += duration(length(play, binding))

        return run
