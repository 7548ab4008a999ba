"""A game that cannot end, phases that cannot begin, and times that are over at once."""

from collections.abc import Iterator

from wage.engine.state.scalars import is_number
from wage.lint.walker import Analysis
from wage.ruleset import Problem
from wage.ruleset.errors.problems import quoted
from wage.ruleset.schema.registry import VARIES


def no_ending(analysis: Analysis) -> Iterator[Problem]:
    eliminates = len(analysis.spec.teams) > 1 and any(
        (key, owner) == ("alive", "player") and (value is False or value is VARIES)
        for key, _, value, owner in analysis.mentions["write"]
    )
    if not (analysis.spec.countdown_seconds or analysis.mentions["ending"] or eliminates):
        message = "only the host can end this game; give it countdownSeconds, or a rule with end_game"
        yield analysis.top.key("name").warning(message)


def unreachable_phases(analysis: Analysis) -> Iterator[Problem]:
    """Phases that can never begin. One that waits for an event which nothing emits has its own warning."""
    phases = analysis.spec.phases
    if phases and (phases[0].on or phases[0].after_ms is not None):
        key = "on" if phases[0].on else "afterMs"
        message = f"the first phase begins at the start, whatever {key} says; it belongs on the next phase"
        yield analysis.top.at("phases", 0).key(key).warning(message)
    # Reaching a later phase passes through those before it.
    last_awaited = max((index for index, phase in enumerate(phases) if phase.on), default=0)
    for index in range(last_awaited + 1, len(phases)):
        if phases[index].after_ms is None:
            message = f"the phase {quoted(phases[index].id)} can never begin; give it on or afterMs"
            yield analysis.top.at("phases", index, "id").warning(message)


def brief_durations(analysis: Analysis) -> Iterator[Problem]:
    """Durations under a second. A tick is a second, so the author probably meant seconds."""
    for _, place, ms, _ in analysis.mentions["duration"]:
        if is_number(ms) and 0 < ms < 1000:
            yield place.warning(
                f"this is in milliseconds, so {ms:g} is under a second; for {ms:g} s, write {ms * 1000:.0f}"
            )
