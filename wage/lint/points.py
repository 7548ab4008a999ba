"""Points that never reach the scoreboard."""

from collections.abc import Iterator

from wage.engine.rules.scores import scoring_of
from wage.lint.state import OWNERS
from wage.lint.walker import Tour
from wage.ruleset import Problem
from wage.ruleset.errors.problems import quoted
from wage.ruleset.schema.registry import VARIES

_WORDS_FOR_POINTS = ("score", "points", "point", "pts")
_TARGETS = {"player": "target: same", "team": "target: {team: same}"}


def uncounted_points(game: Tour) -> Iterator[Problem]:
    """A tally that something reads, or that a rule keeps beside the score, is there on purpose."""
    scoring = scoring_of(game.spec)
    owner = "team" if (scoring.by, scoring.team_total) == ("team", "teamState") else "player"
    counted = scoring.key, owner
    if game.spec.scoring and counted not in {(write.name, write.owner) for write in game.mentions["write"]}:
        return  # That is reported as a key which nothing writes.
    read = {(one.name, one.owner) for one in game.mentions["read"]}
    for writes in game.writes_by_rule():
        if any((write.name, write.owner) == counted for write in writes):
            continue
        for key, place, value, whose in writes:
            is_points = key == scoring.key or key.casefold() in _WORDS_FOR_POINTS
            if is_points and value is VARIES and whose in _TARGETS and (key, whose) not in read:
                cures = [_TARGETS[owner]] * (whose != owner) + [f"key: {scoring.key}"] * (key != scoring.key)
                cure = f"write {' and '.join(cures)}"
                if not game.spec.scoring:
                    total = ", by: team, teamTotal: teamState" if whose == "team" else ""
                    cure += f", or give the game scoring: {{key: {key}{total}}}"
                yield place.warning(
                    f"these points go to {OWNERS[whose]} {quoted(key)}, "
                    f"but the scoreboard counts {OWNERS[owner]} {quoted(scoring.key)}; {cure}"
                )
