"""Points that never reach the scoreboard."""

from collections.abc import Iterator

from wage.engine.rules.scores import scoring_of
from wage.lint.state import OWNERS
from wage.lint.walker import Analysis
from wage.ruleset import Problem
from wage.ruleset.errors.problems import quoted
from wage.ruleset.schema.registry import VARIES

_WORDS_FOR_POINTS = ("score", "points", "point", "pts")
_TARGETS = {"player": "target: same", "team": "target: {team: same}"}


def uncounted_points(analysis: Analysis) -> Iterator[Problem]:
    """Points written to a key that the scoreboard ignores.

    A key that something reads, or that a rule writes along with the score, is assumed to be deliberate.
    """
    scoring = scoring_of(analysis.spec)
    owner = "team" if (scoring.by, scoring.team_total) == ("team", "teamState") else "player"
    counted = scoring.key, owner
    if analysis.spec.scoring and counted not in {
        (write.name, write.owner) for write in analysis.mentions["write"]
    }:
        return  # That is reported as a key which nothing writes.
    read = {(one.name, one.owner) for one in analysis.mentions["read"]}
    for writes in analysis.writes_by_rule():
        if any((write.name, write.owner) == counted for write in writes):
            continue
        for key, place, value, whose in writes:
            is_points = key == scoring.key or key.casefold() in _WORDS_FOR_POINTS
            if is_points and value is VARIES and whose in _TARGETS and (key, whose) not in read:
                changes = [_TARGETS[owner]] * (whose != owner) + [f"key: {scoring.key}"] * (
                    key != scoring.key
                )
                advice = f"write {' and '.join(changes)}"
                if not analysis.spec.scoring:
                    total = ", by: team, teamTotal: teamState" if whose == "team" else ""
                    advice += f", or give the game scoring: {{key: {key}{total}}}"
                yield place.warning(
                    f"these points go to {OWNERS[whose]} {quoted(key)}, "
                    f"but the scoreboard counts {OWNERS[owner]} {quoted(scoring.key)}; {advice}"
                )
