"""A run: one attempt at a course by a player or a team, with its own clock and its punches."""

from msgspec import Struct, field

from wage.engine.state.scalars import normalize_number


class Punch(Struct, array_like=True):
    """A visit to a zone that counted."""

    zone_id: str
    player_id: str
    at_ms: int
    points: int | float


class Run(Struct, eq=False):
    """It has a player or a team, never both. Its times are game time."""

    player_id: str | None
    team_id: str | None
    start_ms: int
    number: int = 1  # among the runs of its player or team
    finish_ms: int | None = None
    is_complete: bool = False  # it ended at the finish, and was not given up or cut short
    punches: list[Punch] = field(default_factory=list)
    penalty: int | float = 0  # points lost, as for being late

    @property
    def runner_id(self) -> str:
        return self.player_id or self.team_id or ""

    @property
    def key(self) -> tuple[str, int]:
        return self.runner_id, self.number

    @property
    def last_punch_ms(self) -> int:
        """Or the start, before the first."""
        return self.punches[-1].at_ms if self.punches else self.start_ms

    @property
    def is_open(self) -> bool:
        return self.finish_ms is None

    @property
    def points(self) -> float:
        return normalize_number(sum(punch.points for punch in self.punches))

    def elapsed_ms(self, now_ms: int) -> int:
        return max(0, (now_ms if self.finish_ms is None else min(now_ms, self.finish_ms)) - self.start_ms)
