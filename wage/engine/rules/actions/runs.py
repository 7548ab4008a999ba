"""Actions for a course: a runner's own clock, their punches, and their finish."""

from collections.abc import Callable
from functools import partial

from wage.engine.expressions.scope import Scope
from wage.engine.expressions.values import Lit
from wage.engine.mechanics import runs
from wage.engine.state.binding import Binding, Effect
from wage.engine.state.play import Play
from wage.engine.state.scalars import number
from wage.engine.state.world import Player, Team
from wage.ruleset.analysis import AnalysisContext
from wage.ruleset.schema.model import mistake
from wage.ruleset.schema.registry import Action, Value, action
from wage.ruleset.schema.selectors import Holder


class _OnRunners(Action):
    target: Holder
    """Players, or a team as in `{team: same}`."""

    def check(self) -> None:
        if self.target.owner not in ("player", "team"):
            raise mistake("the target must be players or a team", "target")

    def _for_each(self, scope: Scope, change: Callable[[Play, Player | Team], None]) -> Effect:
        targets = scope.holders(self.target)

        def run(play: Play, binding: Binding) -> None:
            for target in targets(play, binding):
                if isinstance(target, Player | Team):
                    change(play, target)

        return run


@action("start_run", addition=True)
class StartRun(_OnRunners):
    """Start a new run, with its own clock. An open run with no punches only has its clock set back to 0."""

    def compile(self, scope: Scope) -> Effect:
        return self._for_each(scope, runs.start)


@action("punch", addition=True)
class Punch(Action):
    """Record a visit to `zone` in the run of `same`, or of their team. It changes no score."""

    points: Value = Lit(lit=0)
    """What the visit was worth."""

    def survey(self, site: AnalysisContext) -> None:
        for part in sorted({"same", "zone"} - site.bound):
            site.note("unbound", part)

    def compile(self, scope: Scope) -> Effect:
        points = scope.value(self.points)

        def run(play: Play, binding: Binding) -> None:
            if binding.same and binding.zone:
                runs.punch(play, binding.same, binding.zone.id, number(points(play, binding)))

        return run


@action("stop_run", addition=True)
class StopRun(_OnRunners):
    """End an open run as unfinished, as on giving up. They stay in play, and on the host's map."""

    def compile(self, scope: Scope) -> Effect:
        return self._for_each(scope, partial(runs.end, is_complete=False))


@action("finish", addition=True)
class Finish(_OnRunners):
    """Take them out of play with their result, which stands even if they leave, and stop tracking them."""

    penalty: Value = Lit(lit=0)
    """The points that this run has lost, for the results. It changes no score."""

    def compile(self, scope: Scope) -> Effect:
        targets, penalty = scope.holders(self.target), scope.value(self.penalty)

        def run(play: Play, binding: Binding) -> None:
            for target in targets(play, binding):
                if isinstance(target, Player | Team):
                    runs.finish(play, target, number(penalty(play, binding)))

        return run


@action("return_to_play", addition=True)
class ReturnToPlay(_OnRunners):
    """Put those who have finished back in play, as for another run."""

    def compile(self, scope: Scope) -> Effect:
        return self._for_each(scope, runs.return_to_play)
