"""The versions of the rules of play, and the old behaviour that each of them ended.

A journal holds only inputs, so it must be replayed by the rules that it was played by. To change how any
input plays:

1. Raise `SEMANTICS`, unless that has been done since the last release.
2. Add a flag to `Semantics`, named for the old behaviour: such as `zone_exit_by_timer = until(2)`.
3. Keep the old code under `if play.semantics.zone_exit_by_timer`.

A flag is never removed.
"""

from functools import cached_property

SEMANTICS = 2
"""The newest version, which every new game gets."""


def until(version: int) -> cached_property[bool]:
    """A flag that is true in the games of every semantics before `version`."""
    return cached_property(lambda semantics: semantics.version < version)


class Semantics:
    """One game's version, and a flag for each old behaviour. A game keeps its version for life."""

    zone_exit_by_timer = until(2)
    """A player left a zone once a fix was outside by 1.5 times its accuracy, or after 6 s outside."""
    range_on_latest_fixes = until(2)
    """A verb's range was judged on two players' latest fixes, whatever their ages."""
    answers_by_letters = until(2)
    """A typed answer matched by its characters, less case, spaces and the marks of every script."""
    fixes_judged_singly = until(2)
    """A fix was timed by its arrival, and believed whenever the time since the last one allowed it."""
    names_by_code_point = until(2)
    """A player's name could hold only two invisible characters, the joiners, and each counted as a letter.
    A zone's name could hold any."""
    negative_times_as_zero = until(2)
    """A text's `{path:time}` was 0:00 for a negative time."""
    absent_players_unscored = until(2)
    """Someone who was benched or had left was in no ranking, team total or result."""
    team_changes_unannounced = until(2)
    """A change of team emitted no event."""
    code_lost_when_turned_off = until(2)
    """A zone's own printed code was replaced by another if it was turned off and on again."""
    course_may_be_empty = until(2)
    """A game could start with all of its checkpoints removed."""

    def __init__(self, version: int | None = None) -> None:
        """By default the newest. Raises `ValueError` for one that this release does not know."""
        self.version = SEMANTICS if version is None else version
        if not 1 <= self.version <= SEMANTICS:
            raise ValueError(f"There is no semantics {version}. This WAGE knows 1 to {SEMANTICS}.")
