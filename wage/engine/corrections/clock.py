"""Corrections of the time left, and of the phase."""

from pydantic import Field

from wage.engine.corrections.base import (
    Change,
    Correction,
    CorrectionText,
    Phrasing,
    correction,
    invariant,
    require_start,
)
from wage.engine.mechanics import scheduled
from wage.engine.state.play import Play
from wage.engine.state.scalars import format_duration
from wage.i18n import tr
from wage.ruleset.errors.problems import advice, quoted


@correction("clock")
class Clock(Correction):
    """Move the deadline, leaving some time. A game that had run out of it is reopened, paused."""

    add_ms: int = Field(ge=-(10**9), le=10**9)

    def words(self, play: Play) -> CorrectionText:
        time = format_duration(abs(self.add_ms))
        if self.add_ms >= 0:
            return CorrectionText(
                Phrasing(
                    tr("The host added {time} to the clock", time=time),
                    tr("a correction that added {time} to the clock", time=time),
                )
            )
        return CorrectionText(
            Phrasing(
                tr("The host took {time} off the clock", time=time),
                tr("a correction that took {time} off the clock", time=time),
            )
        )

    def plan(self, play: Play) -> Change:
        require_start(play)
        world, left = play.world, play.remaining_ms
        if left is None:
            raise invariant(tr("This game has no time limit."))
        if world.ending and world.ending.reason != "countdown":
            raise invariant(tr("The game did not end for lack of time, so more of it would change nothing."))
        if left + self.add_ms <= 0:
            message = tr("There is only {time} left. To stop now, end the game.", time=format_duration(left))
            raise invariant(message, remainingMs=left)

        def move() -> None:
            world.extra_ms += self.add_ms
            world.ending = None

        return move


@correction("set_phase")
class SetPhase(Correction):
    """Go forward to a phase, through those between."""

    phase: str

    def words(self, play: Play) -> CorrectionText:
        phase = play.rules.spec.phases[self._index(play)]
        name = phase.name or phase.id
        return CorrectionText(
            Phrasing(
                tr("The host moved the game on to {phase}", phase=name),
                tr("a correction that moved the game on to {phase}", phase=name),
            )
        )

    def plan(self, play: Play) -> Change:
        require_start(play)
        if (index := self._index(play)) <= play.world.phase:
            raise invariant(tr("Phases only go forward."))
        return lambda: scheduled.reach_phase(play, index)

    def _index(self, play: Play) -> int:
        ids = [phase.id for phase in play.rules.spec.phases]
        if self.phase not in ids:
            raise invariant(f"This game has no phase {quoted(self.phase)}{advice(self.phase, ids)}")
        return ids.index(self.phase)
