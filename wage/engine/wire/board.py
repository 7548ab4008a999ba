"""What a game shows to a whole room: no position, state, chat or answer."""

from typing import Literal, NotRequired, TypedDict

from wage.engine.wire.setup import Scoring
from wage.engine.wire.snapshot import Absence


class BoardRun(TypedDict):
    elapsedMs: int
    isOpen: bool
    isComplete: bool


class BoardRow(TypedDict):
    """A team, or a player where the game ranks players."""

    id: str
    name: str
    color: str | None
    """The team's."""
    rank: int | None
    """Null, like `score`, for someone who has no score yet, and while the scores are hidden."""
    score: int | float | None
    won: bool
    standing: NotRequired[Absence]
    run: NotRequired[BoardRun]
    """Their latest, on a course. Left out while the scores are hidden."""


class GameBoard(TypedDict):
    name: str
    status: Literal["lobby", "running", "paused", "ended"]
    elapsedMs: int
    remainingMs: int | None
    scoring: Scoring
    scoresHidden: bool
    """The ruleset keeps the scores from the players until the end."""
    standings: list[BoardRow]
    """Best first, and then those with no rank: first whoever is out on the course."""
